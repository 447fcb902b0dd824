package pipeline

import (
	"context"
	"errors"

	"riposte/commands/msg"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/state"
	"riposte/store"
)

// StopClock stands in for Tick in a channel where the bot cannot post: nobody is reminded or timed out, and the
// fight is left with no deadline.
func (p *Pipeline) StopClock(ctx context.Context, d store.Deadline) (msg.Response, error) {
	c := p.newJob(ctx, "stop the clock", d.Place)
	c.NoClock = func() bool { return true }
	resp, err := c.resetClock(func(e *state.Encounter) bool { return e.Deadline() == d.Due })
	resp.Deadline = 0
	if err != nil {
		return resp, err
	}
	return resp, p.Config.Store.DropDeadline(c.Ctx, d)
}

// RestartClock starts the clock of the channel's fight afresh, once the bot can post there again.
func (p *Pipeline) RestartClock(ctx context.Context, place store.Place) (msg.Response, error) {
	return p.newJob(ctx, "restart the clock", place).resetClock(func(*state.Encounter) bool { return true })
}

// resetClock does nothing unless there is a fight that can be played, and wanted accepts it.
func (c *Call) resetClock(wanted func(*state.Encounter) bool) (msg.Response, error) {
	resp, err := c.Survive(func() (msg.Response, error) {
		return c.Resolve(func() (*state.Encounter, *play.Outcome, error) {
			e, sys, err := c.load(Anyone)
			if err != nil {
				return nil, nil, err
			} else if !wanted(e) {
				return nil, nil, errStale
			}
			out, err := play.Resolve(sys, e, "", play.RestartClock{}, c.Config.Dice, c.Config.Now())
			return e, out, err
		})
	})
	if refusal := new(refusal.Refusal); errors.As(err, &refusal) || errors.Is(err, errStale) || errors.Is(err, store.ErrDamaged) {
		return resp, nil
	}
	return resp, err
}
