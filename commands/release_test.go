package commands_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"riposte/commands/internal/commandstest"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

var kindsOfRecord = map[string]string{
	"format-1": "c d fh fl fs g i j m n s t v",
	"format-2": "c d e fh fl fs g i j k m n o p s t u v w x y z",
	"format-3": "a b c d e fh fl fs g h i j k l m n o p q s t u v w x y z",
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
		for name, open := range map[string]func(*testing.T, string) *commandstest.Table{"bbolt": commandstest.Thawed, "backup": restored, "postgres": restoredToPostgres} {
			t.Run(filepath.Base(folder)+"/"+name, func(t *testing.T) {
				x := open(t, folder)
				x.CheckWhole(kindsOfRecord[filepath.Base(folder)])
				x.LastID += 1 << 22
				x.Run(filepath.Join(folder, "after.txt"))
			})
		}
	}
}

// The latest format's database has every kind of record there is.
func TestEveryKindOfRecordIsCopiedExportedAndErased(t *testing.T) {
	t.Parallel()
	const folder = "testdata/format-3"
	frozen := commandstest.Thawed(t, folder).Records()
	for name, open := range map[string]func(*testing.T, string) *commandstest.Table{"bbolt": restored, "postgres": restoredToPostgres} {
		t.Run(name, func(t *testing.T) {
			x := open(t, folder)
			if diff := cmp.Diff(frozen, x.Records()); diff != "" {
				t.Fatalf("the copy, or its own backup, differs:\n%s", diff)
			}
			x.LastID += 1 << 22
			x.Do("admin: /privacy export").Says("brawl", base64.StdEncoding.EncodeToString(commandstest.Read(t, folder+"/duel-2.yaml")))
			x.Do("gm: /privacy export").Says(`"map picture"`, "Bridge")
			x.Do("alice: /privacy export").Says(`"kind": "spellbook"`, `"effects"`, `"aside"`, "lunges")
			x.Do("bob: /privacy export").Says("He holds the bridge.")

			for _, m := range buttonLine.FindAllStringSubmatch(string(commandstest.Read(t, folder+"/after.txt")), -1) {
				x.Buttons = append(x.Buttons, discordgo.Button{Label: m[1], CustomID: m[2]})
			}
			x.Erase("bob").In(27, 0).Do("alice: [Working]").Says("Attack 15 vs DC 12").Omits("He holds the bridge.")
			for _, member := range []string{"alice", "carol", "gm", "admin"} {
				x.Erase(member)
			}
			for _, member := range []string{"alice", "bob", "carol", "gm", "admin"} {
				x.Forgot(member)
			}
			wantNoKinds(t, x, "h o s z")
			x.In(25, 0).Do("admin: /combat handover user:eve", "eve: [Brace]").Want("Wren health 25")

			x.Do("admin: /privacy erase scope:server", "admin: [Erase the server]")
			wantNoKinds(t, x, "a b c d e f g j k l m n p q t u x")
		})
	}
}

func wantNoKinds(t *testing.T, x *commandstest.Table, letters string) {
	t.Helper()
	for _, row := range x.Records() {
		if strings.Contains(letters, string(row.Key[:1])) {
			t.Errorf("the record %q is left", row.Key)
		}
	}
}

func restored(t *testing.T, folder string) *commandstest.Table {
	x := commandstest.NewTable(t)
	commandstest.Must(t, x.Store.RestoreFile(t.Context(), filepath.Join(folder, commandstest.FrozenBackup)))
	return x
}

func restoredToPostgres(t *testing.T, folder string) *commandstest.Table {
	backend, err := postgres.Open(t.Context(), postgrestest.URL(t))
	commandstest.Must(t, err)
	x := commandstest.NewTableOn(t, backend, 1)
	t.Cleanup(func() { commandstest.Must(t, x.Store.Close()) })
	commandstest.Must(t, x.Store.RestoreFile(t.Context(), filepath.Join(folder, commandstest.FrozenBackup)))
	return x
}

func freezeIn(t *testing.T, folder string) {
	if _, err := os.Stat(filepath.Join(folder, commandstest.FrozenBolt)); err == nil {
		t.Fatalf("%s is frozen already", folder)
	}
	path := filepath.Join(t.TempDir(), "riposte.db")
	x := commandstest.NewTableAt(t, path)
	writeButtons(t, filepath.Join(folder, "after.txt"), x.Run(filepath.Join(folder, "before.txt")))
	commandstest.Must(t, x.Store.BackupFile(t.Context(), filepath.Join(folder, commandstest.FrozenBackup)))
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(commandstest.Read(t, path))
	commandstest.Must(t, err)
	commandstest.Must(t, w.Close())
	commandstest.Must(t, os.WriteFile(filepath.Join(folder, commandstest.FrozenBolt), packed.Bytes(), 0o644))
}

var buttonLine = regexp.MustCompile(`(?m)^button (\S+) ?(.*)$`)

// writeButtons puts ids on a script's button lines, in order.
func writeButtons(t *testing.T, path string, ids []string) {
	script := commandstest.Read(t, path)
	if lines := len(buttonLine.FindAll(script, -1)); lines != len(ids) {
		t.Fatalf("%d buttons were shown, and %s has lines for %d", len(ids), path, lines)
	}
	script = buttonLine.ReplaceAllFunc(script, func(line []byte) []byte {
		id := ids[0]
		ids = ids[1:]
		return append(buttonLine.ReplaceAll(line, []byte("button $1 ")), id...)
	})
	commandstest.Must(t, os.WriteFile(path, script, 0o644))
}
