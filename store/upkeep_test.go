package store_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

const day = 24 * time.Hour

func (f *fight) timed(turn string) store.Deadline {
	f.do(play.SetTimers{Timers: state.Timers{Turn: turn}})
	return store.Deadline{Place: f.place, Due: f.Deadline()}
}

func TestEachRunningClockHasOneDeadline(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		a, b, c := s.begin(1), s.begin(2), s.begin(3)
		a.timed("1h")
		late, early, middle := a.timed("6h"), b.timed("2h"), c.timed("4h")
		s.restart()
		equal(t, got(s.Deadlines(ctx, late.Due, 10, all)), []store.Deadline{early, middle, late})
		equal(t, got(s.Deadlines(ctx, late.Due-1, 10, all)), []store.Deadline{early, middle})
		equal(t, got(s.Deadlines(ctx, late.Due, 1, func(d store.Deadline) bool { return d != early })), []store.Deadline{middle})

		a.do(actions.End{})
		b.do(play.Pause{})
		equal(t, got(s.Deadlines(ctx, late.Due, 10, all)), []store.Deadline{middle})
		must(t, s.DropDeadline(ctx, middle))
		equal(t, got(s.Deadlines(ctx, late.Due, 10, all)), nil)
	})
}

func TestPostsWaitInOrderUntilSent(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		a, b := s.begin(1), s.begin(2)
		b1, a1, a2, a3 := b.post(10), a.post(30), a.post(20), a.post(40)
		s.restart()
		equal(t, got(s.Unsent(ctx, all)), []store.Unsent{a1, a2, a3, b1})
		equal(t, got(s.Unsent(ctx, func(u store.Unsent) bool { return u.Place == b.place })), []store.Unsent{b1})

		s.Sent(a1.Post, guild+99)
		equal(t, got(s.Message(ctx, a1.Post)), guild+99)
		s.Sent(a2.Post, 0)
		equal(t, got(s.Unsent(ctx, all)), []store.Unsent{a3, b1})
		equal(t, got(s.Message(ctx, a2.Post)), 0)
		s.Sent(a3.Post, 0)
		s.restart()
		equal(t, got(s.Unsent(ctx, all)), []store.Unsent{b1})
	})
}

func TestSentIsWrittenUnaskedAndOutlastsAFailedWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		post := s.begin(1).post(10).Post
		tried := make(chan struct{})
		var failed atomic.Bool
		flaky := over(t, &spy{Backend: s.raw, commit: func(store.Batch) error {
			if failed.Swap(true) {
				return nil
			}
			close(tried)
			return errors.New("the disk is full")
		}})
		flaky.Sent(post, 11)
		<-tried
		equal(t, got(flaky.Unsent(ctx, all)), nil)
		equal(t, got(s.Message(ctx, post)), 11)
	})
}

func TestTrackers(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		stale := func(owns func(store.ID) bool) (refs []store.FightRef) {
			must(t, s.StaleTrackers(ctx, owns, func(ref store.FightRef) { refs = append(refs, ref) }))
			return refs
		}
		draw := func(f *fight) store.Tracker {
			tracker := store.Tracker{Message: guild + 1, Pinned: true, Revision: f.Revision, Digest: 1 << 63}
			must(t, s.SetTracker(ctx, f.ref(), tracker))
			return tracker
		}
		a, b := s.begin(1), s.begin(2)
		drawn := draw(a)
		s.restart()
		equal(t, got(s.Tracker(ctx, a.ref())), drawn)
		equal(t, got(s.Tracker(ctx, b.ref())), store.Tracker{})
		equal(t, stale(all), []store.FightRef{b.ref()})
		equal(t, stale(func(store.ID) bool { return false }), nil)

		draw(b)
		a.do(actions.End{})
		equal(t, stale(all), []store.FightRef{a.ref()})
		draw(a)
		equal(t, stale(all), nil)

		s.damage(s.rows("t")[1])
		equal(t, got(s.Tracker(ctx, b.ref())), store.Tracker{})
		equal(t, stale(all), []store.FightRef{b.ref()})
	})
}

func TestPruningTakesOnlyHousekeepingThatHasHadItsTime(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		s.furnish()
		var crowd []store.Row
		for range 1500 { // more than one batch
			crowd = append(crowd, store.Seal(store.Key('i', newID()), 1, nil))
		}
		s.write(crowd...)
		want := s.rows("")
		for _, c := range []struct {
			kept time.Duration
			kind string
		}{{day, "i"}, {7 * day, "j"}, {90 * day, "m"}} {
			must(t, s.Prune(ctx, noon.Add(c.kept-time.Second)))
			equal(t, len(s.rows("")), len(want))
			doomed := len(s.rows(c.kind))
			must(t, s.Prune(ctx, noon.Add(c.kept+time.Second)))
			equal(t, doomed > 0 && len(s.rows(c.kind)) == 0, true)
			equal(t, len(s.rows("")), len(want)-doomed)
			want = s.rows("")
		}
	})
}
