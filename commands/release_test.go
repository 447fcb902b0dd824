package commands_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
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
	x.Run(filepath.Join(folder, "before.txt"))
	commandstest.Must(t, x.Store.BackupFile(t.Context(), filepath.Join(folder, commandstest.FrozenBackup)))
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(commandstest.Read(t, path))
	commandstest.Must(t, err)
	commandstest.Must(t, w.Close())
	commandstest.Must(t, os.WriteFile(filepath.Join(folder, commandstest.FrozenBolt), packed.Bytes(), 0o644))
}
