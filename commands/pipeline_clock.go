package commands

import (
	"context"
	"errors"

	"riposte/rules"
	"riposte/store"
)

// StopClock stands in for Tick in a channel where the bot cannot post: nobody is reminded or timed out, and the
// fight is left with no deadline.
func (r *Referee) StopClock(ctx context.Context, d store.Deadline) (Response, error) {
	c := r.unasked(ctx, "stop the clock", d.Place)
	c.NoClock = func() bool { return true }
	resp, err := c.resetClock(func(e *rules.Encounter) bool { return e.Deadline() == d.Due })
	if resp.Deadline = 0; err != nil {
		return resp, err
	}
	return resp, r.config.Store.DropDeadline(c.ctx, d)
}

// RestartClock starts the clock of the channel's fight afresh, once the bot can post there again.
func (r *Referee) RestartClock(ctx context.Context, place store.Place) (Response, error) {
	return r.unasked(ctx, "restart the clock", place).resetClock(func(*rules.Encounter) bool { return true })
}

// resetClock does nothing unless there is a fight that can be played, and wanted accepts it.
func (c *call) resetClock(wanted func(*rules.Encounter) bool) (Response, error) {
	resp, err := c.survive(func() (Response, error) {
		return c.resolve(func() (*rules.Encounter, *rules.Outcome, error) {
			e, sys, err := c.load(anyone)
			if err != nil {
				return nil, nil, err
			} else if !wanted(e) {
				return nil, nil, errStale
			}
			out, err := sys.Resolve(e, "", rules.RestartClock{}, c.config.Dice, c.config.Now())
			return e, out, err
		})
	})
	if refusal := new(rules.Refusal); errors.As(err, &refusal) || errors.Is(err, errStale) || errors.Is(err, store.ErrDamaged) {
		return resp, nil
	}
	return resp, err
}
