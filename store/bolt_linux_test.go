package store_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"riposte/store"
)

// inChild runs the test again in a process of its own, whose limits it may change, and reports whether this is that one.
func inChild(t *testing.T) bool {
	if os.Getenv("RIPOSTE_TEST_CHILD") != "" {
		return true
	}
	child := exec.Command(got(os.Executable()), "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "RIPOSTE_TEST_CHILD=1")
	if out, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}

// limitFiles has the kernel refuse any write past a size, as a full disk would.
func limitFiles(t *testing.T, size int64) (lift func()) {
	var was syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &was))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: was.Max}))
	lift = func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &was)) }
	t.Cleanup(lift)
	return lift
}

func TestAFullDiskRefusesCommitsAndLosesNothing(t *testing.T) {
	if !inChild(t) {
		return
	}
	s := newBolt(t)
	fights := []*fight{s.begin(1), s.begin(2), s.begin(3)}
	lift := limitFiles(t, 200<<10+100) // within a page, so that a write is torn
	refusals := make([]error, len(fights))
	together(t, len(fights), func(i int) error {
		for n := 0; refusals[i] == nil && n < 5000; n++ {
			refusals[i] = fights[i].commit(fights[i].step())
		}
		return nil
	})
	for i, f := range fights {
		says(t, refusals[i], "file too large")
		f.isIn(s.Store)
	}
	s.restart() // while it is still full
	for _, f := range fights {
		f.isIn(s.Store)
	}
	lift()
	for _, f := range fights {
		f.play(30).isIn(over(t, s.raw))
		log, damaged, err := s.Log(ctx, guild, f.ID, 1)
		must(t, err)
		equal(t, []int{len(log), damaged}, []int{f.Table.Number, 0})
	}
}

func TestAFullDiskLeavesNoStumps(t *testing.T) {
	if !inChild(t) {
		return
	}
	s := newBolt(t)
	s.furnish()
	path := s.backup()
	before, dir := got(os.ReadFile(path)), filepath.Dir(path)
	for _, size := range []int64{0, 100, 20 << 10} {
		lift := limitFiles(t, size)
		_, opening := store.OpenBolt(filepath.Join(dir, "new.db"))
		backingUp := s.BackupFile(ctx, path)
		lift()
		says(t, opening, "file too large")
		equal(t, strings.Contains(opening.Error(), "restore"), false)
		if size < int64(len(before)) {
			says(t, backingUp, "file too large")
		}
		equal(t, filesIn(dir), []string{"backup"})
		equal(t, got(os.ReadFile(path)), before)
	}
}

func TestAFileThatMayNotBeWrittenIsRefused(t *testing.T) {
	if !inChild(t) {
		return
	}
	if os.Geteuid() == 0 { // who may write to anything
		const nobody = 65534
		must(t, syscall.Seteuid(nobody))
	}
	dir := t.TempDir()
	must(t, open(t, boltAt(filepath.Join(dir, "old.db"))).Close())
	must(t, os.Chmod(filepath.Join(dir, "old.db"), 0o400))
	must(t, os.Chmod(dir, 0o500))
	defer func() { must(t, os.Chmod(dir, 0o700)) }()
	for _, name := range []string{"old.db", "new.db"} {
		_, err := store.OpenBolt(filepath.Join(dir, name))
		is(t, err, os.ErrPermission)
		says(t, err, name, "permission denied")
	}
}
