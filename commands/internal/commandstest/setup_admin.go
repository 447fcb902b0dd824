package commandstest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/s2"

	"riposte/commands/msg"
	"riposte/rules/state"
	"riposte/store"
)

// OwnWords marks all that a member writes in PlayEverything.
func OwnWords(member string) string { return "qz" + member }

// PlayEverything has alice, bob and the gm leave every kind of record behind, in several games and channels.
// The fight in channel 2 is open, and waits for alice's Ilsa.
func (x *Table) PlayEverything() *Table {
	x.T.Helper()
	lines := func(script ...string) {
		x.T.Helper()
		for _, line := range script {
			member, _, _ := strings.Cut(line, ":")
			x.Do(strings.ReplaceAll(line, "WORDS", OwnWords(member)+"-"+x.LastID.String()))
			if post := x.Last.Post; post != nil && post.Number%2 == 1 { // the others are still owed
				x.Store.Sent(post.ID, post.ID+1)
				x.Store.SentNotice(post.Place, post.ID, post.ID+1)
			}
		}
	}
	x.In(3, 0) // an earlier fight, then one that waits for a defense
	lines("admin: /setup system system:xel", "alice: /sheet create name:WORDS template:Duelist", "gm: /combat open", "alice: /join character:Duelist",
		"gm: /gm add character:Orc", "gm: /combat start ambush:party", "alice: /wait say:WORDS", "gm: /combat end wounds:keep",
		"gm: /combat open", "alice: /join character:Duelist", "gm: /gm add character:Orc",
		`gm: /gm dice faces:"1 10 18"`, "gm: /combat start", "gm: /attack target:Duelist say:WORDS")
	x.Want("asking Duelist")

	x.In(4, 0) // alice is the GM, of a party and of a round that is being declared
	lines("admin: /setup system system:tar scope:server", "alice: /party create name:Lanterns", "bob: /party join character:Mage",
		"alice: /combat open", "alice: /gm add character:Goblin", "alice: /scene save name:WORDS", "alice: /combat rule name:pace value:together",
		"alice: /combat start", "alice: /gm damage target:Mage amount:1 say:WORDS", "alice: /attack as:Goblin target:Mage say:WORDS")

	x.In(5, 0) // a request to join, a hero who has left, and narration that was dropped
	lines("alice: /sheet create name:Ilsa template:Fighter", "gm: /combat open", "bob: /join character:Mage", "alice: /join character:Ilsa",
		"gm: /gm add character:Ogre", "gm: /combat start ambush:foes", "alice: /attack target:Ogre queue:true say:WORDS", "alice: /leave",
		"alice: /join character:Fighter")

	x.In(2, 0).GivePortrait("alice", "Ilsa")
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
	for len(x.Fight().Of(state.UserID(UserID("alice")), x.Fight().Up())) == 0 {
		lines("gm: /combat next")
	}
	lines(`bob: /wait say:"WORDS <@`+UserID("alice")+`>"`, `bob: /wait queue:true say:"WORDS <@!`+UserID("alice")+`>"`)
	Must(x.T, x.Store.SetTracker(x.T.Context(), store.FightRef{Place: x.Place, ID: x.Fight().ID}, store.Tracker{Message: 9}))
	x.Store.SetClosed(store.Place{Guild: x.Place.Guild, Channel: 6}, true)
	Must(x.T, x.Store.SetRemoval(x.T.Context(), x.Place.Guild, x.Now))
	return x
}

// Records is every key and every record's body, in the store and in a backup of it.
func (x *Table) Records() (rows []store.Row) {
	x.T.Helper()
	path := filepath.Join(x.T.TempDir(), "riposte.backup")
	Must(x.T, x.Store.BackupFile(x.T.Context(), path))
	restored := NewTable(x.T)
	Must(x.T, restored.Store.RestoreFile(x.T.Context(), path))
	for _, backend := range []store.Backend{x.Backend, restored.Backend} {
		Must(x.T, backend.Snapshot(x.T.Context(), func(row store.Row) error {
			const header = 13
			body, _ := s2.Decode(nil, row.Value[header:]) // some records have none
			rows = append(rows, store.Row{Key: bytes.Clone(row.Key), Value: append(body, row.Value[:header]...)})
			return nil
		}))
	}
	return rows
}

// Holding quotes a record that holds a member's id, as text or as a number, or some words. It is empty if none does.
func (x *Table) Holding(member string, words ...string) string {
	x.T.Helper()
	id := UserID(member)
	words = append(words, id, string(binary.BigEndian.AppendUint64(nil, uint64(store.ParseID(id)))))
	for _, row := range x.Records() {
		whole := slices.Concat(row.Key, row.Value)
		for _, word := range words {
			if at := bytes.Index(whole, []byte(word)); at >= 0 {
				return fmt.Sprintf("%c: %q", row.Key[0], whole[max(0, at-150):at+len(word)])
			}
		}
	}
	return ""
}

// Erase has a member erase their data, and confirm it.
func (x *Table) Erase(member string) *Table {
	x.T.Helper()
	return x.Do(member+": /privacy erase", member+": [Erase]").Private().Says("Erased.")
}

// Forgot wants nothing of a member's left in the store.
func (x *Table) Forgot(member string) *Table {
	x.T.Helper()
	if found := x.Holding(member, OwnWords(member)); found != "" {
		x.T.Fatalf("%s is still under %s", member, found)
	}
	return x
}

// Files is the text of the last reply's files.
func (x *Table) Files() (text string) {
	for _, file := range x.Last.Reply.Files {
		text += string(file.Data)
	}
	return text
}

// NewsIn makes what an erasure posted in a channel the last response.
func (x *Table) NewsIn(channel store.ID, erasure msg.Response) *Table {
	x.T.Helper()
	i := slices.IndexFunc(erasure.Elsewhere, func(r msg.Response) bool { return r.Changed.Place.Channel == channel })
	if i < 0 {
		x.T.Fatalf("nothing was said in channel %d", channel)
	}
	x.In(channel, 0).Received(erasure.Elsewhere[i])
	return x
}
