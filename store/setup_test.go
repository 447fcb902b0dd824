package store_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

const guild store.ID = 1 << 63 // past the signed numbers, which are all that PostgreSQL has

var (
	ctx    = context.Background()
	noon   = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	game   = games.TAR().System
	lastID atomic.Uint64
)

// A database gives each caller what a process of its own would get.
type database func() (store.Backend, error)

var databases = []struct {
	name string
	make func(testing.TB) database
}{
	{"bbolt", func(t testing.TB) database { return boltAt(filepath.Join(t.TempDir(), "riposte.db")) }},
	{"postgres", func(t testing.TB) database {
		url := postgrestest.URL(t)
		return func() (store.Backend, error) { return postgres.Open(ctx, url) }
	}},
}

func boltAt(path string) database {
	return func() (store.Backend, error) { return store.OpenBolt(path) }
}

// onBoth runs a test on a new store of each kind.
func onBoth(t *testing.T, test func(*testing.T, *subject)) {
	t.Parallel() // most of the time goes on waiting for the disk
	for _, kind := range databases {
		t.Run(kind.name, func(t *testing.T) { test(t, open(t, kind.make(t))) })
	}
}

// A subject is a store, and the backend under it.
type subject struct {
	*store.Store
	raw store.Backend
	db  database
	t   testing.TB
}

func open(t testing.TB, db database) *subject {
	t.Helper()
	s := &subject{db: db, t: t}
	must(t, s.start())
	t.Cleanup(func() { _ = s.raw.Close() })
	return s
}

func (s *subject) start() error {
	raw, err := s.db()
	if err != nil {
		return err
	}
	s.raw = raw
	s.Store, err = store.New(ctx, raw)
	return err
}

// restart leaves only what was stored.
func (s *subject) restart() {
	s.t.Helper()
	must(s.t, s.Close())
	must(s.t, s.start())
}

// over is a second store on the same data, with a cache of its own, as another process would have.
func over(t testing.TB, backend store.Backend) *store.Store {
	t.Helper()
	s, err := store.New(ctx, backend)
	must(t, err)
	return s
}

// rows returns every row whose key begins with prefix.
func (s *subject) rows(prefix string) (rows []store.Row) {
	s.t.Helper()
	must(s.t, s.raw.Snapshot(ctx, func(row store.Row) error {
		if strings.HasPrefix(string(row.Key), prefix) {
			rows = append(rows, store.Row{Key: append([]byte{}, row.Key...), Value: append([]byte{}, row.Value...)})
		}
		return nil
	}))
	return rows
}

func (s *subject) write(rows ...store.Row) {
	s.t.Helper()
	must(s.t, s.raw.Commit(ctx, store.Batch{Writes: rows}))
}

// damage flips a bit in the revision of each row.
func (s *subject) damage(rows ...store.Row) {
	s.t.Helper()
	for _, row := range rows {
		row.Value[5] ^= 1
	}
	s.write(rows...)
}

// A fight is played against a store, as the commands would.
type fight struct {
	*state.Encounter
	s     *subject
	place store.Place
}

func newID() store.ID { return store.NewID(noon)&^(1<<22-1) + store.ID(lastID.Add(1)) }

func newSheet(t testing.TB, name string) sheet.Sheet {
	t.Helper()
	built, _, err := game.Build(sheet.Character{Name: name, Stats: "str=4 dex=4 hp=30", Entries: "weapon Axe: damage=1d8"}, dice.Seeded(1))
	must(t, err)
	return built
}

func opening(t testing.TB, channel store.ID) store.Change {
	t.Helper()
	out, err := scene.Open(game, scene.Setup{ID: state.FightID(newID())}, rulestest.GM, noon)
	must(t, err)
	return store.Change{Interaction: newID(), Place: store.Place{Guild: guild, Channel: channel}, After: out.Encounter, Resolution: out.Resolution}
}

