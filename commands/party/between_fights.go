package party

import (
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file carries out the deeds that work between fights, on the party's sheets.

// VerbBetween is how a verb's command runs in a party's channel with no fight open.
func VerbBetween(verb state.VerbName) *slash.BetweenCommand {
	return &slash.BetweenCommand{
		Run:     func(c *pipeline.Call) (msg.Response, error) { return ActBetween(c, slash.TypedDeed(verb, c.Options)) },
		Suggest: func(c *pipeline.Call) ([]string, error) { return suggestForVerb(c, verb) },
	}
}

// gather reads the party as combatants.
func gather(c *pipeline.Call, settings store.Settings) (pipeline.Party, *rules.Fight, error) {
	p, err := c.Party()
	if err != nil {
		return p, nil, err
	} else if p.Playable() == nil {
		return p, nil, p.ErrEmpty()
	}
	f, err := downtime.Gather(p.Sys, p.Playable(), p.GMs, p.Sys.Switches(settings.Rules))
	return p, f, err
}

// commitBetween commits a change whose notice is its answer, unless a fight has opened meanwhile.
func commitBetween(c *pipeline.Call, prepare func() (store.Change, error)) (msg.Response, error) {
	return c.Commit(func() (store.Change, error) {
		if e, err := c.OpenFight(); err != nil {
			return store.Change{}, err
		} else if e != nil {
			return store.Change{}, rules.Refuse("A fight has just been opened here, so nothing was done.")
		}
		return prepare()
	}, func(change store.Change) msg.Response { return msg.Response{Marks: pipeline.MarksOf(change.Marks)} })
}

// tellOtherParties announces a change to the others that hold its sheets, and returns what it means to this one.
func tellOtherParties(c *pipeline.Call, change *store.Change, p pipeline.Party) (own []string, _ error) {
	all, err := c.NewsOf(change, p.Sys, p.Sheets)
	for _, n := range all {
		if n.Party.ID == p.ID {
			own = n.Lines
		} else {
			c.NotifyElsewhere(change, n)
		}
	}
	return own, err
}

// ActBetween resolves an action on the party's sheets, and commits it.
func ActBetween(c *pipeline.Call, action play.Action) (msg.Response, error) {
	settings, err := c.Settings()
	if err != nil {
		return msg.Response{}, err
	}
	var game state.SystemID
	var doer state.SheetRef
	resp, err := commitBetween(c, func() (change store.Change, _ error) {
		p, f, err := gather(c, settings)
		if err != nil {
			return change, err
		}
		r, err := downtime.Resolve(f, c.Member.ID, action, c.Config.Dice)
		if err != nil {
			return change, err
		}
		// The sheets that were read are the ones amended, so the commit fails if any has been written since.
		change.Sheets, _, err = pipeline.Amend(p.Sys, p.Sheets, r)
		if err != nil {
			return change, err
		}
		game, doer = p.System, r.Portrait
		title, body := view.ResolutionText(r)
		c.Notify(&change, c.Place, title, body)
		deed := state.PartyDeed{ID: uint64(c.ID), Channel: uint64(c.Place.Channel), Post: uint64(change.Notices[0].Post)}
		p.Deeds = downtime.Record(p.Deeds, p.Sys, deed, r, pipeline.SheetFinder(change.Sheets))
		change.Parties = []store.Party{p.Party}
		_, err = tellOtherParties(c, &change, p)
		return change, err
	})
	if resp.Post != nil { // a notice keeps only its text, so one that is delayed has no portrait
		c.AddPortrait(&resp.Post.Message, game, doer)
	}
	return resp, err
}

// TargetsAndPools suggests what the GM's healing and damage take.
var TargetsAndPools = suggest.InParty(func(c *pipeline.Call, p pipeline.Party) []string {
	if p.Sys == nil || !p.IsGM(c.Member.ID) {
		return nil
	} else if c.Focus == suggest.PoolOption.Name {
		return lists.Each(p.Sys.Pools(), func(pool sheet.Field) string { return string(pool.Name) })
	}
	return append(lists.Each(p.Sheets, pipeline.RecordName), string(state.PartySide))
})

// suggestForVerb suggests members of the party, or what the actor has that works between fights.
func suggestForVerb(c *pipeline.Call, verb state.VerbName) ([]string, error) {
	p, f, err := gather(c, store.Settings{})
	if err != nil {
		return nil, err
	}
	actor := f.Actor(c.Member.ID, c.Options[msg.AsOption])
	switch {
	case c.Focus == msg.AsOption:
		return lists.Each(p.OpenTo(c.Member.ID), pipeline.RecordName), nil
	case c.Focus == string(rules.Target):
		return lists.Each(f.State.Combatants, suggest.NameOf), nil
	case actor == nil || p.Sys.Verb(verb) == nil:
		return nil, nil
	}
	param := rules.FindParam(p.Sys.Verb(verb).Params, state.ParamName(c.Focus))
	if param == nil {
		return nil, nil
	}
	return append(lists.Each(lists.Only(actor.EntriesOf(param.Entries...), func(e sheet.Entry) bool { return downtime.LastsBetweenFights(p.Sys, e) }), suggest.EntryName), param.Choices...), nil
}
