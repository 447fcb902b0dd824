package rest

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// queue sends n requests at once, and returns how long each waited once all are through.
func queue(p *pacer, priority Priority, n int) func() []time.Duration {
	start, waits := time.Now(), make([]time.Duration, n)
	var all sync.WaitGroup
	for i := range waits {
		all.Go(func() {
			_ = p.wait(context.Background(), priority)
			waits[i] = time.Since(start)
		})
	}
	synctest.Wait()
	return func() []time.Duration {
		all.Wait()
		slices.Sort(waits)
		return waits
	}
}

func TestNoSecondHoldsFiftyRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const processes = 4
		whole, waits := queue(newPacer(), Tracker, 400)(), []time.Duration{}
		for range processes {
			c := &Client{pacer: newPacer()}
			c.Share(1, processes)
			waits = append(waits, queue(c.pacer, Tracker, 400/processes)()...)
		}
		slices.Sort(waits)
		for _, times := range [][]time.Duration{whole, waits} {
			for i := 49; i < len(times); i++ {
				if times[i]-times[i-49] <= time.Second {
					t.Fatalf("50 requests from %v to %v", times[i-49], times[i])
				}
			}
			if last := times[len(times)-1]; last > 11*time.Second {
				t.Errorf("400 requests took %v", last)
			}
		}
	})
}

func TestAnswersOutrankRemindersWhichOutrankTrackers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer()
		trackers, reminders, answers := queue(p, Tracker, 1000), queue(p, Reminder, 20), queue(p, Answer, 20)
		a, r, tr := answers(), reminders(), trackers()[burst:]
		if a[0] > 50*time.Millisecond || a[19] > r[0] || r[19] > tr[0] {
			t.Errorf("answers %v to %v, reminders %v to %v, trackers from %v", a[0], a[19], r[0], r[19], tr[0])
		}
	})
}

func TestWaitingEndsWithTheContextAndBlocksNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer()
		p.pause(time.Minute)
		p.pause(time.Second)
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		if err := p.wait(ctx, Answer); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		if waited := queue(p, Tracker, 1)()[0]; waited != 50*time.Second {
			t.Errorf("the rest of the pause was %v", waited)
		}
	})
}

func TestAnotherServersRequestDoesNotWaitBehindAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer()
		flood, began := queue(p, Answer, 1000), time.Now()
		if err := p.wait(ForGuild(t.Context(), 7), Tracker); err != nil || time.Since(began) > 3*time.Second/perSecond {
			t.Errorf("waited %v: %v", time.Since(began), err)
		}
		flood()
	})
}
