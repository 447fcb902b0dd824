package pipeline

import (
	"riposte/commands/msg"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// WithUntold adds to a GM's answer what has happened unseen in the channel's fight since their last.
// If that cannot be read or marked as told, it is left for the next answer, and this one goes as it is.
func (c *Call) WithUntold(resp msg.Response) msg.Response {
	if resp.Reply == nil && resp.Post == nil {
		return resp
	}
	e, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if err != nil || e == nil || e.Table.Untold == nil {
		return resp // nearly always, and without waiting for the lock
	}
	e, err = c.WithPartyGMs(e)
	if err != nil || e.UntoldTo(c.Member.ID) == nil {
		return resp
	}
	_, _ = c.Survive(func() (msg.Response, error) {
		return resp, c.Locked(func() (err error) {
			resp.Whisper, err = c.tellUntold(!resp.Refused) // a refusal changes nothing, so the next answer tells it again
			return err
		})
	})
	return resp
}

func (c *Call) tellUntold(mark bool) (*msg.Message, error) {
	e, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if err != nil || e == nil {
		return nil, err
	}
	e, err = c.WithPartyGMs(e)
	if err != nil {
		return nil, err
	}
	var untold []*state.Resolution
	for _, number := range e.UntoldTo(c.Member.ID) {
		if entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, e.ID, number); err == nil {
			untold = append(untold, entry.Resolution)
		}
	}
	if untold == nil {
		return nil, nil
	}
	if mark {
		err = c.Config.Store.Commit(c.Ctx, store.Change{Place: c.Place, Before: e, After: e.Told(c.Member.ID)})
	}
	return msg.CardMessage(view.UntoldCard(untold)), err
}
