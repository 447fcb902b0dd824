package tactics

import (
	"slices"

	"riposte/rules"
)

// habits are the default tactics, the most pressing first. The first that finds something legal is played.
var habits = []func(turn) (rules.Choice, bool){turn.followAdvice, turn.heal, turn.cure, turn.summon, turn.unleash, turn.fight}

func (t turn) byDefault() rules.Choice {
	for _, habit := range habits {
		if choice, ok := habit(t); ok {
			return choice
		}
	}
	return rules.Choice{Verb: rules.Wait}
}

func (t turn) followAdvice() (rules.Choice, bool) {
	choice, ok := t.Advice(t.me)
	return choice, ok && choice.Verb != t.settled && t.Permits(t.me, choice)
}

// verbFor is the verb that puts a spell, ability or item to use, if the game has one.
func (t turn) verbFor(e *rules.Entry) rules.VerbName {
	if e.Kind == rules.Weapon || e.Kind == rules.Gear {
		return ""
	}
	for i := range t.System.Verbs {
		v := &t.System.Verbs[i]
		for j := range v.Params {
			if v.When&rules.OnTurn != 0 && slices.Contains(v.Params[j].Entries, e.Kind) {
				return v.Name
			}
		}
	}
	return ""
}

// usable spares asking the game about an entry that is no power, or is used up.
func usable(e *rules.Entry) bool {
	if e.Kind == rules.Weapon || e.Kind == rules.Gear {
		return false
	}
	uses, limited := e.Stats[rules.Uses]
	return !limited || uses.N > 0
}

// woundedBelow is the percentage of health under which healing comes before fighting.
const woundedBelow = 35

// heal gives the best healing in reach to whoever on its side is worst off, and walks over to one who is down.
func (t turn) heal() (rules.Choice, bool) {
	heals := func(e *rules.Entry) bool { return usable(e) && e.Has(rules.Healing) && !e.Has(rules.Damage) }
	if !slices.ContainsFunc(t.me.Entries, func(e rules.Entry) bool { return heals(&e) }) {
		return rules.Choice{}, false
	}
	wounded := make([]*rules.Combatant, 0, usual)
	for _, c := range t.State.Combatants {
		if c.Side == t.me.Side && t.Below(t.me, c, woundedBelow) && !c.Object() && !c.Is(rules.Dead) && t.Knows(t.me, c) {
			wounded = append(wounded, c)
		}
	}
	for c, rest := t.next(rules.Weakest, wounded); c != nil; c, rest = t.next(rules.Weakest, rest) {
		var best, walk rules.Choice
		most := 0.0
		for i := range t.me.Entries {
			e := &t.me.Entries[i]
			if !heals(e) {
				continue
			}
			choice, mean := rules.Choice{Verb: t.verbFor(e), Entry: e.Name, Target: c.ID}, t.tactician.means.of(e.Word(rules.Healing))
			switch {
			case choice.Verb == "" || mean <= most:
			case t.Permits(t.me, choice):
				best, most = choice, mean
			case c.Down && t.onMap():
				if step, _, _ := t.stepToward(choice); step.Verb != "" {
					walk = step
				}
			}
		}
		if best.Verb != "" {
			return best, true
		} else if walk.Verb != "" {
			return walk, true
		}
	}
	return rules.Choice{}, false
}

// boost is a free action that betters its user, and is not in effect already.
func (t turn) boost() (rules.Choice, bool) {
	for i := range t.me.Entries {
		e := &t.me.Entries[i]
		if len(e.Mods) == 0 || !usable(e) || e.Has(rules.Healing) || has(t.me, e.Name) {
			continue
		}
		choice := rules.Choice{Verb: t.verbFor(e), Entry: e.Name, Target: t.me.ID}
		if choice.Verb != "" && t.free(choice) && rules.Helps(*e) && t.Permits(t.me, choice) {
			return choice, true
		}
	}
	return rules.Choice{}, false
}
