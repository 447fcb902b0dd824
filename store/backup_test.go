package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"riposte/rules/actions"
	"riposte/store"
)

// furnish writes a record of every kind.
func (s *subject) furnish() *fight {
	s.t.Helper()
	s.begin(1).do(actions.End{})
	f := s.begin(2)
	f.timed("1h")
	f.post(newID())
	sent := f.post(newID()).Post
	s.Sent(sent, 99)
	equal(s.t, got(s.Message(ctx, sent)), 99)
	settings := got(s.Settings(ctx, f.place))
	settings.System = "tar"
	must(s.t, s.Commit(ctx, store.Change{Settings: &settings, Sheets: []store.SheetRecord{{Collection: collection, Sheet: newSheet(s.t, "Aria")}}}))
	must(s.t, s.SetTracker(ctx, f.ref(), store.Tracker{Message: 5}))
	return f
}

// crowd writes more rows than a restore puts in one batch.
func (s *subject) crowd() {
	rows := make([]store.Row, 2100)
	for i := range rows {
		rows[i] = record(fmt.Sprint("x", i), 1)
	}
	s.write(rows...)
}

func (s *subject) backup() string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "backup")
	must(s.t, s.BackupFile(ctx, path))
	return path
}

func newBolt(t *testing.T) *subject { return open(t, databases[0].make(t)) }

func filesIn(dir string) (names []string) {
	for _, entry := range got(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return names
}

func TestABackupCarriesEveryByteBetweenAnyTwoBackends(t *testing.T) {
	onBoth(t, func(t *testing.T, from *subject) {
		f := from.furnish()
		from.crowd()
		from.damage(from.rows("x")[0])
		path := from.backup()
		onBoth(t, func(t *testing.T, to *subject) {
			must(t, to.RestoreFile(ctx, path))
			to.restart()
			f.isIn(to.Store)
			equal(t, bytes.Equal(got(os.ReadFile(to.backup())), got(os.ReadFile(path))), true)
			equal(t, asJSON(to.rows("")), asJSON(from.rows("")))
		})
	})
}

func TestABackupIsOfOneMomentAndHoldsNoCommitUp(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.furnish()
		want := s.rows("")
		slow := &spy{Backend: s.raw}
		slow.visit = func() error { // a commit that waited for the backup would hang the test
			slow.visit = func() error { return nil }
			f.play(30)
			s.write(store.Row{Key: []byte("x"), Value: make([]byte, 20<<20)}) // the file must grow
			return nil
		}
		path := filepath.Join(t.TempDir(), "backup")
		must(t, over(t, slow).BackupFile(ctx, path))
		to := newBolt(t)
		must(t, to.RestoreFile(ctx, path))
		equal(t, to.rows(""), want)
	})
}

func TestABackupIsPrivateAndReplacesOnlyABackup(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	s := open(t, boltAt(at("db")))
	must(t, s.BackupFile(ctx, at("backup")))
	f := s.furnish()
	must(t, s.BackupFile(ctx, at("backup")))
	if runtime.GOOS != "windows" {
		equal(t, got(os.Stat(at("backup"))).Mode(), 0o600)
	}

	must(t, os.WriteFile(at("empty"), nil, 0o600))
	must(t, os.Mkdir(at("folder"), 0o700))
	must(t, os.Symlink(at("db"), at("link")))
	for _, name := range []string{"db", "empty", "folder", "link"} {
		says(t, s.BackupFile(ctx, at(name)), at(name), "not a Riposte backup")
	}
	is(t, s.BackupFile(ctx, at("missing/backup")), os.ErrNotExist)
	broken := &spy{Backend: s.raw, visit: func() error { return errors.New("the disk failed") }}
	says(t, over(t, broken).BackupFile(ctx, at("backup")), "the disk failed")

	equal(t, filesIn(dir), []string{"backup", "db", "empty", "folder", "link"})
	s.restart()
	f.isIn(s.Store)
	to := newBolt(t)
	must(t, to.RestoreFile(ctx, at("backup")))
	f.isIn(to.Store)
}

func TestRestoreNeedsAnEmptyStore(t *testing.T) {
	path := newBolt(t).furnish().s.backup()
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Bo")}))
		before := s.rows("")
		says(t, s.RestoreFile(ctx, path), "not empty")
		equal(t, s.rows(""), before)
	})
}

