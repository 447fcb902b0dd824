package commands

import (
	"cmp"
	"context"
	"errors"

	"riposte/rules"
	"riposte/store"
)

// This file holds what the bot asks for with no member behind it.

func (r *Referee) unasked(ctx context.Context, job string, place store.Place) *call {
	return &call{Request: Request{Name: job, Place: place}, Referee: r, patience: ctx, ctx: context.WithoutCancel(ctx)}
}

var errStale = errors.New("the fight no longer has this deadline")

// Tick fires a deadline as an ordinary action. One that is stale, or can never be met, is dropped.
func (r *Referee) Tick(ctx context.Context, d store.Deadline) (Response, error) {
	c := r.unasked(ctx, "deadline", d.Place)
	var refusal *rules.Refusal
	resp, err := c.survive(func() (Response, error) {
		return c.resolve(func() (*rules.Encounter, *rules.Outcome, error) {
			e, sys, err := c.load(anyone)
			if err != nil {
				return nil, nil, err
			} else if e.Deadline() != d.Due {
				return nil, nil, errStale
			}
			out, err := sys.Resolve(e, "", rules.Tick{}, r.config.Dice, r.config.Now())
			if errors.As(err, &refusal) { // there is nobody to tell that an entered die does not fit
				out, err = sys.Resolve(e, "", rules.Tick{Fresh: true}, r.config.Dice, r.config.Now())
			}
			return e, out, err
		})
	})
	switch {
	case errors.Is(err, errStale) || errors.Is(err, errNoFight):
		return resp, r.config.Store.DropDeadline(c.ctx, d)
	case errors.As(err, &refusal) || errors.Is(err, store.ErrDamaged):
		return resp, errors.Join(err, r.config.Store.DropDeadline(c.ctx, d))
	}
	return resp, err
}

// A Tracker is a fight's pinned message as it should now stand.
type Tracker struct {
	Message
	Revision uint64
	Ended    bool
}

// Tracker draws a fight's tracker.
func (r *Referee) Tracker(ctx context.Context, ref store.FightRef) (t Tracker, err error) {
	c := r.unasked(ctx, "tracker", ref.Place)
	_, err = c.survive(func() (Response, error) {
		f, err := c.fightByID(ref.ID)
		if err == nil {
			t = Tracker{Message: *cardMessage(f.Tracker()), Revision: f.Revision, Ended: f.Ended}
		}
		return Response{}, err
	})
	return t, err
}

// Redraw makes a post again from the log, marked as delayed. It gives nil for one that an undo has withheld, or that is erased.
func (r *Referee) Redraw(ctx context.Context, u store.Unsent) (*Post, error) {
	if u.Fight == 0 {
		if _, kept, err := r.config.Store.UnsentPost(ctx, u.Post); !kept {
			return nil, err
		}
		return noticePost(u), nil
	}
	c := r.unasked(ctx, "delayed post", u.Place)
	resp, err := c.survive(func() (Response, error) {
		f, err := c.fightByID(u.Fight)
		if err != nil {
			return Response{}, err
		}
		entry, err := r.config.Store.LogEntry(c.ctx, u.Place.Guild, u.Fight, u.Number)
		if err != nil {
			return Response{}, err
		}
		withheld, rewound, err := c.sinceThen(f, entry.Resolution)
		if err != nil || withheld {
			return Response{}, err
		}
		post := c.post(f, entry.Resolution, u.Post, !rewound && u.Number >= f.Table.History.Current())
		post.Content = "🕓 *This message was delayed.*\n" + post.Content
		return Response{Post: post}, nil
	})
	if errors.Is(err, ErrErased) {
		return nil, nil
	}
	return resp.Post, err
}

// fightByID opens one of the channel's fights, which is nearly always its latest.
func (c *call) fightByID(id rules.FightID) (*rules.Fight, error) {
	if f, err := c.fight(anyone); err == nil && f.ID == id || err != nil && !errors.Is(err, errNoFight) {
		return f, err
	} else if kept, err := c.config.Store.HasFight(c.ctx, store.FightRef{Place: c.Place, ID: id}); !kept {
		return nil, cmp.Or(err, ErrErased)
	}
	return c.storedFight(id)
}

// storedFight opens any of the server's fights, to be read.
func (c *call) storedFight(id rules.FightID) (*rules.Fight, error) {
	e, err := c.config.Store.FightByID(c.ctx, c.Place.Guild, id)
	if err == nil {
		e, err = c.withPartyGMs(e)
	}
	if err != nil {
		return nil, err
	}
	sys, err := c.system(e.SystemID)
	if err != nil {
		return nil, err
	}
	return sys.Read(e)
}
