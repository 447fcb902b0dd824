package pipeline

import (
	"errors"

	"riposte/commands/keylock"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// Every change takes this path, whether typed, clicked or timed out: take the channel's lock, load, resolve, commit,
// draw the answer, release. Sending comes after. Drawing under the lock keeps a channel's answers in order.
// Only an ending is drawn after the release, as it reads the fight's whole log.

// Locked runs do under the channel's lock. A call that has had the lock once, fetched a file or compiled a game has begun,
// and is not refused for having been slow.
// If do needs a game that is not compiled yet, that is done outside the lock, and do begins again.
func (c *Call) Locked(do func() error) error {
	if c.prepared {
		c.WaitCtx = c.Ctx
	}
	for {
		err := c.Locks.Hold(c.WaitCtx, c.Place, func() error {
			if err := c.notErasing(); err != nil {
				return err
			}
			c.WaitCtx, c.holdsLock = c.Ctx, true
			defer func() { c.holdsLock = false }()
			return do()
		})
		hash, needed := errors.AsType[uncompiled](err)
		if !needed {
			return err
		} else if _, err := c.version(string(hash)); err != nil {
			return err
		}
	}
}

// Commit prepares a change, writes it, and draws its answer. If what the change was made from has been written
// meanwhile, as a sheet may be from another channel, it is prepared afresh. A duplicate gets the empty response.
func (c *Call) Commit(prepare func() (store.Change, error), answer func(store.Change) msg.Response) (resp msg.Response, err error) {
	const attempts = 4
	var ending *store.Change
	err = c.Locked(func() error {
		for range attempts {
			change, err := prepare()
			if err != nil {
				return err
			}
			change.Interaction, change.Place = c.ID, c.Place
			err = c.Config.Store.Commit(c.Ctx, change)
			if err == nil && endsFight(change) {
				ending = &change
			} else if err == nil {
				resp = c.withNotices(answer(change), change.Notices)
			}
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			if duplicate, err := c.Config.Store.Applied(c.Ctx, c.ID); duplicate || err != nil {
				return err
			}
		}
		return keylock.ErrBusy
	})
	if ending != nil {
		resp = c.withNotices(answer(*ending), ending.Notices)
	}
	return resp, err
}

func endsFight(change store.Change) bool {
	return change.Resolution != nil && change.Resolution.Kind == state.Ending
}

// Resolve commits an outcome, and answers with it.
func (c *Call) Resolve(decide func() (before *state.Encounter, out *play.Outcome, err error)) (msg.Response, error) {
	var out *play.Outcome
	return c.Commit(withinStock(func() (change store.Change, err error) {
		change.Before, out, err = decide()
		if err != nil {
			return change, err
		}
		out.Encounter, err = c.StockSummons(out.System, out.Encounter, false)
		if err != nil {
			return change, err
		}
		change.Check = c.Asked
		if c.NoClock != nil && c.NoClock() {
			out.Table.Clock.Stop()
		}
		change.After, change.Resolution = out.Encounter, out.Resolution
		if out.Resolution == nil {
			return change, nil
		}
		if rules.Shows(out.Resolution, out.Public()) {
			change.Post = c.ID
			if c.ID == 0 {
				change.Post = store.NewID(c.Config.Now())
			}
		}
		change.Marks, err = c.marks(out)
		if err != nil {
			return change, err
		}
		err = c.amendSheets(&change, out)
		return change, err
	}), func(change store.Change) msg.Response { return c.answer(out, change.Post, change.Marks) })
}

// Play resolves an action on the channel's fight.
func (c *Call) Play(who Role, act Actor) (msg.Response, error) {
	return c.PlayOn(who, func(f *rules.Fight) (play.Action, error) { return act(c, f.Encounter, f.System) })
}

// PlayOn is Play for an action that is decided by reading the open fight, as a button's is.
func (c *Call) PlayOn(who Role, decide func(*rules.Fight) (play.Action, error)) (msg.Response, error) {
	return c.Resolve(func() (*state.Encounter, *play.Outcome, error) {
		e, sys, err := c.load(who)
		if err != nil {
			return nil, nil, err
		} else if e.Ended {
			return nil, nil, play.ErrEnded
		}
		f, err := sys.Read(e)
		if err != nil {
			return nil, nil, err
		}
		action, err := decide(f)
		if err != nil {
			return nil, nil, err
		}
		f.Encounter, err = c.StockSummons(sys, f.Encounter, usesPower(sys, action))
		if err != nil {
			return nil, nil, err
		}
		out, err := play.ResolveOn(f, c.Member.ID, action, c.Config.Dice, c.Config.Now())
		return e, out, err
	})
}

// Look shows the channel's fight.
func (c *Call) Look(who Role, show func(*Call, *rules.Fight) (msg.Response, error)) (msg.Response, error) {
	f, err := c.Fight(who)
	if err != nil {
		return msg.Response{}, err
	}
	return show(c, f)
}

// Fight opens the channel's latest fight for reading.
func (c *Call) Fight(who Role) (f *rules.Fight, err error) {
	err = c.Locked(func() error {
		e, sys, err := c.load(who)
		if err == nil {
			f, err = sys.Read(e)
		}
		return err
	})
	return f, err
}

// ErrNoFight refuses what needs a fight in a channel that has none.
var ErrNoFight = rules.Refuse("There is no fight in this channel. A GM opens one with /combat open.")

// load fetches the channel's latest fight, if the caller may do this to it. The lock is held.
func (c *Call) load(who Role) (*state.Encounter, *rules.System, error) {
	e, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if err == nil && e != nil {
		e, err = c.WithPartyGMs(e)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case e == nil:
		return nil, nil, ErrNoFight
	case who == TheGM && !e.Table.IsGM(c.Member.ID):
		return nil, nil, rules.Refuse("That is for this fight's GM. If the GM is gone, an admin can take over with /combat handover.")
	}
	sys, err := c.SystemOf(e)
	if err != nil {
		return nil, nil, err
	}
	e, err = c.withStocks(sys, e)
	return e, sys, err
}