func TestABadBackupIsRefusedBeforeAnyWrite(t *testing.T) {
	from := newBolt(t)
	from.furnish()
	from.crowd()
	good := got(os.ReadFile(from.backup()))
	from.write(store.FromTheFuture([]byte("y")))
	newerRecord := got(os.ReadFile(from.backup()))
	flipped := func(at int, bits byte) []byte {
		bad := slices.Clone(good)
		bad[at] ^= bits
		return bad
	}
	bad := map[string][][]byte{
		"not a Riposte backup": {nil, good[:5], flipped(0, 1), []byte("name,str\nAria,3\n")},
		"newer Riposte":        {flipped(15, 2), newerRecord},
		"damaged or cut short": {good[:15], good[:len(good)-1], good[:len(good)-32], append(slices.Clone(good), 0), flipped(15, 1), flipped(len(good)-1, 1)},
	}
	for at := 16; at < len(good); at += len(good) / 20 {
		bad["damaged or cut short"] = append(bad["damaged or cut short"], good[:at], flipped(at, 4))
	}
	onBoth(t, func(t *testing.T, s *subject) {
		watched := over(t, &spy{Backend: s.raw, commit: func(store.Batch) error { t.Error("something was written"); return nil }})
		path := filepath.Join(t.TempDir(), "backup")
		is(t, watched.RestoreFile(ctx, path), os.ErrNotExist)
		says(t, watched.RestoreFile(ctx, t.TempDir()), "not a Riposte backup")
		for want, files := range bad {
			for _, file := range files {
				must(t, os.WriteFile(path, file, 0o600))
				says(t, watched.RestoreFile(ctx, path), path, want)
			}
		}
	})
}

func TestAnInterruptedRestoreDoesNotPassForADatabase(t *testing.T) {
	from := newBolt(t)
	from.furnish()
	from.crowd()
	path := from.backup()
	onBoth(t, func(t *testing.T, s *subject) {
		// after gives a store that meets a fault at each commit once the first batch of records is in.
		after := func(fault func() error) *store.Store {
			commits := 0
			return over(t, &spy{Backend: s.raw, commit: func(store.Batch) error {
				commits++
				if commits > 2 {
					return fault()
				}
				return nil
			}})
		}
		empty := s.rows("")
		stopping, stop := context.WithCancel(ctx)
		defer stop()
		is(t, after(func() error { stop(); return nil }).RestoreFile(stopping, path), context.Canceled)
		s.restart()
		equal(t, s.rows(""), empty)

		says(t, after(func() error { return errors.New("the power is off") }).RestoreFile(ctx, path), "the power is off", "holds part")
		says(t, s.BackupFile(ctx, filepath.Join(t.TempDir(), "backup")), "has not finished")
		must(t, s.Close())
		says(t, s.start(), "a restore into it has not finished")
	})
}

func TestDailyBackupsKeepTheLastSevenAndTouchNothingElse(t *testing.T) {
	s, dir := newBolt(t), filepath.Join(t.TempDir(), "new", "folder")
	equal(t, got(s.DailyBackup(ctx, dir, noon.AddDate(5, 0, 0))), true) // a clock that was wrong
	must(t, s.BackupFile(ctx, filepath.Join(dir, "riposte-2020-01-01.backup.keep")))
	for _, name := range []string{"notes.txt", "riposte-2020-01-02.backup", "riposte-2027-03-02.backup.partial-123"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("text"), 0o600))
	}
	for n := range 10 {
		now := noon.AddDate(0, 0, 2*n)
		equal(t, got(s.DailyBackup(ctx, dir, now)), true)
		equal(t, got(s.DailyBackup(ctx, dir, now.Add(11*time.Hour).In(time.FixedZone("", 9*3600)))), false)
	}
	want := []string{"notes.txt", "riposte-2020-01-01.backup.keep", "riposte-2020-01-02.backup"}
	for date := 7; date <= 19; date += 2 {
		want = append(want, fmt.Sprintf("riposte-2027-03-%02d.backup", date))
	}
	want = append(want, "riposte-2032-03-01.backup")
	equal(t, filesIn(dir), want)

	must(t, s.Close())
	made, err := s.DailyBackup(ctx, dir, noon.AddDate(0, 1, 0))
	says(t, err, "cannot be written")
	equal(t, made, false)
	equal(t, filesIn(dir), want)
}
