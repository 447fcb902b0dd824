package pipeline

import (
	"context"
	"errors"
	"fmt"

	"riposte/commands/keylock"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// An erasure takes many commits. It is stored first, so that it is finished after a crash. Meanwhile whoever is being
// erased is refused, and each fight is rewritten under its channel's lock, so that no action brings anything back.

// ExpectErasure refuses the commands of whoever an erasure is of, until Erase has finished it.
func (p *Pipeline) ExpectErasure(e store.Erasure) { p.erasing.Store(e, true) }

var (
	errMemberErasing = rules.Refuse("Your data on this server is being erased. Try again in a moment.")
	errServerErasing = rules.Refuse("This server's data is being erased. Try again in a moment.")
)

// notErasing is asked under the channel's lock.
func (c *Call) notErasing() error {
	if _, ok := c.erasing.Load(store.Erasure{Guild: c.Place.Guild}); ok && c.Member.ID == "" {
		return keylock.ErrBusy // the bot's own work is tried again, and then finds nothing to do
	} else if ok {
		return errServerErasing
	} else if _, ok := c.erasing.Load(store.Erasure{Guild: c.Place.Guild, Member: c.Member.ID}); ok {
		return errMemberErasing
	}
	return nil
}

// ServerLock names the lock that lets a server have one erasure or export at a time.
func ServerLock(guild store.ID) store.Place { return store.Place{Guild: guild} }

// Erase finishes an erasure that the store has begun. It returns what that calls for in the channels of fights, even with an error.
func (p *Pipeline) Erase(ctx context.Context, e store.Erasure) (news []msg.Response, err error) {
	db := p.Config.Store
	err = p.Locks.Hold(ctx, ServerLock(e.Guild), func() error {
		if begun, err := db.Erasing(ctx, e); err != nil {
			return err
		} else if !begun {
			p.erasing.Delete(e)
			return nil
		}
		p.ExpectErasure(e)
		err := p.awaitActions(ctx, e.Guild)
		if err == nil && e.Member == "" {
			news, err = p.eraseServer(ctx, e.Guild)
		} else if err == nil {
			news, err = p.eraseMember(ctx, e)
		}
		if err != nil {
			return err
		} else if err := db.EndErasure(ctx, e); err != nil {
			return err
		}
		p.erasing.Delete(e)
		return nil
	})
	return news, err
}

// awaitActions returns once the changes that a server has under way are committed.
func (p *Pipeline) awaitActions(ctx context.Context, guild store.ID) error {
	for _, place := range p.Locks.InUse() {
		if place.Guild != guild {
			continue
		}
		if place == ServerLock(guild) {
			continue
		} else if err := p.Locks.Hold(ctx, place, func() error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

// eraseServer asks for each tracker once more, which deletes the record of one that was being drawn meanwhile.
func (p *Pipeline) eraseServer(ctx context.Context, guild store.ID) (news []msg.Response, _ error) {
	fights, err := p.Config.Store.AllFights(ctx, guild)
	if err != nil {
		return nil, err
	}
	for _, ref := range lists.Only(fights, func(ref store.FightRef) bool { return ref.Place.Channel != 0 }) {
		news = append(news, msg.Response{Changed: ref})
	}
	return news, p.Config.Store.EraseServer(ctx, guild)
}

func (p *Pipeline) eraseMember(ctx context.Context, e store.Erasure) (news []msg.Response, _ error) {
	db := p.Config.Store
	if err := db.EraseOwned(ctx, e.Guild, e.Member); err != nil {
		return nil, err
	}
	// A GM's action that read the party before then may be copying the member from it, into a new fight or a check.
	if err := p.awaitActions(ctx, e.Guild); err != nil {
		return nil, err
	} else if err := db.EraseOwned(ctx, e.Guild, e.Member); err != nil {
		return nil, err
	}
	fights, err := db.AllFights(ctx, e.Guild)
	if err != nil {
		return nil, err
	}
	// Those that can still change come last, so that their news is fresh.
	for _, ref := range lists.First(fights, func(ref store.FightRef) bool { return ref.Place.Channel == 0 }) {
		c := p.newJob(ctx, "erasure", ref.Place)
		resp, err := c.Survive(func() (msg.Response, error) { return c.eraseFromFight(ref, e.Member) })
		if err != nil {
			return news, fmt.Errorf("fight %d: %w", ref.ID, err)
		} else if resp.Changed.ID != 0 {
			news = append(news, resp)
		}
	}
	return news, nil
}

func (c *Call) eraseFromFight(ref store.FightRef, user state.UserID) (resp msg.Response, err error) {
	db := c.Config.Store
	if named, err := db.MayName(c.WaitCtx, ref, user); !named {
		return resp, err
	} else if err := db.EraseFromLog(c.WaitCtx, ref, user); err != nil {
		return resp, err
	} else if ref.Place.Channel == 0 {
		return resp, db.EraseFromFight(c.Ctx, ref, user, func(*store.Change) error { return nil })
	}
	if e, _ := db.Fight(c.Ctx, ref.Place); e != nil {
		_, _ = c.SystemOf(e) // so that it is not compiled under the lock
	}
	err = c.Locks.Hold(c.WaitCtx, ref.Place, func() error {
		var out *play.Outcome
		var post store.ID
		err := db.EraseFromFight(c.Ctx, ref, user, func(change *store.Change) (err error) {
			out, err = c.announceErasure(change, user)
			if out != nil {
				post = store.NewID(c.Config.Now())
				change.After, change.Resolution, change.Post = out.Encounter, out.Resolution, post
			}
			return err
		})
		resp.Changed = ref
		if err == nil && out != nil {
			resp = c.answer(out, post, nil)
		}
		return err
	})
	return resp, err
}

// announceErasure tells a table who plays on. It gives nil if there is nothing to tell, or this build cannot play the fight.
func (c *Call) announceErasure(change *store.Change, user state.UserID) (*play.Outcome, error) {
	erased, matters := actions.ErasureOf(change.Before, user)
	sys, _ := c.SystemOf(change.After)
	if !matters || sys == nil {
		return nil, nil
	}
	e, err := c.WithPartyGMs(change.After)
	if err != nil {
		return nil, err
	}
	out, err := play.Resolve(sys, e, "", erased, c.Config.Dice, c.Config.Now())
	if err == nil && change.Before.Deadline() == 0 { // as in a channel where the bot cannot post
		out.Table.Clock.Stop()
	}
	return out, err
}

// ErrErased says that a fight is gone, with all else of its server's.
var ErrErased = errors.New("the fight has been erased")
