package commands

import (
	"context"
	"errors"
	"fmt"

	"riposte/rules"
	"riposte/store"
)

// An erasure takes many commits. It is stored first, so that it is finished after a crash. Meanwhile whoever is being
// erased is refused, and each fight is rewritten under its channel's lock, so that no action brings anything back.

// ExpectErasure refuses the commands of whoever an erasure is of, until Erase has finished it.
func (r *Referee) ExpectErasure(e store.Erasure) { r.erasing.Store(e, true) }

var (
	errMemberErasing = rules.Refuse("Your data on this server is being erased. Try again in a moment.")
	errServerErasing = rules.Refuse("This server's data is being erased. Try again in a moment.")
)

// notErasing is asked under the channel's lock.
func (c *call) notErasing() error {
	if _, ok := c.erasing.Load(store.Erasure{Guild: c.Place.Guild}); ok && c.Member.ID == "" {
		return errBusy // the bot's own work is tried again, and then finds nothing to do
	} else if ok {
		return errServerErasing
	} else if _, ok := c.erasing.Load(store.Erasure{Guild: c.Place.Guild, Member: c.Member.ID}); ok {
		return errMemberErasing
	}
	return nil
}

// serverLock names the lock that lets a server have one erasure or export at a time.
func serverLock(guild store.ID) store.Place { return store.Place{Guild: guild} }

// Erase finishes an erasure that the store has begun. It returns what that calls for in the channels of fights, even with an error.
func (r *Referee) Erase(ctx context.Context, e store.Erasure) (news []Response, err error) {
	db := r.config.Store
	err = r.locks.hold(ctx, serverLock(e.Guild), func() error {
		if begun, err := db.Erasing(ctx, e); err != nil {
			return err
		} else if !begun {
			r.erasing.Delete(e)
			return nil
		}
		r.ExpectErasure(e)
		err := r.awaitActions(ctx, e.Guild)
		if err == nil && e.Member == "" {
			news, err = r.eraseServer(ctx, e.Guild)
		} else if err == nil {
			news, err = r.eraseMember(ctx, e)
		}
		if err != nil {
			return err
		} else if err := db.EndErasure(ctx, e); err != nil {
			return err
		}
		r.erasing.Delete(e)
		return nil
	})
	return news, err
}

// awaitActions returns once the changes that a server has under way are committed.
func (r *Referee) awaitActions(ctx context.Context, guild store.ID) error {
	for _, place := range r.locks.inUse(guild) {
		if place == serverLock(guild) {
			continue
		} else if err := r.locks.hold(ctx, place, func() error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

// eraseServer asks for each tracker once more, which deletes the record of one that was being drawn meanwhile.
func (r *Referee) eraseServer(ctx context.Context, guild store.ID) (news []Response, _ error) {
	fights, err := r.config.Store.AllFights(ctx, guild)
	if err != nil {
		return nil, err
	}
	for _, ref := range only(fights, func(ref store.FightRef) bool { return ref.Place.Channel != 0 }) {
		news = append(news, Response{Changed: ref})
	}
	return news, r.config.Store.EraseServer(ctx, guild)
}

func (r *Referee) eraseMember(ctx context.Context, e store.Erasure) (news []Response, _ error) {
	db := r.config.Store
	if err := db.EraseOwned(ctx, e.Guild, e.Member); err != nil {
		return nil, err
	}
	// A GM's action that read the party before then may be copying the member from it, into a new fight or a check.
	if err := r.awaitActions(ctx, e.Guild); err != nil {
		return nil, err
	} else if err := db.EraseOwned(ctx, e.Guild, e.Member); err != nil {
		return nil, err
	}
	fights, err := db.AllFights(ctx, e.Guild)
	if err != nil {
		return nil, err
	}
	// Those that can still change come last, so that their news is fresh.
	for _, ref := range first(fights, func(ref store.FightRef) bool { return ref.Place.Channel == 0 }) {
		c := r.unasked(ctx, "erasure", ref.Place)
		resp, err := c.survive(func() (Response, error) { return c.eraseFromFight(ref, e.Member) })
		if err != nil {
			return news, fmt.Errorf("fight %d: %w", ref.ID, err)
		} else if resp.Changed.ID != 0 {
			news = append(news, resp)
		}
	}
	return news, nil
}

func (c *call) eraseFromFight(ref store.FightRef, user rules.UserID) (resp Response, err error) {
	db := c.config.Store
	if named, err := db.MayName(c.patience, ref, user); !named {
		return resp, err
	} else if err := db.EraseFromLog(c.patience, ref, user); err != nil {
		return resp, err
	} else if ref.Place.Channel == 0 {
		return resp, db.EraseFromFight(c.ctx, ref, user, func(*store.Change) error { return nil })
	}
	err = c.locks.hold(c.patience, ref.Place, func() error {
		var out *rules.Outcome
		var post store.ID
		err := db.EraseFromFight(c.ctx, ref, user, func(change *store.Change) (err error) {
			if out, err = c.desert(change, user); out != nil {
				post = store.NewID(c.config.Now())
				change.After, change.Resolution, change.Post = out.Encounter, out.Resolution, post
			}
			return err
		})
		if resp.Changed = ref; err == nil && out != nil {
			resp = c.answer(out, post, nil)
		}
		return err
	})
	return resp, err
}

// desert tells a table who plays on. It gives nil if there is nothing to tell, or this build cannot play the fight.
func (c *call) desert(change *store.Change, user rules.UserID) (*rules.Outcome, error) {
	desertion, matters := change.Before.Desertion(user)
	sys, _ := c.system(change.After.SystemID)
	if !matters || sys == nil {
		return nil, nil
	}
	e, err := c.withPartyGMs(change.After)
	if err != nil {
		return nil, err
	}
	out, err := sys.Resolve(e, "", desertion, c.config.Dice, c.config.Now())
	if err == nil && change.Before.Deadline() == 0 { // as in a channel where the bot cannot post
		out.Table.Clock.Stop()
	}
	return out, err
}

// ErrErased says that a fight is gone, with all else of its server's.
var ErrErased = errors.New("the fight has been erased")
