package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

// This file carries out the deeds that work between fights, on the party's sheets.

// A betweenCommand is what a command does where there is a party and no open fight.
type betweenCommand struct {
	run     func(*call) (Response, error)
	suggest suggester
}

func verbBetween(verb rules.VerbName) *betweenCommand {
	return &betweenCommand{
		run:     func(c *call) (Response, error) { return c.actBetween(actOf(verb, c.Options)) },
		suggest: func(c *call) ([]string, error) { return c.suggestForVerb(verb) },
	}
}

// betweenFights reports whether a command is one of those, and the channel has a party and no open fight.
func (c *call) betweenFights(cmd *command) (bool, error) {
	if cmd.between == nil {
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

// commitBetween commits a change whose notice is its answer, unless a fight has opened meanwhile.
func (c *call) commitBetween(prepare func() (store.Change, error)) (Response, error) {
	return c.commit(func() (store.Change, error) {
		if e, err := c.openFight(); err != nil {
			return store.Change{}, err
		} else if e != nil {
			return store.Change{}, rules.Refuse("A fight has just been opened here, so nothing was done.")
		}
		return prepare()
	}, func(store.Change) Response { return Response{} })
}

// tellOtherParties announces a change to the others that hold its sheets, and returns what it means to this one.
func (c *call) tellOtherParties(change *store.Change, p party) (own []string, _ error) {
	all, err := c.newsOf(change, p.sys, p.sheets)
	for _, n := range all {
		if n.party.ID == p.ID {
			own = n.lines
		} else {
			c.notifyElsewhere(change, n)
		}
	}
	return own, err
}

func (c *call) actBetween(action rules.Action) (Response, error) {
	settings, err := c.settings()
	if err != nil {
		return Response{}, err
	}
	var game rules.SystemID
	var doer rules.SheetRef
	resp, err := c.commitBetween(func() (change store.Change, _ error) {
		p, f, err := c.gather(settings)
		if err != nil {
			return change, err
		}
		r, err := f.Between(c.Member.ID, action, c.config.Dice)
		if err != nil {
			return change, err
		}
		// The sheets that were read are the ones amended, so the commit fails if any has been written since.
		if change.Sheets, _, err = amend(p.sys, p.sheets, r); err != nil {
			return change, err
		}
		p.Deeds = p.Deeds.Took(p.sys, uint64(c.ID), r, sheetFinder(change.Sheets))
		change.Parties = []store.Party{p.Party}
		game, doer = p.System, r.Portrait
		title, body := r.Text()
		c.notify(&change, c.Place, title, body)
		_, err = c.tellOtherParties(&change, p)
		return change, err
	})
	if resp.Post != nil { // a notice keeps only its text, so one that is delayed has no portrait
		c.addPortrait(&resp.Post.Message, game, doer)
	}
	return resp, err
}

// targetsAndPools suggests what the GM's healing and damage take.
var targetsAndPools = inParty(func(c *call, p party) []string {
	if p.sys == nil || !p.IsGM(c.Member.ID) {
		return nil
	} else if c.Focus == poolOption.name {
		return each(p.sys.Pools(), func(pool rules.Field) string { return string(pool.Name) })
	}
	return append(each(p.sheets, recordName), string(rules.Party))
})

func (c *call) suggestBetween(cmd *betweenCommand) ([]string, error) { return cmd.suggest(c) }

// suggestForVerb suggests members of the party, or what the actor has that works between fights.
func (c *call) suggestForVerb(verb rules.VerbName) ([]string, error) {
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
