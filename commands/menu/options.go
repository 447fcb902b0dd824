package menu

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// This file offers a verb's options, so that none has to be typed.

var (
	bonuses   = strings.Fields("+1 +2 +3 +4 +5 +6 +8 +10 -1 -2 -3 -4 -5 -6 -8 -10 1d4 1d6 1d8 1d10 1d12 2d6 -1d4 -1d6")
	distances = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 24, 30, 40, 50, 60, 80, 100, 120} // in squares
)

// amounts are the options whose values are too many to stand among the others, by the step that lists them.
var amounts = []struct {
	step  step
	param state.ParamName
	label string
}{{askBonus, rules.Bonus, "A bonus or penalty…"}, {askDistance, rules.Distance, "A distance…"}}

// valuesOf lists what a menu may give an option, for one who acts with an entry.
func valuesOf(f *rules.Fight, c *state.Combatant, verb *rules.Verb, entry string, p *rules.Param) (values []string) {
	switch {
	case p.Choices != nil:
		return p.Choices
	case p.Name == rules.Bonus:
		return bonuses
	case p.Name == rules.Distance:
		for _, squares := range distances {
			values = append(values, strconv.Itoa(squares*f.System.SquareSize))
		}
		return values
	case p.Name == rules.ChoiceOption && verb.Subject() != nil:
		return f.ChoicesFor(c, verb, state.Args{verb.Subject().Name: entry})
	case p.Flag && p.Name != rules.Force:
		return []string{"true"}
	case singlesOut(p):
		return namesOf(lists.Only(f.Known(c), func(other *state.Combatant) bool { return other.Targetable() && (other.Side == c.Side) == p.Friends }))
	case p.Entries != nil || p.Who:
		return nil
	}
	return p.Hints
}

// singlesOut reports whether an option names combatants, besides those that say where a deed goes.
func singlesOut(p *rules.Param) bool {
	return p.Who && p.Many && !p.Required && p.Name != rules.Target
}

// withValue switches one value of an option on or off. An option that takes several keeps the others.
func withValue(args state.Args, p *rules.Param, value string) (_ state.Args, wasOn bool) {
	had := valuesIn(args, p.Name)
	wasOn = slices.Contains(had, value)
	values := lists.Only(had, func(other string) bool { return (p.Several || p.Many) && other != value })
	if !wasOn {
		values = append(values, value)
	}
	if len(values) == 0 {
		args = maps.Clone(args)
		delete(args, p.Name)
		return args, wasOn
	}
	return lists.WithKey(args, p.Name, strings.Join(values, ",")), wasOn
}

// valuesIn parts what withValue has joined. A comma with a space after it is inside a name.
func valuesIn(args state.Args, name state.ParamName) []string {
	return listedValue.FindAllString(args[name], -1)
}

var listedValue = regexp.MustCompile(`(?:[^,]|, )+`)

// optionItems switches each refinement on or off, where some choice would then be legal, and leads to the amounts.
func (t *turn) optionItems(verb *rules.Verb, e chosenEntry) (items []item) {
	for i := range verb.Params {
		switch p := &verb.Params[i]; {
		case (p.Name == rules.ChoiceOption || p.Name == rules.AddOption) && p != verb.Subject(): // the entry's or the actor's own, and so first
			items = append(t.valueItems(p, e), items...)
		case p != verb.Subject() && p.Name != rules.Bonus && p.Name != rules.Distance:
			items = append(items, t.valueItems(p, e)...)
		}
	}
	plain := e.plain
	for _, amount := range amounts {
		if p := t.amountParam(verb, amount.param); p != nil && len(plain) > 0 && t.OffersOption(t.actors[0], plain[0], p.Name) && t.bearsOn(plain, p) {
			to := t.at
			to.step, to.part = amount.step, part{}
			items = append(items, item{label: amount.label, about: p.Help, to: to})
		}
	}
	if t.Declaring() && len(t.actors) == 1 && len(plain) > 0 && t.hasRoomFor(plain[0]) {
		to, label := t.at, "As a further step"
		to.queue, to.repeat, to.part = !t.at.queue, false, part{}
		if t.at.queue {
			label = "✓ " + label
		}
		items = append(items, item{label: label, about: "Add it to the plan, and replace nothing", to: to})
	}
	return items
}

// bearsOn leaves a distance out of a power that can be aimed at nobody else.
func (t *turn) bearsOn(aims []rules.Choice, p *rules.Param) bool {
	return p.Name != rules.Distance || !t.System.UsesPower(aims[0].Verb) ||
		slices.ContainsFunc(aims, func(aim rules.Choice) bool { return aim.Target != 0 && aim.Target != t.actors[0].ID })
}

// hasRoomFor reports whether a round holds more than one of a choice that spends the action.
func (t *turn) hasRoomFor(choice rules.Choice) bool {
	cost := t.CostOf(t.actors[0], choice)
	return !cost.LeavesAction() && cost.PerRound > 1 && t.CheckRoomInQueue(t.actors[0], cost) == nil
}

// amountParam is nil if the verb lacks the option, or the map does the measuring.
func (t *turn) amountParam(verb *rules.Verb, name state.ParamName) *rules.Param {
	if name == rules.Distance && !t.actors[0].At.IsZero() {
		return nil
	}
	return rules.FindParam(verb.Params, name)
}

func (t *turn) valueItems(p *rules.Param, e chosenEntry) (items []item) {
	c := t.actors[0]
	values := valuesOf(t.Fight, c, t.System.Verb(e.Verb), e.Entry, p)
	for _, value := range values {
		args, wasOn := withValue(e.Args, p, value)
		works := func(choice rules.Choice) bool {
			return wasOn || t.OffersOption(c, choice, p.Name) && (p.Choices != nil || t.WouldPass(c, choice, rules.FromAfar)) // a plan is taken on trust
		}
		to, label := t.at, describeArgs(state.Args{p.Name: value})
		to.step, to.options, to.part = show, optionKeys(args), part{}
		if p.Flag {
			label = string(p.Name)
		}
		if wasOn {
			label = "✓ " + label
		}
		if len(to.options) <= maxRefinements*optionKeyLength && (wasOn && e.plain == nil || t.anyAim(e, args, p.Name, works)) {
			items = append(items, item{label: label, about: t.aboutValue(p, value), to: to})
		}
	}
	if p.Name == rules.ChoiceOption && p.Choices == nil && len(items) == 1 && e.Args[p.Name] == "" && items[0].label == describeArgs(state.Args{p.Name: values[0]}) {
		return nil // the default alone is no choice
	}
	return items
}

func (t *turn) aboutValue(p *rules.Param, value string) string {
	if p.Help == rules.ChoiceParam.Help || names.Same(p.Help, string(p.Name)) { // it would say the same of each, and nothing of any
		return ""
	} else if rider, ok := t.actors[0].Entry(value); ok && p.Name == rules.AddOption {
		return cmp.Or(t.helpOf(rider), p.Help)
	}
	return p.Help
}

// addAmounts lists the values of the amount that the path asks for, if it does.
func (t *turn) addAmounts(s *Screen, verb *rules.Verb, e chosenEntry) (asked bool) {
	for _, amount := range amounts {
		p := t.amountParam(verb, amount.param)
		if amount.step != t.at.step || p == nil {
			continue
		}
		items := t.valueItems(p, e)
		for i := range items {
			items[i].about = ""
			if p.Name == rules.Distance {
				items[i].label += " " + t.System.Unit
			}
		}
		s.addList(p.Help, items)
		return items != nil
	}
	return false
}
