package store_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"riposte/store"
)

func record(key string, revision uint64) store.Row { return store.Seal([]byte(key), revision, nil) }

func gone(key string) store.Row { return store.Row{Key: []byte(key)} }

func guard(key string, revision uint64) []store.Guard {
	return []store.Guard{{Key: []byte(key), Revision: revision}}
}

func (s *subject) revision(key string) uint64 {
	return store.Revision(got(s.raw.Get(ctx, []byte(key))))
}

// together runs a function many times at once.
func together(t testing.TB, n int, do func(i int) error) {
	t.Helper()
	var group errgroup.Group
	for i := range n {
		group.Go(func() error { return do(i) })
	}
	must(t, group.Wait())
}

// winners counts the batches that are applied when all are committed at once.
func (s *subject) winners(n int, batch func(i int) store.Batch) int {
	var won atomic.Int32
	together(s.t, n, func(i int) error {
		err := s.raw.Commit(ctx, batch(i))
		if err == nil {
			won.Add(1)
		} else if errors.Is(err, store.ErrConflict) {
			return nil
		}
		return err
	})
	return int(won.Load())
}

func TestScanIsInByteOrderAndStopsShortOfItsEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		rows := []store.Row{record("x", 1), record("x\x00", 2), record("xB", 3), record("xa", 4), record("x\xff", 5), record("y", 6)}
		s.write(rows[3], rows[5], rows[0], rows[4], rows[2], rows[1])
		equal(t, got(s.raw.Scan(ctx, []byte("x"), []byte("y"), 10)), rows[:5])
		equal(t, got(s.raw.Scan(ctx, []byte("x\x00"), []byte("y"), 2)), rows[1:3])
		equal(t, s.rows("x"), rows[:5])
		equal(t, got(s.raw.Get(ctx, []byte("z"))), nil)
	})
}

func TestGuards(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		stump := store.Row{Key: []byte("xd"), Value: []byte("short")}
		start := []store.Row{record("xb", math.MaxUint64), stump}
		rows := func(rows ...store.Row) []store.Row { return rows }
		for _, c := range []struct {
			name         string
			guards       []store.Guard
			writes, want []store.Row // no want is a conflict
		}{
			{"absent", guard("xc", 0), rows(record("xc", 1)), rows(start[0], record("xc", 1), stump)},
			{"not absent", guard("xb", 0), rows(record("xa", 1), record("xb", 1)), nil},
			{"not there", guard("xc", 1), rows(record("xa", 1), gone("xb"), record("xc", 2)), nil},
			{"replace", guard("xb", math.MaxUint64), rows(record("xb", 2)), rows(record("xb", 2), stump)},
			{"delete", guard("xb", math.MaxUint64), rows(gone("xb")), rows(stump)},
			{"stale delete", guard("xb", 1), rows(gone("xb")), nil},
			{"delete of nothing", guard("xc", 0), rows(gone("xc"), gone("xa")), start},
			{"guards alone", append(guard("xb", math.MaxUint64), append(guard("xc", 0), guard("xd", 0)...)...), nil, start},
			{"guards that disagree", append(guard("xb", 1), guard("xb", math.MaxUint64)...), nil, nil},
			{"a stump has no revision", guard("xd", 0), rows(record("xd", 1)), rows(start[0], record("xd", 1))},
			{"the last write wins", nil, rows(gone("xb"), record("xb", 3), record("xd", 1), gone("xd")), rows(record("xb", 3))},
			{"nothing", nil, nil, start},
		} {
			t.Run(c.name, func(t *testing.T) {
				s.write(gone("xa"), gone("xc"), start[0], stump)
				if err := s.raw.Commit(ctx, store.Batch{Guards: c.guards, Writes: c.writes}); c.want == nil {
					is(t, err, store.ErrConflict)
					equal(t, s.rows("x"), start)
				} else {
					must(t, err)
					equal(t, s.rows("x"), c.want)
				}
			})
		}
	})
}

func TestOfBatchesThatRaceOneWins(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		for round := range 10 {
			key := func(i int) string { return fmt.Sprint("x", round, i) }
			equal(t, s.winners(12, func(int) store.Batch {
				return store.Batch{Guards: guard(key(2), 0), Writes: []store.Row{record(key(2), 1)}}
			}), 1)
			equal(t, s.winners(12, func(int) store.Batch {
				return store.Batch{Guards: guard(key(2), 1), Writes: []store.Row{gone(key(2))}}
			}), 1)
			// Each writes the key that the other needs to be absent.
			equal(t, s.winners(2, func(i int) store.Batch {
				return store.Batch{Guards: guard(key(i), 0), Writes: []store.Row{record(key(1-i), 1)}}
			}), 1)
		}
	})
}

func TestBatchesOverTheSameKeysNeitherDeadlockNorInterleave(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		const keys = 20
		for round := range 5 {
			together(t, 24, func(i int) error {
				var batch store.Batch
				for _, k := range rand.New(rand.NewPCG(uint64(round), uint64(i))).Perm(keys) {
					if row := record(fmt.Sprint("x", k), uint64(i)); k%2 == i%2 {
						batch.Writes = append(batch.Writes, row)
					} else {
						batch.Writes = append(batch.Writes, store.Row{Key: row.Key})
					}
				}
				return s.raw.Commit(ctx, batch)
			})
			rows := s.rows("x")
			equal(t, len(rows), keys/2)
			for _, row := range rows {
				equal(t, store.Revision(row.Value), store.Revision(rows[0].Value))
			}
		}
	})
}

func TestNoUpdateIsLost(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		together(t, 8, func(int) error {
			for done := 0; done < 10; {
				n := s.revision("x")
				if err := s.raw.Commit(ctx, store.Batch{Guards: guard("x", n), Writes: []store.Row{record("x", n+1)}}); err == nil {
					done++
				} else if !errors.Is(err, store.ErrConflict) {
					return err
				}
			}
			return nil
		})
		equal(t, s.revision("x"), 80)
	})
}

func TestACancelledCommitSaysTrulyWhetherItWasApplied(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		errs := make([]error, 100)
		together(t, len(errs), func(i int) error {
			ctx, cancel := context.WithCancel(ctx)
			if i == 0 {
				cancel()
			}
			go cancel()
			errs[i] = s.raw.Commit(ctx, store.Batch{Writes: []store.Row{record(fmt.Sprint("x", i), 1)}})
			return nil
		})
		is(t, errs[0], context.Canceled)
		s.restart()
		for i, err := range errs {
			equal(t, s.revision(fmt.Sprint("x", i)) == 1, err == nil)
		}
	})
}

func TestAClosedStoreRefuses(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.Check(ctx))
		must(t, s.Close())
		says(t, s.Check(ctx))
		says(t, s.Commit(ctx, store.Change{Interaction: 1}))
	})
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		s.write(store.FromTheFuture([]byte("v")))
		must(t, s.Close())
		err := s.start()
		is(t, err, store.ErrNewer)
		says(t, err, "newer Riposte", "format 4")
	})
}
