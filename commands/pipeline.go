package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

// Every change takes this path, whether typed, clicked or timed out: take the channel's lock, load, resolve, commit,
// draw the answer, release. Sending comes after. Drawing under the lock keeps a channel's answers in order.
// Only an ending is drawn after the release, as it reads the fight's whole log.

// locked runs do under the channel's lock. A call that has had the lock once has begun, so one that must fetch
// something before it takes the lock again, as an import does, is not refused for having been slow.
func (c *call) locked(do func() error) error {
	return c.locks.hold(c.patience, c.Place, func() error {
		if err := c.notErasing(); err != nil {
			return err
		}
		c.patience = c.ctx
		return do()
	})
}

// commit prepares a change, writes it, and draws its answer. If what the change was made from has been written
// meanwhile, as a sheet may be from another channel, it is prepared afresh. A duplicate gets the empty response.
func (c *call) commit(prepare func() (store.Change, error), answer func(store.Change) Response) (resp Response, err error) {
	const attempts = 4
	var ending *store.Change
	err = c.locked(func() error {
		for range attempts {
			change, err := prepare()
			if err != nil {
				return err
			}
			change.Interaction, change.Place = c.ID, c.Place
			err = c.config.Store.Commit(c.ctx, change)
			if err == nil && endsFight(change) {
				ending = &change
			} else if err == nil {
				resp = c.withNotices(answer(change), change.Notices)
			}
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			if duplicate, err := c.config.Store.Applied(c.ctx, c.ID); duplicate || err != nil {
				return err
			}
		}
		return errBusy
	})
	if ending != nil {
		resp = c.withNotices(answer(*ending), ending.Notices)
	}
	return resp, err
}

func endsFight(change store.Change) bool {
	return change.Resolution != nil && change.Resolution.Kind == rules.Ending
}

// resolve commits an outcome, and answers with it.
func (c *call) resolve(decide func() (before *rules.Encounter, out *rules.Outcome, err error)) (Response, error) {
	var out *rules.Outcome
	return c.commit(withinStock(func() (change store.Change, err error) {
		if change.Before, out, err = decide(); err != nil {
			return change, err
		}
		if out.Encounter, err = c.stockSummons(out.System, out.Encounter, false); err != nil {
			return change, err
		}
		if change.Check = c.asked; c.NoClock != nil && c.NoClock() {
			out.Table.Clock.Stop()
		}
		if change.After, change.Resolution = out.Encounter, out.Resolution; out.Resolution == nil {
			return change, nil
		}
		if out.Resolution.Shows(out.Public()) {
			if change.Post = c.ID; c.ID == 0 {
				change.Post = store.NewID(c.config.Now())
			}
		}
		if change.Marks, err = c.marks(out); err != nil {
			return change, err
		}
		err = c.amendSheets(&change, out)
		return change, err
	}), func(change store.Change) Response { return c.answer(out, change.Post, change.Marks) })
}

// play resolves an action on the channel's fight.
func (c *call) play(who role, act actor) (Response, error) {
	return c.resolve(func() (*rules.Encounter, *rules.Outcome, error) {
		e, sys, err := c.load(who)
		if err != nil {
			return nil, nil, err
		} else if e.Ended {
			return nil, nil, rules.ErrEnded
		}
		action, err := act(c, e, sys)
		if err != nil {
			return nil, nil, err
		}
		stocked, err := c.stockSummons(sys, e, usesPower(action))
		if err != nil {
			return nil, nil, err
		}
		out, err := sys.Resolve(stocked, c.Member.ID, action, c.config.Dice, c.config.Now())
		return e, out, err
	})
}

// look shows the channel's fight.
func (c *call) look(who role, show func(*call, *rules.Fight) (Response, error)) (Response, error) {
	f, err := c.fight(who)
	if err != nil {
		return Response{}, err
	}
	return show(c, f)
}

// fight opens the channel's latest fight for reading.
func (c *call) fight(who role) (f *rules.Fight, err error) {
	err = c.locked(func() error {
		e, sys, err := c.load(who)
		if err == nil {
			f, err = sys.Read(e)
		}
		return err
	})
	return f, err
}

var errNoFight = rules.Refuse("There is no fight in this channel. A GM opens one with /combat open.")

// load fetches the channel's latest fight, if the caller may do this to it. The lock is held.
func (c *call) load(who role) (*rules.Encounter, *rules.System, error) {
	e, err := c.config.Store.Fight(c.ctx, c.Place)
	if err == nil && e != nil {
		e, err = c.withPartyGMs(e)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case e == nil:
		return nil, nil, errNoFight
	case who == theGM && !e.Table.IsGM(c.Member.ID):
		return nil, nil, rules.Refuse("That is for this fight's GM. If the GM is gone, an admin can take over with /combat handover.")
	}
	if e, err = c.withStocks(e); err != nil {
		return nil, nil, err
	}
	sys, err := c.system(e.SystemID)
	return e, sys, err
}
