package menu

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
)

func hasChoices(f *rules.Fight, c *state.Combatant, verb state.VerbName) bool {
	if len(play.MenuChoices(f, c, verb)) > 0 {
		return true
	}
	legal, far := ownChoices(f, c, verb)
	return len(legal)+len(far) > 0
}

// farChoices lists what is out of reach, where a move would bring it nearer. Nobody walks up to an ally to attack it.
func farChoices(f *rules.Fight, c *state.Combatant, verb state.VerbName) []rules.Choice {
	nearer := map[state.ID]bool{} // paths are slow to find, and much the same for each entry
	return lists.Only(play.OutOfReach(f, c, verb), func(choice rules.Choice) bool {
		target := f.Combatant(choice.Target)
		if _, known := nearer[target.ID]; !known {
			nearer[target.ID] = f.IsLegal(c, rules.Choice{Verb: rules.Move, Target: target.ID})
		}
		return nearer[target.ID] && (verb != rules.Attack || target.Side != c.Side)
	})
}

// choices lists the ways in which the actors could do a verb: now, and after closing in.
// Of a group, it is what any of them could. Each attacks with what it holds, and they cannot share a square or a list of targets.
func (t *turn) choices(verb state.VerbName) (legal, far []rules.Choice) {
	if t.at.who != allOfThem {
		return ownChoices(t.Fight, t.actors[0], verb)
	}
	add := func(list []rules.Choice, choice rules.Choice) []rules.Choice {
		if !choice.Square.IsZero() || len(choice.Others) > 0 || slices.ContainsFunc(list, func(other rules.Choice) bool { return same(choice, other) }) {
			return list
		}
		return append(list, choice)
	}
	for _, c := range t.actors {
		for _, choice := range play.MenuChoices(t.Fight, c, verb) {
			if verb == rules.Attack {
				choice.Entry = ""
			}
			if t.IsLegal(c, choice) {
				legal = add(legal, choice)
			}
		}
		if verb == rules.Attack {
			for _, choice := range farChoices(t.Fight, c, verb) {
				choice.Entry = ""
				far = add(far, choice)
			}
		}
	}
	return legal, far
}

func same(a, b rules.Choice) bool {
	return a.Entry == b.Entry && a.Target == b.Target && a.Square == b.Square && maps.Equal(a.Args, b.Args)
}

// can reports whether any of the actors may make a choice.
func (t *turn) can(choice rules.Choice) bool {
	return slices.ContainsFunc(t.actors, func(c *state.Combatant) bool {
		return (choice.Entry == "" || slices.Contains(t.System.Verb(choice.Verb).Subjects(c), choice.Entry)) && t.IsLegal(c, choice)
	})
}

// refined gives some choices further options, and keeps those that are then legal.
func (t *turn) refined(choices []rules.Choice, args state.Args) (legal []rules.Choice) {
	for _, choice := range choices {
		all := state.Args{}
		maps.Copy(all, choice.Args)
		maps.Copy(all, args)
		choice.Args = all
		if len(args) == 0 || t.can(choice) {
			legal = append(legal, choice)
		}
	}
	return legal
}

// isFinal reports whether some choices leave nothing to ask, so that the press which names them may as well do it.
func (t *turn) isFinal(legal, far []rules.Choice) bool {
	if len(legal) != 1 || len(far) > 0 || legal[0].Target != 0 || !legal[0].Square.IsZero() || t.harmsUser(legal[0]) {
		return false
	}
	verb, only := t.System.Verb(legal[0].Verb), legal[0]
	chooses := verb.Subject() != nil && len(t.ChoicesFor(t.actors[0], verb, state.Args{verb.Subject().Name: only.Entry})) > 1
	return t.buttonFor(only) != "" || !chooses && (len(only.Args) == 0 || !takesEntry(verb)) && t.Refinements(t.actors[0], only) == nil
}

func withEntry(choices []rules.Choice, entry string) []rules.Choice {
	return lists.Only(choices, func(choice rules.Choice) bool { return choice.Entry == entry })
}
