package store_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"

	"riposte/rules/rulestest"
	"riposte/store"
)

// A specimen is a closed database file of several fights, less the unused space at its end.
type specimen struct {
	bytes  []byte
	fights []*fight
}

var pageSize = os.Getpagesize()

func newSpecimen(t *testing.T) (sp specimen) {
	path := filepath.Join(t.TempDir(), "riposte.db")
	s := open(t, boltAt(path))
	for i := range 12 {
		sp.fights = append(sp.fights, s.begin(store.ID(i+1)).play(4))
	}
	s.write(record("x", 1)) // bbolt takes damage to its latest commit's header for a torn write, and drops that commit
	must(t, s.Close())
	db := got(bolt.Open(path, 0, &bolt.Options{ReadOnly: true}))
	defer db.Close()
	must(t, db.View(func(tx *bolt.Tx) error { sp.bytes = got(os.ReadFile(path))[:tx.Size()]; return nil }))
	return sp
}

func fileOf(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "riposte.db")
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

// refused checks that a file is refused in one line, and is left as it was.
func refused(t *testing.T, content []byte, why string) {
	t.Helper()
	path := fileOf(t, content)
	_, err := store.OpenBolt(path)
	says(t, err, path, why, "restore a backup")
	equal(t, bytes.Equal(got(os.ReadFile(path)), content), true)
}

func TestAFileInUseIsRefused(t *testing.T) {
	t.Parallel()
	s := newBolt(t)
	f := s.begin(1)
	_, err := s.db()
	is(t, err, store.ErrInUse)
	says(t, err, "riposte.db", "in use")
	f.play(1).isIn(over(t, s.raw))
}

func TestAPathThatCannotBeAFileIsRefused(t *testing.T) {
	_, err := store.OpenBolt(t.TempDir())
	says(t, err, "folder")
	_, err = store.OpenBolt(filepath.Join(t.TempDir(), "missing", "riposte.db"))
	is(t, err, os.ErrNotExist)
	under := filepath.Join(fileOf(t, nil), "riposte.db")
	_, err = store.OpenBolt(under)
	says(t, err, under)
}

func TestACutFileIsRefused(t *testing.T) {
	whole := newSpecimen(t).bytes
	for _, size := range []int{0, 1, 100, pageSize, pageSize + 100, 2 * pageSize, 4 * pageSize, len(whole) / 2, len(whole) - pageSize, len(whole) - 1} {
		refused(t, whole[:size], "cut short")
	}
}

func TestAFileOfAnotherKindIsRefused(t *testing.T) {
	noise := make([]byte, 64<<10)
	refused(t, noise, "not a Riposte database")
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	refused(t, noise, "not a Riposte database")
	refused(t, bytes.ReplaceAll(newSpecimen(t).bytes, []byte("records"), []byte("recordr")), "not a Riposte database")
	_, err := store.OpenBolt(newBolt(t).backup())
	says(t, err, "it is a backup")
}

// read opens a damaged copy, and counts the fights that come back as they were. The rest must say that they are damaged.
func (sp specimen) read(t *testing.T, content []byte) (sound int) {
	t.Helper()
	s := &subject{db: boltAt(fileOf(t, content)), t: t}
	if err := s.start(); err != nil {
		says(t, err, "database", "damaged")
		return 0
	}
	defer s.Close()
	for _, f := range sp.fights {
		if e, err := s.Fight(ctx, f.place); err != nil {
			is(t, err, store.ErrDamaged)
			says(t, err)
		} else if e == nil {
			t.Fatal("a fight has vanished without a word")
		} else {
			equal(t, rulestest.Save(t, e), rulestest.Save(t, f.Encounter))
			sound++
		}
	}
	return sound
}

func TestAFlippedBitCostsOneFightAtMost(t *testing.T) {
	sp := newSpecimen(t)
	s := open(t, boltAt(fileOf(t, sp.bytes)))
	victim := &fight{Encounter: sp.fights[5].Encounter, s: s}
	for _, row := range []store.Row{s.rows("c")[5], victim.records('h')[0], victim.records('s')[7]} {
		stored := slices.Concat(row.Key, row.Value)
		for _, at := range []int{len(row.Key), len(row.Key) + 8, len(row.Key) + 10, len(stored) - 1} {
			flipped := slices.Clone(stored)
			flipped[at] ^= 2
			equal(t, sp.read(t, bytes.ReplaceAll(sp.bytes, stored, flipped)), len(sp.fights)-1)
		}
	}
}

func TestFlippedBitsAnywhereGiveNoWrongFight(t *testing.T) {
	sp, random := newSpecimen(t), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		content := slices.Clone(sp.bytes)
		content[random.IntN(len(content))] ^= 1 << random.IntN(8)
		sp.read(t, content)
	}
}

func TestALostPageFailsOnlyThoseWhoTouchIt(t *testing.T) {
	sp := newSpecimen(t)
	intact := open(t, boltAt(fileOf(t, sp.bytes)))
	head := (&fight{Encounter: sp.fights[5].Encounter, s: intact}).records('h')[0].Value
	for page := range slices.Chunk(sp.bytes, pageSize) {
		if bytes.Contains(page, head) {
			clear(page)
		}
	}
	s := open(t, boltAt(fileOf(t, sp.bytes)))
	errs := make([]error, len(sp.fights))
	together(t, len(errs), func(i int) error {
		sp.fights[i].s = s
		errs[i] = sp.fights[i].commit(sp.fights[i].step())
		return nil
	})
	is(t, errs[5], store.ErrDamaged)
	s.restart()
	for i, f := range sp.fights {
		if neighbour := i >= 4 && i <= 6; !neighbour || !errors.Is(errs[i], store.ErrDamaged) {
			must(t, errs[i])
			f.isIn(s.Store)
		}
	}
}
