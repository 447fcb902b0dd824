package bot

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"riposte/bot/rest"
	"riposte/rules/state"
	"riposte/store"
)

const (
	lookAhead   = time.Minute // the longest sleep, which also bounds the harm of a jump in the system's time
	tickTimeout = 10 * time.Second
	tickGap     = 20 * time.Millisecond // before one deadline may be fired again
)

// clock fires the deadlines of this process's servers. The store is its only list: it sleeps until the earliest
// there, and is woken by an action that sets an earlier one.
type clock struct {
	*bot
	ticks *workQueue[store.Deadline]
	alarm atomic.Int64 // the Instant at which it will next look
	wake  chan struct{}
}

func newClock(b *bot) *clock {
	c := &clock{bot: b, wake: make(chan struct{}, 1)}
	c.ticks = newWorkQueue(b, "deadlines", 64, tickGap, c.fire)
	return c
}

// expect is told of a deadline that has been committed.
func (c *clock) expect(d store.Deadline) {
	if d.Due <= state.InstantOf(time.Now()) {
		c.ticks.add(d.Place.Guild, d)
	} else if int64(d.Due) < c.alarm.Load() {
		select {
		case c.wake <- struct{}{}:
		default:
		}
	}
}

func (c *clock) run(ctx context.Context) {
	var firing sync.WaitGroup
	defer firing.Wait()
	firing.Go(func() { c.ticks.run(ctx) })
	for ctx.Err() == nil {
		c.alarm.Store(math.MaxInt64) // what is committed during the look may be missed by it
		next := c.look(ctx)
		c.alarm.Store(int64(next))
		select {
		case <-time.After(time.Until(time.UnixMilli(int64(next)))):
		case <-c.wake:
		case <-ctx.Done():
		}
	}
}

// look queues the deadlines that are due, and returns when to look again.
func (c *clock) look(ctx context.Context) (next state.Instant) {
	defer c.recoverPanic("clock")
	now := time.Now()
	next = state.InstantOf(now.Add(c.pace.retry))
	horizon := state.InstantOf(now.Add(lookAhead))
	coming, err := c.Store.Deadlines(ctx, horizon, 1, func(d store.Deadline) bool {
		return c.owns(d.Place.Guild) && (d.Due > state.InstantOf(now) || !c.ticks.has(d) && !c.ticks.add(d.Place.Guild, d))
	})
	switch {
	case err != nil && ctx.Err() == nil:
		c.Logger.Error("cannot read the deadlines", "error", err)
	case len(coming) == 0:
		return horizon
	case coming[0].Due > state.InstantOf(now): // otherwise the queue is full
		return coming[0].Due
	}
	return next
}

func (c *clock) fire(ctx context.Context, d store.Deadline) error {
	deadline, cancel := context.WithTimeout(ctx, tickTimeout)
	defer cancel()
	tick := c.Referee.Tick
	if !c.canPost(deadline, d) {
		tick = c.Referee.StopClock
	}
	response, err := tick(deadline, d)
	if post := response.Post; post != nil {
		c.metrics.lateness.Observe(time.Since(time.UnixMilli(int64(d.Due))).Seconds())
		priority := rest.Answer
		if post.Reminder {
			priority = rest.Reminder
		}
		_ = c.outbox.deliver(ctx, &response, c.outbox.asBot(d.Place, priority)) // the outbox retries it
	}
	c.scheduleWork(d.Place, &response)
	return err
}

// canPost reports whether the table would see what a deadline does. Before a timeout it asks Discord, as the bot may
// have lost the channel since its last post. An outage is no answer, and stops no clock.
func (c *clock) canPost(ctx context.Context, d store.Deadline) bool {
	if e, _ := c.Store.Fight(ctx, d.Place); e == nil || e.Table.Clock.Due != d.Due { // Tick reports an error
		return !c.closed.has(d.Place)
	}
	ctx, cancel := context.WithTimeout(ctx, tickTimeout/2)
	defer cancel()
	return !deniesAccess(c.closed.request(d.Place, func() error {
		_, err := c.discord.Channel(ctx, rest.Answer, d.Place.Channel.String())
		return err
	}))
}
