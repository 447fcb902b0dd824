package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A habit is one part of the default tactics. The first that finds something legal is played.
type habit func(*turn) (rules.Choice, bool)

// habitsFor lists those that a kit has the means for, the most pressing first.
func habitsFor(k *kit) []habit {
	habits := append(make([]habit, 0, 4), (*turn).followAdvice)
	with := func(means []tool, h habit) {
		if means != nil {
			habits = append(habits, h)
		}
	}
	with(k.heals, (*turn).heal)
	if k.tends {
		habits = append(habits, (*turn).tend)
	}
	with(k.cures, (*turn).cure)
	with(k.summons, (*turn).summon)
	with(k.specials, (*turn).bestPower)
	return append(habits, (*turn).fight)
}

func (t *turn) byDefault() rules.Choice {
	t.kit = t.allowedKit()
	for _, habit := range t.kit.habits {
		if choice, ok := habit(t); ok {
			return choice
		}
	}
	return rules.Choice{Verb: rules.Wait}
}

// allowedKit leaves out what may not be spent unasked.
func (t *turn) allowedKit() *kit {
	withheld := func(e sheet.Entry) bool { return !t.MaySpend(t.me, e) }
	return state.FromEntries(t.me, func(entries []sheet.Entry) *kit { // in a Run, the entries alone say what may be spent
		if slices.ContainsFunc(entries, withheld) {
			entries = lists.Without(entries, withheld)
		}
		return t.tactician.kitOf(entries)
	})
}

// withholds reports whether the combatant has an entry of some name that may not be spent unasked.
func (t *turn) withholds(name string) bool {
	e, owned := t.me.Entry(name)
	return owned && !t.MaySpend(t.me, e)
}

// spares reports whether someone of another side is left alone, unless a line names them.
func (t *turn) spares(c *state.Combatant) bool { return c.Side != t.me.Side && t.Spares(t.me, c.Side) }

func (t *turn) followAdvice() (rules.Choice, bool) {
	choice, ok := t.Game.Advise(t.Fight, t.me)
	return choice, ok && choice.Verb != t.settled && t.PassesCheck(t.me, choice)
}

// woundedBelow is the percentage of health under which healing comes before fighting.
const woundedBelow = 35

// wounded adds to a list those on the combatant's side who are that badly off, and can be helped.
func (t *turn) wounded(list []*state.Combatant) []*state.Combatant {
	for _, c := range t.State.Combatants {
		if lists.Same(c.Side, t.me.Side) && t.Below(t.me, c, woundedBelow) && !c.Object() && !c.Is(state.Dead) && (c == t.me || t.Knows(t.me, c)) {
			list = append(list, c)
		}
	}
	return list
}

// heal gives the best healing in reach to whoever on its side is worst off, and walks over to one who is down.
func (t *turn) heal() (rules.Choice, bool) {
	wounded := t.wounded(make([]*state.Combatant, 0, usual))
	for c, rest := t.next(rules.Weakest, wounded); c != nil; c, rest = t.next(rules.Weakest, rest) {
		var best, walk rules.Choice
		most := 0.0
		for _, power := range t.kit.heals {
			switch choice := power.choice(c.ID); {
			case power.mean <= most:
			case t.PassesCheck(t.me, choice):
				best, most = choice, power.mean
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
func (t *turn) boost() (rules.Choice, bool) {
	for _, power := range t.kit.boosts {
		if choice := power.choice(t.me.ID); !has(t.me, power.Name) && t.PassesCheck(t.me, choice) && t.free(choice) && !t.cancels(power) {
			return choice, true
		}
	}
	return rules.Choice{}, false
}
