package tactics

import (
	"math"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// usual is how many combatants a list holds before it leaves the stack.
const usual = 16

func (t *turn) enemies(list []*state.Combatant) []*state.Combatant {
	return append(list, t.allEnemies()...)
}

// next takes from a list whom a selector means, so that the rest can be tried if that one will not do.
func (t *turn) next(selector rules.Selector, list []*state.Combatant) (first *state.Combatant, rest []*state.Combatant) {
	first = t.Select(t.me, selector, list, t.src)
	if first == nil {
		return nil, nil
	}
	i := slices.Index(list, first)
	return first, slices.Delete(list, i, i+1)
}

func (t *turn) onMap() bool { return !t.me.At.IsZero() }

// free reports whether a choice leaves the turn's action unspent.
func (t *turn) free(choice rules.Choice) bool { return t.CostOf(t.me, choice).LeavesAction() }

// mayArm reports whether a choice names a weapon that is not in hand, and can be taken up now.
func (t *turn) mayArm(choice rules.Choice) bool {
	if !t.tactician.equips || choice.Entry == "" || choice.Verb == rules.Equip || choice.Entry == t.me.Holding {
		return false
	}
	e, ok := t.me.Entry(choice.Entry)
	return ok && e.Kind == sheet.Weapon && t.PassesCheck(t.me, rules.Choice{Verb: rules.Equip, Entry: choice.Entry})
}

// fromNearer puts before a shot the move that would better it, if there is one.
func (t *turn) fromNearer(choice rules.Choice) rules.Choice {
	if choice.Verb != rules.Attack || !t.onMap() || t.settled == rules.Move {
		return choice
	}
	if target := t.Combatant(choice.Target); target != nil && !t.Gap(t.me, target).Adjacent {
		if move, better := t.Approach(t.DeedOf(t.me, choice)); better {
			return move
		}
	}
	return choice
}

// stepToward gives a choice whole if it is legal now, or else the first step to it, if there is one: closing in, or taking up its weapon.
// suits is false if no such steps would make it legal, however many.
func (t *turn) stepToward(choice rules.Choice) (step rules.Choice, whole, suits bool) {
	switch {
	case t.PassesCheck(t.me, choice):
		return choice, true, true
	case t.onMap() && t.WouldPass(t.me, choice, rules.FromAfar):
		if move, ok := t.CloseIn(t.me, choice); ok {
			step = move
		}
		return step, false, true
	case t.mayArm(choice) && t.WouldPass(t.me, choice, rules.FromAfar|rules.Armed):
		return rules.Choice{Verb: rules.Equip, Entry: choice.Entry}, false, true
	}
	return step, false, false
}

// retreat moves by a verb to the nearest square that is some way from every enemy, or else as far from them as it can.
// It gives no choice if that would gain nothing.
func (t *turn) retreat(verb state.VerbName, enough grid.Length) (move rules.Choice) {
	enemies := t.enemies(make([]*state.Combatant, 0, usual))
	clearance := func(square grid.Square) grid.Length {
		least := enough
		for _, c := range enemies {
			if !c.At.IsZero() {
				least = min(least, t.System.Apart(t.me.SpaceAt(square), c.Space()))
			}
		}
		return least
	}
	best, shortest := clearance(t.me.At), grid.Length(0)
	if best == enough {
		return move
	}
	for _, square := range t.Destinations(t.me) {
		if room, way := clearance(square), t.System.Diagonal.Distance(t.me.At, square); room > best || room == best && way < shortest {
			move, best, shortest = rules.Choice{Verb: verb, Square: square}, room, way
		}
	}
	if move.Verb == "" || !t.PassesCheck(t.me, move) {
		return rules.Choice{}
	}
	return move
}

// anyDistance is never far enough.
const anyDistance = grid.Length(math.MaxInt32)
