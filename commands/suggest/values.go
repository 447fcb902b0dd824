package suggest

import (
	"cmp"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

var (
	Spans = fixed("off", "1h", "6h", "12h", "24h", "2d", "3d", "7d")
	Zones = fixed("UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
		"Europe/London", "Europe/Berlin", "Europe/Helsinki", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore",
		"Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland")
)

var (
	OwnSheets = InSheets(func(_ *pipeline.Call, _ *rules.System, own []store.SheetRecord) []string {
		return pipeline.CharacterNames(own)
	})
	HeroesFirst = InSheets(func(c *pipeline.Call, sys *rules.System, own []store.SheetRecord) []string {
		return pipeline.CharacterNames(own, sys.Heroes, templatesAt(sys, c.Options[c.Focus]), sys.Foes)
	})
	FoesFirst = InSheets(func(_ *pipeline.Call, sys *rules.System, own []store.SheetRecord) []string {
		return pipeline.CharacterNames(own, sys.Foes, sys.Heroes)
	})
	EntryNames = InSheets(func(c *pipeline.Call, _ *rules.System, own []store.SheetRecord) []string {
		r, _ := c.ReadSheet(pipeline.PickSheet(own, c.Options["character"]))
		return lists.Each(r.Entries, EntryName)
	})
)

// templatesAt names the ready heroes at the level that is being typed, or else the first.
func templatesAt(sys *rules.System, typed string) []sheet.Character {
	level := cmp.Or(typed[len(strings.TrimRight(typed, "0123456789")):], "1")
	return lists.Each(sys.Templates, func(t rules.Template) sheet.Character { return sheet.Character{Name: t.Name + " " + level} })
}

// Joiners puts last the characters that the caller has in the fight already.
func Joiners(c *pipeline.Call) ([]string, error) {
	names, err := HeroesFirst(c)
	if f, err := c.Fight(pipeline.Anyone); err == nil && !f.Ended {
		playing := lists.Each(f.Of(c.Member.ID, f.State.Combatants), func(c *state.Combatant) string { return c.Sheet.Name })
		names = lists.First(names, func(name string) bool { return !slices.Contains(playing, name) })
	}
	return names, err
}

var (
	AnyCombatants = combatants(func(*state.Combatant) bool { return true })
	StandingFirst = combatants(standing)
	AbleFirst     = combatants((*state.Combatant).Able)
	SecretFirst   = combatants(func(c *state.Combatant) bool { return c.Secret })
	KnownFirst    = combatants(func(c *state.Combatant) bool { return !c.Secret })
	MarkedFirst   = combatants(func(c *state.Combatant) bool { return state.Marks(c) != nil })

	UpCombatants  = InFight(func(_ *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string { return withGroups(f.Up()) })
	OwnCombatants = InFight(func(c *pipeline.Call, f *rules.Fight, all []*state.Combatant) []string {
		if !f.Table.IsGM(c.Member.ID) {
			all = f.Of(c.Member.ID, all)
		}
		awaited := f.Awaited()
		return withGroups(lists.First(lists.First(all, (*state.Combatant).Able), func(c *state.Combatant) bool { return slices.Contains(awaited, c) }))
	})

	Sides = InFight(func(_ *pipeline.Call, _ *rules.Fight, all []*state.Combatant) []string {
		return append(lists.Each(all, func(c *state.Combatant) string { return string(c.Side) }), string(state.PartySide), string(state.Foes))
	})
	Ambushes = InFight(func(_ *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string {
		return append(lists.Words(f.Sides()), "both")
	})
	pools = InFight(func(_ *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string {
		return lists.Each(f.System.Pools(), func(pool sheet.Field) string { return string(pool.Name) })
	})
	Conditions = InFight(func(_ *pipeline.Call, f *rules.Fight, all []*state.Combatant) []string {
		return append(lists.Words(f.System.Conditions), state.Marks(all...)...)
	})
	Marks = InFight(func(c *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string {
		return state.Marks(f.Named(f.Viewer(c.Member.ID), c.Options["target"])...)
	})
)

// combatants suggests everyone, those whom the command is likely meant for first.
func combatants(likely func(*state.Combatant) bool) slash.Suggester {
	return InFight(func(_ *pipeline.Call, _ *rules.Fight, all []*state.Combatant) []string {
		return withGroups(lists.First(all, likely))
	})
}

// withGroups lists names, and then groups early enough that a long fight does not crowd them out.
func withGroups(all []*state.Combatant) []string {
	names, groups := lists.Each(all, NameOf), rules.Groups(all)
	return slices.Insert(names, min(len(names), max(maxChoices-len(groups), maxChoices/2)), groups...)
}

// withSelectors adds words such as weakest, early enough that a long fight does not crowd them out.
func withSelectors(values []string) []string {
	return slices.Insert(values, min(len(values), maxChoices-len(rules.Selectors)), lists.Words(rules.Selectors)...)
}

// OrSelected suggests for those of the GM's tools that may well strike whomever.
func OrSelected(suggest slash.Suggester) slash.Suggester {
	return func(c *pipeline.Call) ([]string, error) {
		values, err := suggest(c)
		return append(values, string(rules.Weakest), string(rules.Strongest), string(rules.Random)), err
	}
}

// ParamValues suggests for an option that a game declares, with the values that would be accepted now first.
func ParamValues(params func(*rules.System) []rules.Param) slash.Suggester {
	return InFight(func(c *pipeline.Call, f *rules.Fight, all []*state.Combatant) []string {
		verb := f.System.Verb(state.VerbName(strings.TrimPrefix(c.Name, "gm ")))
		if verb == nil && c.Name != slash.OrdersCommand {
			return nil
		}
		p := rules.FindParam(params(f.System), state.ParamName(c.Focus))
		if p == nil {
			return nil
		}
		actor := f.Actor(c.Member.ID, c.Options[msg.AsOption])
		all = enemiesFirst(all, actor)
		if p.Friends && actor != nil {
			all = lists.First(all, func(c *state.Combatant) bool { return c.Side == actor.Side && c != actor })
		}
		values := candidates(p, actor, all)
		switch {
		case verb != nil && p.Name == rules.ChoiceOption && values == nil:
			values = f.ChoicesFor(actor, verb, slash.Args(c.Options))
			if verb.Name != rules.Attack && rules.FindParam(verb.Params, rules.At) != nil { // a power's riders can be chosen too
				values = slices.Concat(values, f.Riders(actor, verb.Name))
			}
			return values
		case verb != nil && p.Name == rules.AddOption && actor != nil:
			return legalFirst(f, actor, verb, p.Name, slash.Args(c.Options), f.Riders(actor, verb.Name))
		case verb == nil || p.Name == rules.To: // finding each path would take too long
		case verb.When == rules.ByGM: // a ruling is nobody's legal action
			act := slash.TypedDeed(verb.Name, c.Options)
			return lists.First(values, func(value string) bool { act.Args[p.Name] = value; return play.DryRun(f, c.Member.ID, act) == nil })
		case actor != nil && p.Name == rules.Target:
			return withSelectors(legalFirst(f, actor, verb, p.Name, slash.Args(c.Options), values))
		case actor != nil:
			return legalFirst(f, actor, verb, p.Name, slash.Args(c.Options), values)
		}
		return values
	})
}

func candidates(p *rules.Param, actor *state.Combatant, all []*state.Combatant) []string {
	values := p.Choices
	switch {
	case p.Many:
		values = withGroups(all)
	case p.Name == rules.To:
		values = lists.Each(lists.Only(all, func(c *state.Combatant) bool { return c != actor }), NameOf)
	case p.Who:
		values = lists.Each(all, NameOf)
	case p.Entries != nil && actor != nil:
		values = lists.Each(actor.EntriesOf(p.Entries...), EntryName)
	}
	return slices.Concat(values, p.Hints)
}

// enemiesFirst orders targets as an attacker would want them: the standing, and of those the other sides.
func enemiesFirst(all []*state.Combatant, actor *state.Combatant) []*state.Combatant {
	return lists.First(lists.First(all, func(c *state.Combatant) bool { return actor == nil || c.Side != actor.Side }), standing)
}

func standing(c *state.Combatant) bool { return !c.Down }

// NameOf is a combatant's name, for lists and matching.
func NameOf(c *state.Combatant) string { return c.Name }

// EntryName is an entry's name, for lists and matching.
func EntryName(e sheet.Entry) string { return e.Name }

// InParty is a suggester that reads the channel's party.
func InParty(list func(*pipeline.Call, pipeline.Party) []string) slash.Suggester {
	return func(c *pipeline.Call) ([]string, error) {
		p, err := c.Party()
		if err != nil {
			return nil, err
		}
		return list(c, p), nil
	}
}

// PoolOption asks which pool, and suggests the game's.
var PoolOption = slash.Text("pool", "Which pool; hp if left out, in a game that has it").Suggesting(pools)
