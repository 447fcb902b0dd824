package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// This file plays the actions that a game's file has beside attacking and powers, such as a volley or first aid.

// mayUse reports whether default tactics may choose a verb. One that has a cost is a player's only on auto.
func (t *turn) mayUse(v *rules.Verb) bool {
	return v.When&rules.OnTurn != 0 && (!v.Costs || t.me.OwnedByGM() || t.IsQuiet() || t.Table.Orders[t.me.ID].Auto)
}

// eachUse gives the ways to aim a verb at someone: with each weapon or word that it takes.
func (t *turn) eachUse(v *rules.Verb, target *state.Combatant, use func(rules.Choice)) {
	choice := rules.Choice{Verb: v.Name}
	if rules.FindParam(v.Params, rules.Target) != nil {
		choice.Target = target.ID
	}
	for _, subject := range v.Subjects(t.me) {
		if !t.withholds(subject) {
			choice.Entry = subject
			use(choice)
		}
	}
}

// otherBlows appraises the harmful verbs besides attacking.
func (t *turn) otherBlows(target *state.Combatant, list []blow) []blow {
	for _, v := range t.tactician.harmful {
		if t.mayUse(v) {
			t.eachUse(v, target, func(choice rules.Choice) {
				if t.tooLate(choice) || v.Sweeps && t.sweepsSpared(choice) {
					return
				}
				if choice, worth := t.Game.Appraise(t.Fight, t.me, choice, 1); worth > 0 {
					list = append(list, blow{Choice: choice, worth: worth, appraised: true})
				}
			})
		}
	}
	return list
}

// sweepsSpared reports whether a game's own area would catch a friend, a bystander or its user.
func (t *turn) sweepsSpared(choice rules.Choice) bool {
	return slices.ContainsFunc(t.Sweep(t.DeedOf(t.me, choice)).Targets, func(c *state.Combatant) bool {
		return t.Knows(t.me, c) && (c.Side == t.me.Side || t.spares(c))
	})
}

// tend heals whoever on its side is badly wounded, by a verb that does. One that takes no target is for oneself.
func (t *turn) tend() (found rules.Choice, ok bool) {
	wounded := t.wounded(make([]*state.Combatant, 0, usual))
	for _, v := range t.tactician.healing {
		if len(wounded) == 0 || !t.mayUse(v) {
			continue
		}
		for _, c := range wounded {
			if c != t.me && rules.FindParam(v.Params, rules.Target) == nil || !c.Down && t.State.Round%2 == 0 {
				continue // healing at will would otherwise leave no turn to fight in
			}
			t.eachUse(v, c, func(choice rules.Choice) {
				if !ok && t.PassesCheck(t.me, choice) {
					found, ok = choice, true
				}
			})
		}
	}
	return found, ok
}
