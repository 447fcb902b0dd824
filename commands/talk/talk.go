package talk

import (
	"errors"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file is the way of /say and /check, which work in a fight and between two.

// A setting is where the caller speaks or rolls.
type setting struct {
	*pipeline.Call
	sys   *rules.System
	fight *rules.Fight   // nil between fights
	party pipeline.Party // which may not exist
	gm    bool           // the caller runs the open fight; or else the party, or with none the last fight
}

// settingOf looks at the channel. It may ask Discord, so it is not called under the lock.
func settingOf(c *pipeline.Call) (st setting, err error) {
	st.Call = c
	st.party, err = c.Party()
	if errors.Is(err, pipeline.ErrNoParty) || errors.Is(err, pipeline.ErrDamagedParty) {
		st.party = pipeline.Party{}
	} else if err != nil {
		return st, err
	}
	f, err := c.Fight(pipeline.Anyone)
	switch {
	case err == nil && !f.Ended:
		st.sys, st.fight, st.gm = f.System, f, f.Table.IsGM(c.Member.ID)
		return st, nil
	case err != nil && !errors.Is(err, pipeline.ErrNoFight) && !errors.Is(err, store.ErrDamaged):
		return st, err
	}
	st.gm = st.party.IsGM(c.Member.ID) || !st.party.Exists() && err == nil && f.Table.IsGM(c.Member.ID)
	st.sys, err = c.Game()
	return st, err
}

// talk carries out speech or a check: into the log of the open fight, or else straight to the channel.
// decide runs under the lock, and sees the fight as it then stands.
func (st setting) talk(decide func(setting) (play.Action, error)) (msg.Response, error) {
	c := st.Call
	if st.fight == nil {
		var out *play.Outcome
		return c.Commit(func() (change store.Change, _ error) {
			action, err := decide(st)
			if err == nil {
				out, err = downtime.Talk(st.sys, c.Member.ID, action, c.Config.Dice, c.Config.Now())
			}
			// A notice keeps only its text, which would make a request for a check one with no button.
			change.Check = c.Asked
			if err == nil && rules.Shows(out.Resolution, out.Public()) && out.Resolution.Asks == 0 {
				title, body := view.ResolutionText(out.Resolution)
				c.Notify(&change, c.Place, title, body)
			}
			return change, err
		}, func(change store.Change) msg.Response { return answerBetweenFights(c, out, change.Notices) })
	}
	return c.Play(pipeline.Anyone, func(_ *pipeline.Call, e *state.Encounter, sys *rules.System) (_ play.Action, err error) {
		if e.ID != st.fight.ID {
			return nil, play.ErrEnded
		}
		st.fight, err = sys.Read(e)
		if err != nil {
			return nil, err
		}
		return decide(st)
	})
}

func answerBetweenFights(c *pipeline.Call, out *play.Outcome, kept []store.Unsent) msg.Response {
	if !rules.Shows(out.Resolution, out.Public()) {
		return msg.Response{Reply: c.DrawOwnSecret(out)}
	}
	lead, m := c.Draw(out.Fight, out.Resolution, out.Public(), false, pipeline.MaxPostMessages)
	if kept != nil {
		post := pipeline.NoticePost(kept[0])
		post.Lead, post.Message = lead, *m
		return msg.Response{Post: post}
	}
	m.Public = true
	return msg.Response{Reply: m, Lead: lead}
}
