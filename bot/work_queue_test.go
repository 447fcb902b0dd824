package bot

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"riposte/store"
)

// idleQueue has one worker and a gap of a second. It runs only once work is called.
func idleQueue(t *testing.T, do func(key int) error) (c *workQueue[int], work func(time.Duration)) {
	b := &bot{Config: Config{Logger: slog.New(slog.DiscardHandler), pace: usualPace}, metrics: newMetrics()}
	c = newWorkQueue(b, "test", 1, time.Second, func(_ context.Context, key int) error { return do(key) })
	return c, func(span time.Duration) {
		ctx, cancel := context.WithTimeout(t.Context(), span)
		defer cancel()
		c.run(ctx)
	}
}

func TestAKeyAddedWithoutPauseRunsOnceAGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs []time.Duration
		began := time.Now()
		c, work := idleQueue(t, func(int) error { runs = append(runs, time.Since(began)); return nil })
		go func() {
			for range 250 {
				c.add(0, 1)
				time.Sleep(10 * time.Millisecond)
			}
		}()
		work(time.Minute)
		equal(t, "ran at 0, 1, 2 and 3 s", slices.Equal(runs, []time.Duration{0, time.Second, 2 * time.Second, 3 * time.Second}), true)
		equal(t, "left over", c.has(1), false)
	})
}

func TestABacklogIsBoundedAndGivesWayToTheUrgent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var order []int
		c, work := idleQueue(t, func(key int) error { order = append(order, key); return nil })
		for key := range 3 * (maxQueued - 1) {
			c.add(0, key%(maxQueued-1))
		}
		equal(t, "room for the last", c.addFirst(0, -1), true)
		equal(t, "room for one more", c.add(0, -2), false)
		work(time.Minute)
		equal(t, "runs", len(order), maxQueued)
		equal(t, "in order", slices.IsSorted(order), true)
	})
}

func TestFailuresBackOffAndEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runs, failures := map[int]int{}, []error{errors.New("for now"), store.ErrDamaged}
		c, work := idleQueue(t, func(key int) error { runs[key]++; return failures[key] })
		c.add(0, 0)
		c.add(0, 1)
		work(10 * time.Second)
		equal(t, "runs in 10 s", runs[0], 4)
		work(24 * time.Hour)
		equal(t, "runs in all", runs[0], maxFailures+1)
		equal(t, "runs of what is hopeless", runs[1], 1)
		equal(t, "left over", c.has(0) || c.has(1) || c.pending() > 0, false)
	})
}