// begin opens a fight, seats two sides and starts it, in resolutions 1 to 4.
func (s *subject) begin(channel store.ID) *fight {
	s.t.Helper()
	change := opening(s.t, channel)
	f := &fight{s: s, place: change.Place}
	must(s.t, f.commit(change))
	return f.do(actions.Join{Sheet: newSheet(s.t, "Aria")}).do(actions.Add{Sheet: newSheet(s.t, "Orc"), Count: new(3)}).do(play.Start{})
}

// plan resolves an action of the GM's, or of the one player's, and commits nothing.
func (f *fight) plan(a play.Action) store.Change {
	f.s.t.Helper()
	by := rulestest.GM
	if _, joins := a.(actions.Join); joins {
		by = "7"
	}
	out, err := play.Resolve(game, f.Encounter, by, a, dice.Seeded(1), noon)
	if err != nil {
		panic(err) // from any goroutine
	}
	return store.Change{Interaction: newID(), Place: f.place, Before: f.Encounter, After: out.Encounter, Resolution: out.Resolution}
}

// step is an undo step that leaves a state of its own.
func (f *fight) step() store.Change {
	return f.plan(actions.SetStats{Target: "Orc 1", Stats: fmt.Sprintf("hp=%d/999999", f.Revision)})
}

func (f *fight) commit(c store.Change) error {
	err := f.s.Commit(ctx, c)
	if err == nil {
		f.Encounter = c.After
	}
	return err
}

func (f *fight) do(a play.Action) *fight {
	f.s.t.Helper()
	must(f.s.t, f.commit(f.plan(a)))
	return f
}

func (f *fight) play(steps int) *fight {
	f.s.t.Helper()
	for range steps {
		must(f.s.t, f.commit(f.step()))
	}
	return f
}

// post plays a step that is to be sent to the channel.
func (f *fight) post(id store.ID) store.Unsent {
	f.s.t.Helper()
	change := f.step()
	change.Post = id
	must(f.s.t, f.commit(change))
	return store.Unsent{Post: id, Place: f.place, Fight: f.ID, Number: f.Table.Number}
}

func (f *fight) rewind(plan *play.Rewind, err error) {
	f.s.t.Helper()
	must(f.s.t, err)
	plan.State, err = f.s.State(ctx, guild, f.ID, plan.To)
	must(f.s.t, err)
	f.do(plan)
}

func (f *fight) ref() store.FightRef { return store.FightRef{Place: f.place, ID: f.ID} }

// records returns the fight's head, log or states, by the last letter of their keys.
func (f *fight) records(part byte) (rows []store.Row) {
	for _, row := range f.s.rows(string(store.Key('f', guild, store.ID(f.ID)))) {
		if row.Key[len(row.Key)-1] == part {
			rows = append(rows, row)
		}
	}
	return rows
}

// isIn checks that a store gives this fight for its channel.
func (f *fight) isIn(s *store.Store) {
	f.s.t.Helper()
	got, err := s.Fight(ctx, f.place)
	must(f.s.t, err)
	if got == nil {
		f.s.t.Fatal("the channel has no fight")
	}
	equal(f.s.t, rulestest.Save(f.s.t, got), rulestest.Save(f.s.t, f.Encounter))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// got is the result of a call that no test expects to fail.
func got[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// says checks that an error is one line, with each of these in it.
func says(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got %q, want an error of one line", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Fatalf("%q does not say %q", err, part)
		}
	}
}

func all[T any](T) bool { return true }

// spy lets a test come between a store and its backend.
type spy struct {
	store.Backend
	get    func(key []byte)        // after the read
	commit func(store.Batch) error // before the write
	visit  func() error
}

func (s *spy) Get(ctx context.Context, key []byte) ([]byte, error) {
	value, err := s.Backend.Get(ctx, key)
	if s.get != nil {
		s.get(key)
	}
	return value, err
}

func (s *spy) Commit(ctx context.Context, batch store.Batch) error {
	if s.commit != nil {
		if err := s.commit(batch); err != nil {
			return err
		}
	}
	return s.Backend.Commit(ctx, batch)
}

func (s *spy) Snapshot(ctx context.Context, visit func(store.Row) error) error {
	return s.Backend.Snapshot(ctx, func(row store.Row) error {
		if err := s.visit(); err != nil {
			return err
		}
		return visit(row)
	})
}
