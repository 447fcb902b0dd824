package commands_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/klauspost/compress/s2"

	"riposte/rules"
	"riposte/store"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

func onBothStores(t *testing.T, test func(*testing.T, *table)) {
	t.Run("bbolt", func(t *testing.T) { test(t, newTable(t)) })
	t.Run("postgres", func(t *testing.T) {
		backend, err := postgres.Open(t.Context(), postgrestest.URL(t))
		must(t, err)
		x := newTableOn(t, backend, 1)
		t.Cleanup(func() { must(t, x.store.Close()) })
		test(t, x)
	})
}

// ownWords marks all that a member writes in playEverything.
func ownWords(member string) string { return "qz" + member }

// playEverything has alice, bob and the gm leave every kind of record behind, in several games and channels.
// The fight in channel 2 is open, and waits for alice's Ilsa.
func (x *table) playEverything() *table {
	x.t.Helper()
	lines := func(script ...string) {
		x.t.Helper()
		for _, line := range script {
			member, _, _ := strings.Cut(line, ":")
			x.do(strings.ReplaceAll(line, "WORDS", ownWords(member)+"-"+x.lastID.String()))
			if post := x.last.Post; post != nil && post.Number%2 == 1 { // the others are still owed
				x.store.Sent(post.ID, post.ID+1)
			}
		}
	}
	x.in(3, 0) // an earlier fight, then one that waits for a defense
	lines("admin: /setup system system:xel", "alice: /sheet create name:WORDS template:Duelist", "gm: /combat open", "alice: /join character:Duelist",
		"gm: /gm add character:Orc", "gm: /combat start ambush:party", "alice: /wait say:WORDS", "gm: /combat end wounds:keep",
		"gm: /combat open", "alice: /join character:Duelist", "gm: /gm add character:Orc",
		`gm: /gm dice faces:"1 10 18"`, "gm: /combat start", "gm: /attack target:Duelist say:WORDS")
	x.want("asking Duelist")

	x.in(4, 0) // alice is the GM, of a party and of a round that is being declared
	lines("admin: /setup system system:tar scope:server", "alice: /party create name:Lanterns", "bob: /party join character:Mage",
		"alice: /combat open", "alice: /gm add character:Goblin", "alice: /scene save name:WORDS", "alice: /combat rule name:pace value:together",
		"alice: /combat start", "alice: /gm damage target:Mage amount:1 say:WORDS", "alice: /attack as:Goblin target:Mage say:WORDS")

	x.in(5, 0) // a request to join, a hero who has left, and narration that was dropped
	lines("alice: /sheet create name:Ilsa template:Fighter", "gm: /combat open", "bob: /join character:Mage", "alice: /join character:Ilsa",
		"gm: /gm add character:Ogre", "gm: /combat start ambush:foes", "alice: /attack target:Ogre queue:true say:WORDS", "alice: /leave",
		"alice: /join character:Fighter")

	x.in(2, 0).givePortrait("alice", "Ilsa")
	lines("gm: /party create name:Wardens", "alice: /party join character:Ilsa", "bob: /party join character:Mage", "gm: /party gm user:carol",
		`alice: /sheet add character:Ilsa kind:spell name:Call stats:"summon=Owl"`, "alice: /sheet create name:Owl template:Wolf",
		`alice: /sheet add character:Owl kind:goods name:WORDS`, "gm: /check what:str ask:true", "alice: /say text:WORDS as:Ilsa",
		"gm: /party give target:party kind:goods name:Gold stats:count=5", "alice: /sheet set character:Ilsa stats:hp=50",
		"gm: /combat open", "gm: /combat timers turn:24h", "gm: /gm add character:Ogre", "gm: /gm add character:Wolf name:Lurker secret:true",
		"gm: /gm set target:Ilsa,Mage,Ogre stats:hp=500/500", "gm: /combat start ambush:foes",
		"alice: /attack target:Ogre queue:true say:WORDS", "gm: /attack as:Mage target:Ogre queue:true say:WORDS",
		"gm: /combat next", "gm: /combat undo", "gm: /combat redo", "gm: /combat round",
		"bob: /orders defense:auto", "alice: /orders defense:auto", `alice: /tactics rules:"if me below 37%: wait; attack weakest"`,
		"alice: /say text:WORDS", "gm: /say text:WORDS as:Ilsa", "alice: /check what:str say:WORDS", "gm: /check what:dex ask:true say:WORDS")
	for len(x.fight().Of(rules.UserID(userID("alice")), x.fight().Up())) == 0 {
		lines("gm: /combat next")
	}
	lines(`bob: /wait say:"WORDS <@`+userID("alice")+`>"`, `bob: /wait queue:true say:"WORDS <@!`+userID("alice")+`>"`)
	must(x.t, x.store.SetTracker(x.t.Context(), store.FightRef{Place: x.place, ID: x.fight().ID}, store.Tracker{Message: 9}))
	x.store.SetClosed(store.Place{Guild: x.place.Guild, Channel: 6}, true)
	must(x.t, x.store.SetRemoval(x.t.Context(), x.place.Guild, x.now))
	return x
}

// records is every key and every record's body, in the store and in a backup of it.
func (x *table) records() (rows []store.Row) {
	x.t.Helper()
	path := filepath.Join(x.t.TempDir(), "riposte.backup")
	must(x.t, x.store.BackupFile(x.t.Context(), path))
	restored := newTable(x.t)
	must(x.t, restored.store.RestoreFile(x.t.Context(), path))
	for _, backend := range []store.Backend{x.backend, restored.backend} {
		must(x.t, backend.Snapshot(x.t.Context(), func(row store.Row) error {
			const header = 13
			body, _ := s2.Decode(nil, row.Value[header:]) // some records have none
			rows = append(rows, store.Row{Key: bytes.Clone(row.Key), Value: append(body, row.Value[:header]...)})
			return nil
		}))
	}
	return rows
}

// holding quotes a record that holds a member's id, as text or as a number, or some words. It is empty if none does.
func (x *table) holding(member string, words ...string) string {
	x.t.Helper()
	id := userID(member)
	words = append(words, id, string(binary.BigEndian.AppendUint64(nil, uint64(store.ParseID(id)))))
	for _, row := range x.records() {
		whole := slices.Concat(row.Key, row.Value)
		for _, word := range words {
			if at := bytes.Index(whole, []byte(word)); at >= 0 {
				return fmt.Sprintf("%c: %q", row.Key[0], whole[max(0, at-150):at+len(word)])
			}
		}
	}
	return ""
}

func (x *table) erase(member string) *table {
	x.t.Helper()
	return x.do(member+": /privacy erase", member+": [Erase]").private().says("Erased.")
}

func (x *table) forgot(member string) *table {
	x.t.Helper()
	if found := x.holding(member, ownWords(member)); found != "" {
		x.t.Fatalf("%s is still under %s", member, found)
	}
	return x
}

// files is the text of the last reply's files.
func (x *table) files() (text string) {
	for _, file := range x.last.Reply.Files {
		text += string(file.Data)
	}
	return text
}

// A dying backend refuses every commit after some number, as a process that has crashed makes none.
type dying struct {
	store.Backend
	left atomic.Int64
}

func (b *dying) Commit(ctx context.Context, batch store.Batch) error {
	if b.left.Add(-1) < 0 {
		return errors.New("the disk is gone")
	}
	return b.Backend.Commit(ctx, batch)
}

func threadOf(parent store.ID) func(context.Context) (store.ID, error) {
	return func(context.Context) (store.ID, error) { return parent, nil }
}
