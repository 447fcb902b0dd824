package commands_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

// Each testdata/format-N holds a database as a release wrote it, by playing before.txt. It is never made again.
// Every later version must open it, lose nothing of it, and play after.txt on it.
const (
	frozenBolt   = "riposte.db.gz"
	frozenBackup = "riposte.backup"
)

var kindsOfRecord = map[string]string{
	"format-1": "c d fh fl fs g i j m n s t v",
	"format-2": "c d e fh fl fs g i j k m n o p s t u v w x y z",
}

var freeze = flag.String("freeze", "", "make the database of a new format in this folder, from its before.txt")

func TestReleasedDatabasesPlayOn(t *testing.T) {
	if *freeze != "" {
		freezeIn(t, *freeze)
	}
	folders, _ := filepath.Glob("testdata/format-*")
	if len(folders) == 0 {
		t.Fatal("the released databases are missing")
	}
	for _, folder := range folders {
		for name, open := range map[string]func(*testing.T, string) *table{"bbolt": thawed, "backup": restored, "postgres": restoredToPostgres} {
			t.Run(filepath.Base(folder)+"/"+name, func(t *testing.T) {
				x := open(t, folder)
				x.checkWhole(kindsOfRecord[filepath.Base(folder)])
				x.lastID += 1 << 22
				x.run(filepath.Join(folder, "after.txt"))
			})
		}
	}
}

func thawed(t *testing.T, folder string) *table {
	packed, err := gzip.NewReader(bytes.NewReader(read(t, filepath.Join(folder, frozenBolt))))
	must(t, err)
	data, err := io.ReadAll(packed)
	must(t, err)
	path := filepath.Join(t.TempDir(), "riposte.db")
	must(t, os.WriteFile(path, data, 0o600))
	return newTableAt(t, path)
}

func restored(t *testing.T, folder string) *table {
	x := newTable(t)
	must(t, x.store.RestoreFile(t.Context(), filepath.Join(folder, frozenBackup)))
	return x
}

func restoredToPostgres(t *testing.T, folder string) *table {
	backend, err := postgres.Open(t.Context(), postgrestest.URL(t))
	must(t, err)
	x := newTableOn(t, backend, 1)
	t.Cleanup(func() { must(t, x.store.Close()) })
	must(t, x.store.RestoreFile(t.Context(), filepath.Join(folder, frozenBackup)))
	return x
}

func freezeIn(t *testing.T, folder string) {
	if _, err := os.Stat(filepath.Join(folder, frozenBolt)); err == nil {
		t.Fatalf("%s is frozen already", folder)
	}
	path := filepath.Join(t.TempDir(), "riposte.db")
	x := newTableAt(t, path)
	x.run(filepath.Join(folder, "before.txt"))
	must(t, x.store.BackupFile(t.Context(), filepath.Join(folder, frozenBackup)))
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(read(t, path))
	must(t, err)
	must(t, w.Close())
	must(t, os.WriteFile(filepath.Join(folder, frozenBolt), packed.Bytes(), 0o644))
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// run plays a script: members' lines, and the few words below.
func (x *table) run(path string) {
	x.t.Helper()
	for line := range strings.Lines(string(read(x.t, path))) {
		line = strings.TrimSpace(line)
		switch word, rest, _ := strings.Cut(line, " "); word {
		case "", "#":
		case "in":
			x.in(store.ParseID(rest), 0)
		case "wait":
			span, err := time.ParseDuration(rest)
			must(x.t, err)
			x.wait(span)
		case "repeat": // a count, then a line
			count, typed, _ := strings.Cut(rest, " ")
			n, err := strconv.Atoi(count)
			must(x.t, err)
			for range n {
				x.do(typed)
			}
		case "sent": // as the bot notes a post and the tracker
			x.store.Sent(x.last.Post.ID, store.ParseID(rest))
			ref := store.FightRef{Place: x.place, ID: x.fight().ID}
			must(x.t, x.store.SetTracker(x.t.Context(), ref, store.Tracker{Message: store.ParseID(rest) + 1, Pinned: true, Revision: x.fight().Revision, Digest: 1}))
		case "portrait": // a member, then their sheet
			member, sheet, _ := strings.Cut(rest, " ")
			x.givePortrait(member, sheet)
		case "troubles": // what the bot notes of a closed channel, a removal and an erasure that a crash cut short
			x.store.SetClosed(store.Place{Guild: x.place.Guild, Channel: 99}, true)
			must(x.t, x.store.SetRemoval(x.t.Context(), x.place.Guild+1, x.now))
			must(x.t, x.store.BeginErasure(x.t.Context(), store.Erasure{Guild: x.place.Guild, Member: rules.UserID(userID(rest))}, x.lastID+1<<20))
		case "show": // a button's line for after.txt
			for _, b := range slices.Backward(x.buttons) {
				if strings.HasPrefix(b.Label, rest) {
					x.t.Log("button", rest, b.CustomID)
					break
				}
			}
		case "button": // a label, then the custom id that the release sent
			label, id, _ := strings.Cut(rest, " ")
			x.buttons = append(x.buttons, discordgo.Button{CustomID: id, Label: label})
		case "=":
			x.want(rest)
		case "~":
			x.says(rest)
		case "!~":
			x.omits(rest)
		case "!":
			x.refuse(rest, "")
		default:
			x.do(line)
		}
	}
}
