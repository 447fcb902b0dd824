package commands

import (
	"riposte/rules"
	"riposte/store"
)

// withUntold adds to a GM's answer what has happened unseen in the channel's fight since their last.
// If that cannot be read or marked as told, it is left for the next answer, and this one goes as it is.
func (c *call) withUntold(resp Response) Response {
	if resp.Reply == nil && resp.Post == nil {
		return resp
	}
	if e, err := c.config.Store.Fight(c.ctx, c.Place); err != nil || e == nil || e.Table.Untold == nil {
		return resp // nearly always, and without waiting for the lock
	} else if e, err = c.withPartyGMs(e); err != nil || e.UntoldTo(c.Member.ID) == nil {
		return resp
	}
	_, _ = c.survive(func() (Response, error) {
		return resp, c.locked(func() (err error) {
			resp.Whisper, err = c.tellUntold(!resp.Refused) // a refusal changes nothing, so the next answer tells it again
			return err
		})
	})
	return resp
}

func (c *call) tellUntold(mark bool) (*Message, error) {
	e, err := c.config.Store.Fight(c.ctx, c.Place)
	if err != nil || e == nil {
		return nil, err
	} else if e, err = c.withPartyGMs(e); err != nil {
		return nil, err
	}
	var untold []*rules.Resolution
	for _, number := range e.UntoldTo(c.Member.ID) {
		if entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, e.ID, number); err == nil {
			untold = append(untold, entry.Resolution)
		}
	}
	if untold == nil {
		return nil, nil
	}
	if mark {
		err = c.config.Store.Commit(c.ctx, store.Change{Place: c.Place, Before: e, After: e.Told(c.Member.ID)})
	}
	return cardMessage(rules.UntoldCard(untold)), err
}
