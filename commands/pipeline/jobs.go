package pipeline

import (
	"cmp"
	"context"
	"errors"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file holds what the bot asks for with no member behind it.

func (p *Pipeline) newJob(ctx context.Context, job string, place store.Place) *Call {
	return p.NewCall(ctx, msg.Request{Name: job, Place: place})
}

var errStale = errors.New("the fight no longer has this deadline")

// Tick fires a deadline as an ordinary action. One that is stale, or can never be met, is dropped.
func (p *Pipeline) Tick(ctx context.Context, d store.Deadline) (msg.Response, error) {
	c := p.newJob(ctx, "deadline", d.Place)
	var refusal *refusal.Refusal
	resp, err := c.Survive(func() (msg.Response, error) {
		return c.Resolve(func() (*state.Encounter, *play.Outcome, error) {
			e, sys, err := c.load(Anyone)
			if err != nil {
				return nil, nil, err
			} else if e.Deadline() != d.Due {
				return nil, nil, errStale
			}
			out, err := play.Resolve(sys, e, "", play.Tick{}, p.Config.Dice, p.Config.Now())
			if errors.As(err, &refusal) { // there is nobody to tell that an entered die does not fit
				out, err = play.Resolve(sys, e, "", play.Tick{Fresh: true}, p.Config.Dice, p.Config.Now())
			}
			return e, out, err
		})
	})
	switch {
	case errors.Is(err, errStale) || errors.Is(err, ErrNoFight):
		return resp, p.Config.Store.DropDeadline(c.Ctx, d)
	case errors.As(err, &refusal) || errors.Is(err, store.ErrDamaged):
		return resp, errors.Join(err, p.Config.Store.DropDeadline(c.Ctx, d))
	}
	return resp, err
}

// A Tracker is a fight's pinned message as it should now stand.
type Tracker struct {
	msg.Message
	Revision uint64
	Ended    bool
}

// Tracker draws a fight's tracker.
func (p *Pipeline) Tracker(ctx context.Context, ref store.FightRef) (t Tracker, err error) {
	c := p.newJob(ctx, "tracker", ref.Place)
	_, err = c.Survive(func() (msg.Response, error) {
		f, err := c.FightByID(ref.ID)
		if err == nil {
			t = Tracker{Message: *msg.CardMessage(view.Tracker(f)), Revision: f.Revision, Ended: f.Ended}
		}
		return msg.Response{}, err
	})
	return t, err
}

// Redraw makes a post again from the log, marked as delayed. It gives nil for one that an undo has withheld, or that is erased.
func (p *Pipeline) Redraw(ctx context.Context, u store.Unsent) (*msg.Post, error) {
	if u.Fight == 0 {
		if _, kept, err := p.Config.Store.UnsentPost(ctx, u.Post); !kept {
			return nil, err
		}
		return NoticePost(u), nil
	}
	c := p.newJob(ctx, "delayed post", u.Place)
	resp, err := c.Survive(func() (msg.Response, error) {
		f, err := c.FightByID(u.Fight)
		if err != nil {
			return msg.Response{}, err
		}
		entry, err := p.Config.Store.LogEntry(c.Ctx, u.Place.Guild, u.Fight, u.Number)
		if err != nil {
			return msg.Response{}, err
		}
		withheld, rewound, err := c.sinceThen(f, entry.Resolution)
		if err != nil || withheld {
			return msg.Response{}, err
		}
		post := c.post(f, entry.Resolution, u.Post, !rewound && u.Number >= f.Table.History.Current())
		post.Content = "🕓 *This message was delayed.*\n" + post.Content
		return msg.Response{Post: post}, nil
	})
	if errors.Is(err, ErrErased) {
		return nil, nil
	}
	return resp.Post, err
}

// FightByID opens one of the channel's fights, which is nearly always its latest.
func (c *Call) FightByID(id state.FightID) (*rules.Fight, error) {
	if f, err := c.Fight(Anyone); err == nil && f.ID == id || err != nil && !errors.Is(err, ErrNoFight) {
		return f, err
	} else if kept, err := c.Config.Store.HasFight(c.Ctx, store.FightRef{Place: c.Place, ID: id}); !kept {
		return nil, cmp.Or(err, ErrErased)
	}
	return c.StoredFight(id)
}

// StoredFight opens any of the server's fights, to be read.
func (c *Call) StoredFight(id state.FightID) (*rules.Fight, error) {
	e, err := c.Config.Store.FightByID(c.Ctx, c.Place.Guild, id)
	if err == nil {
		e, err = c.WithPartyGMs(e)
	}
	if err != nil {
		return nil, err
	}
	sys, err := c.SystemOf(e)
	if err != nil {
		return nil, err
	}
	return sys.Read(e)
}
