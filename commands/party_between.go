package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

// This file carries out the deeds that work between fights, on the party's sheets.

// betweenFights reports whether a command is one of those, and the channel has a party and no open fight.
func (c *call) betweenFights(cmd *command) (bool, error) {
	if cmd.between == "" {
		return false, nil
	} else if e, err := c.openFight(); e != nil || err != nil {
		return false, err
	}
	_, err := c.party()
	if errors.Is(err, errNoParty) {
		return false, nil
	}
	return err == nil, err
}

// gather reads the party as combatants.
func (c *call) gather(settings store.Settings) (party, *rules.Fight, error) {
	p, err := c.party()
	if err != nil {
		return p, nil, err
	} else if p.members() == nil {
		return p, nil, p.errEmpty()
	}
	f, err := p.sys.Gather(p.members(), p.GMs, settings.Rules[p.System])
	return p, f, err
}

func (c *call) actBetween(verb rules.VerbName) (Response, error) {
	settings, err := c.settings()
	if err != nil {
		return Response{}, err
	}
	var game rules.SystemID
	var doer rules.SheetRef
	resp, err := c.commit(func() (change store.Change, _ error) {
		if e, err := c.openFight(); err != nil {
			return change, err
		} else if e != nil {
			return change, rules.Refuse("A fight has just been opened here, so nothing was done.")
		}
		p, f, err := c.gather(settings)
		if err != nil {
			return change, err
		}
		r, err := f.Between(c.Member.ID, actOf(verb, c.Options), c.config.Dice)
		if err != nil {
			return change, err
		}
		// The sheets that were read are the ones amended, so the commit fails if any has been written since.
		change.Consulted = []store.Party{p.Party}
		if change.Sheets, _, err = amend(p.sys, p.sheets, r); err != nil {
			return change, err
		}
		game, doer = p.System, r.Portrait
		title, body := r.Text()
		c.notify(&change, c.Place, title, body)
		all, err := c.newsOf(&change, p.sys, p.sheets)
		for _, n := range only(all, func(n news) bool { return n.party.ID != p.ID }) {
			c.notifyElsewhere(&change, n)
		}
		return change, err
	}, func(store.Change) Response { return Response{} })
	if resp.Post != nil { // a notice keeps only its text, so one that is delayed has no portrait
		c.addPortrait(&resp.Post.Message, game, doer)
	}
	return resp, err
}

// suggestBetween suggests members of the party, or what the actor has that works between fights.
func (c *call) suggestBetween(verb rules.VerbName) ([]string, error) {
	p, f, err := c.gather(store.Settings{})
	if err != nil {
		return nil, err
	}
	actor := f.Actor(c.Member.ID, c.Options[asOption])
	switch {
	case c.Focus == asOption:
		return each(p.openTo(c.Member.ID), recordName), nil
	case c.Focus == string(rules.Target):
		return each(f.State.Combatants, nameOf), nil
	case actor == nil || p.sys.Verb(verb) == nil:
		return nil, nil
	}
	param := rules.FindParam(p.sys.Verb(verb).Params, rules.ParamName(c.Focus))
	if param == nil {
		return nil, nil
	}
	return append(each(only(actor.EntriesOf(param.Entries...), rules.HealsBetweenFights), entryName), param.Choices...), nil
}
