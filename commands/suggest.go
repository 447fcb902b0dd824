package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

// A suggester lists an option's values, the likeliest first. suggest keeps those that fit what has been typed.
type suggester func(*call) ([]string, error)

const maxChoices = 25

func (c *call) suggest(cmd *command) (Response, error) {
	i := slices.IndexFunc(cmd.options, func(o option) bool { return o.name == c.Focus && o.suggest != nil })
	if i < 0 {
		return suggestions(nil), nil
	}
	if cmd.who == theGM {
		if _, err := c.fight(theGM); err != nil {
			return Response{}, err
		}
	}
	values, err := cmd.options[i].suggest(c)
	listed, typed := "", c.Options[c.Focus]
	fitting := func() []string {
		return slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !rules.Fits(value, typed) })
	}
	if comma := strings.LastIndexByte(typed, ','); comma >= 0 && len(fitting()) == 0 { // complete the last name of a list
		listed, typed = typed[:comma]+", ", typed[comma+1:]
	}
	return suggestions(each(fitting(), func(value string) string { return listed + value })), err
}

func suggestions(values []string) Response {
	choices := []*discordgo.ApplicationCommandOptionChoice{}
	for i, value := range values {
		if len(choices) < maxChoices && value == rules.Shorten(value, maxHelp) && !slices.Contains(values[:i], value) {
			choices = append(choices, &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value})
		}
	}
	return Response{Choices: choices}
}

func fixed(values ...string) suggester { return func(*call) ([]string, error) { return values, nil } }

// inFight is a suggester that reads the channel's fight as the caller may see it.
func inFight(list func(*call, *rules.Fight, []*rules.Combatant) []string) suggester {
	return func(c *call) ([]string, error) {
		f, err := c.fight(anyone)
		if err != nil {
			return nil, err
		}
		return list(c, f, slices.Clone(f.Viewer(c.Member.ID).Among(f.State.Combatants))), nil
	}
}

func nameOf(c *rules.Combatant) string { return c.Name }

// first moves the items that pass a test to the front, and keeps the order otherwise.
func first[T comparable](list []T, test func(T) bool) []T {
	rank := map[T]int{}
	for _, item := range list {
		if !test(item) {
			rank[item] = 1
		}
	}
	slices.SortStableFunc(list, func(a, b T) int { return cmp.Compare(rank[a], rank[b]) })
	return list
}

func withGroups(all []*rules.Combatant) []string {
	names, groups := each(all, nameOf), rules.Groups(all)
	return slices.Insert(names, min(len(names), max(maxChoices-len(groups), maxChoices/2)), groups...)
}

var (
	anyCombatants = inFight(func(_ *call, _ *rules.Fight, all []*rules.Combatant) []string { return withGroups(all) })
	upCombatants  = inFight(func(_ *call, f *rules.Fight, _ []*rules.Combatant) []string { return withGroups(f.Up()) })
	ownCombatants = inFight(func(c *call, f *rules.Fight, all []*rules.Combatant) []string {
		if c.Member.ID != f.Table.GM {
			all = f.Of(c.Member.ID, all)
		}
		awaited := f.Awaited()
		return withGroups(first(first(all, (*rules.Combatant).Able), func(c *rules.Combatant) bool { return slices.Contains(awaited, c) }))
	})
	sides = inFight(func(_ *call, _ *rules.Fight, all []*rules.Combatant) []string {
		return append(each(all, func(c *rules.Combatant) string { return string(c.Side) }), string(rules.Party), string(rules.Foes))
	})
)

// paramValues suggests for an option that a game declares, with the values that would be accepted now first.
func paramValues(params func(*rules.System) []rules.Param) suggester {
	return inFight(func(c *call, f *rules.Fight, all []*rules.Combatant) []string {
		verb := rules.VerbName(strings.TrimPrefix(c.Name, "gm "))
		if f.System.Verb(verb) == nil && c.Name != ordersCommand {
			return nil
		}
		p := rules.FindParam(params(f.System), rules.ParamName(c.Focus))
		if p == nil {
			return nil
		}
		actor, values := f.Actor(c.Member.ID, c.Options[asOption]), slices.Clone(p.Choices)
		if actor != nil && p.Entries != nil {
			values = each(actor.EntriesOf(p.Entries...), func(e rules.Entry) string { return e.Name })
		}
		if all = enemiesFirst(all, actor); p.Many {
			values = withGroups(all)
		} else if p.Who {
			values = each(all, nameOf)
		}
		if values = append(values, p.Hints...); actor == nil || p.Name == rules.To {
			return values
		}
		return first(values, func(value string) bool {
			act := actOf(verb, c.Options)
			act.As, act.Queue, act.Args[p.Name] = actor.Name, f.State.Question == nil || verb == rules.Attack, value
			return f.Allows(c.Member.ID, act)
		})
	})
}

// enemiesFirst orders targets as an attacker would want them: the standing, and of those the other sides.
func enemiesFirst(all []*rules.Combatant, actor *rules.Combatant) []*rules.Combatant {
	if actor != nil {
		all = first(all, func(c *rules.Combatant) bool { return c.Side != actor.Side })
	}
	return first(all, func(c *rules.Combatant) bool { return !c.Down })
}
