package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

// This file is the way of /say and /check, which work in a fight and between two.

// A stage is where the caller speaks or rolls.
type stage struct {
	*call
	sys   *rules.System
	fight *rules.Fight // nil between fights
	party party        // which may not exist
	gm    bool         // the caller runs the open fight; or else the party, or with none the last fight
}

// stage looks at the channel. It may ask Discord, so it is not called under the lock.
func (c *call) stage() (st stage, err error) {
	st.call = c
	if st.party, err = c.party(); errors.Is(err, errNoParty) || errors.Is(err, errDamagedParty) {
		st.party = party{}
	} else if err != nil {
		return st, err
	}
	f, err := c.fight(anyone)
	switch {
	case err == nil && !f.Ended:
		st.sys, st.fight, st.gm = f.System, f, f.Table.IsGM(c.Member.ID)
		return st, nil
	case err != nil && !errors.Is(err, errNoFight) && !errors.Is(err, store.ErrDamaged):
		return st, err
	}
	st.gm = st.party.IsGM(c.Member.ID) || !st.party.Exists() && err == nil && f.Table.IsGM(c.Member.ID)
	st.sys, err = c.game()
	return st, err
}

// talk carries out speech or a check: into the log of the open fight, or else straight to the channel.
// decide runs under the lock, and sees the fight as it then stands.
func (st stage) talk(decide func(stage) (rules.Action, error)) (Response, error) {
	c := st.call
	if st.fight == nil {
		var out *rules.Outcome
		return c.commit(func() (change store.Change, _ error) {
			action, err := decide(st)
			if err == nil {
				out, err = st.sys.BetweenFights(c.Member.ID, action, c.config.Dice, c.config.Now())
			}
			// A notice keeps only its text, which would make a request for a check one with no button.
			if change.Check = c.asked; err == nil && out.Resolution.Shows(out.Public()) && out.Resolution.Asks == 0 {
				title, body := out.Resolution.Text()
				c.notify(&change, c.Place, title, body)
			}
			return change, err
		}, func(change store.Change) Response { return c.answerBetweenFights(out, change.Notices) })
	}
	return c.play(anyone, func(_ *call, e *rules.Encounter, sys *rules.System) (_ rules.Action, err error) {
		if e.ID != st.fight.ID {
			return nil, rules.ErrEnded
		} else if st.fight, err = sys.Read(e); err != nil {
			return nil, err
		}
		return decide(st)
	})
}

func (c *call) answerBetweenFights(out *rules.Outcome, kept []store.Unsent) Response {
	if !out.Resolution.Shows(out.Public()) {
		return Response{Reply: c.drawOwnSecret(out)}
	}
	lead, m := c.draw(out.Fight, out.Resolution, out.Public(), false, maxPostMessages)
	if kept != nil {
		post := noticePost(kept[0])
		post.Lead, post.Message = lead, *m
		return Response{Post: post}
	}
	m.Public = true
	return Response{Reply: m, Lead: lead}
}

// drawOwnSecret shows a secret check to whoever rolled it.
func (c *call) drawOwnSecret(out *rules.Outcome) *Message {
	_, m := c.draw(out.Fight, out.Resolution.Unveiled(), out.Viewer(c.Member.ID), false, 1)
	return m
}
