package commands

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

var (
	spans = fixed("off", "1h", "6h", "12h", "24h", "2d", "3d", "7d")
	zones = fixed("UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
		"Europe/London", "Europe/Berlin", "Europe/Helsinki", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore",
		"Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland")
)

var (
	ownSheets   = inSheets(func(_ *call, _ *rules.System, own []store.SheetRecord) []string { return characterNames(own) })
	heroesFirst = inSheets(func(_ *call, sys *rules.System, own []store.SheetRecord) []string {
		return characterNames(own, sys.Heroes, sys.Foes)
	})
	foesFirst = inSheets(func(_ *call, sys *rules.System, own []store.SheetRecord) []string {
		return characterNames(own, sys.Foes, sys.Heroes)
	})
	entryNames = inSheets(func(c *call, _ *rules.System, own []store.SheetRecord) []string {
		r, _ := c.readSheet(pickSheet(own, c.Options["character"]))
		return each(r.Entries, entryName)
	})
)

// joiners puts last the characters that the caller has in the fight already.
func joiners(c *call) ([]string, error) {
	names, err := heroesFirst(c)
	if f, err := c.fight(anyone); err == nil && !f.Ended {
		playing := each(f.Of(c.Member.ID, f.State.Combatants), func(c *rules.Combatant) string { return c.Sheet.Name })
		names = first(names, func(name string) bool { return !slices.Contains(playing, name) })
	}
	return names, err
}

var (
	anyCombatants = combatants(func(*rules.Combatant) bool { return true })
	standingFirst = combatants(standing)
	ableFirst     = combatants((*rules.Combatant).Able)
	secretFirst   = combatants(func(c *rules.Combatant) bool { return c.Secret })
	knownFirst    = combatants(func(c *rules.Combatant) bool { return !c.Secret })
	markedFirst   = combatants(func(c *rules.Combatant) bool { return rules.Marks(c) != nil })

	upCombatants  = inFight(func(_ *call, f *rules.Fight, _ []*rules.Combatant) []string { return withGroups(f.Up()) })
	ownCombatants = inFight(func(c *call, f *rules.Fight, all []*rules.Combatant) []string {
		if !f.Table.IsGM(c.Member.ID) {
			all = f.Of(c.Member.ID, all)
		}
		awaited := f.Awaited()
		return withGroups(first(first(all, (*rules.Combatant).Able), func(c *rules.Combatant) bool { return slices.Contains(awaited, c) }))
	})

	sides = inFight(func(_ *call, _ *rules.Fight, all []*rules.Combatant) []string {
		return append(each(all, func(c *rules.Combatant) string { return string(c.Side) }), string(rules.Party), string(rules.Foes))
	})
	ambushes = inFight(func(_ *call, f *rules.Fight, _ []*rules.Combatant) []string { return append(words(f.Sides()), "both") })
	pools    = inFight(func(_ *call, f *rules.Fight, _ []*rules.Combatant) []string {
		return each(f.System.Pools(), func(pool rules.Field) string { return string(pool.Name) })
	})
	conditions = inFight(func(_ *call, f *rules.Fight, all []*rules.Combatant) []string {
		return append(words(f.System.Conditions), rules.Marks(all...)...)
	})
	marks = inFight(func(c *call, f *rules.Fight, _ []*rules.Combatant) []string {
		return rules.Marks(f.Named(f.Viewer(c.Member.ID), c.Options["target"])...)
	})
)

// combatants suggests everyone, those whom the command is likely meant for first.
func combatants(likely func(*rules.Combatant) bool) suggester {
	return inFight(func(_ *call, _ *rules.Fight, all []*rules.Combatant) []string { return withGroups(first(all, likely)) })
}

// withGroups lists names, and then groups early enough that a long fight does not crowd them out.
func withGroups(all []*rules.Combatant) []string {
	names, groups := each(all, nameOf), rules.Groups(all)
	return slices.Insert(names, min(len(names), max(maxChoices-len(groups), maxChoices/2)), groups...)
}

// withSelectors adds words such as weakest, early enough that a long fight does not crowd them out.
func withSelectors(values []string) []string {
	return slices.Insert(values, min(len(values), maxChoices-len(rules.Selectors)), words(rules.Selectors)...)
}

// orSelected suggests for those of the GM's tools that may well strike whomever.
func orSelected(suggest suggester) suggester {
	return func(c *call) ([]string, error) {
		values, err := suggest(c)
		return append(values, string(rules.Weakest), string(rules.Strongest), string(rules.Random)), err
	}
}

// paramValues suggests for an option that a game declares, with the values that would be accepted now first.
func paramValues(params func(*rules.System) []rules.Param) suggester {
	return inFight(func(c *call, f *rules.Fight, all []*rules.Combatant) []string {
		verb := f.System.Verb(rules.VerbName(strings.TrimPrefix(c.Name, "gm ")))
		if verb == nil && c.Name != ordersCommand {
			return nil
		}
		p := rules.FindParam(params(f.System), rules.ParamName(c.Focus))
		if p == nil {
			return nil
		}
		actor := f.Actor(c.Member.ID, c.Options[asOption])
		all = enemiesFirst(all, actor)
		values := candidates(p, actor, all)
		switch {
		case verb == nil || p.Name == rules.To: // finding each path would take too long
		case verb.When == rules.ByGM: // a ruling is nobody's legal action
			act := actOf(verb.Name, c.Options)
			return first(values, func(value string) bool { act.Args[p.Name] = value; return f.Allows(c.Member.ID, act) })
		case actor != nil && p.Name == rules.Target:
			return withSelectors(legalFirst(f, actor, verb, p.Name, c.Options.args(), values))
		case actor != nil:
			return legalFirst(f, actor, verb, p.Name, c.Options.args(), values)
		}
		return values
	})
}

func candidates(p *rules.Param, actor *rules.Combatant, all []*rules.Combatant) []string {
	values := p.Choices
	switch {
	case p.Many:
		values = withGroups(all)
	case p.Name == rules.To:
		values = each(only(all, func(c *rules.Combatant) bool { return c != actor }), nameOf)
	case p.Who:
		values = each(all, nameOf)
	case p.Entries != nil && actor != nil:
		values = each(actor.EntriesOf(p.Entries...), entryName)
	}
	return slices.Concat(values, p.Hints)
}

// enemiesFirst orders targets as an attacker would want them: the standing, and of those the other sides.
func enemiesFirst(all []*rules.Combatant, actor *rules.Combatant) []*rules.Combatant {
	return first(first(all, func(c *rules.Combatant) bool { return actor == nil || c.Side != actor.Side }), standing)
}

func standing(c *rules.Combatant) bool { return !c.Down }
func nameOf(c *rules.Combatant) string { return c.Name }
func entryName(e rules.Entry) string   { return e.Name }
