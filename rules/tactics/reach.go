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
	best, shortest := t.clearance(t.me.At, enough), grid.Length(0)
	if best == enough {
		return move
	}
	for _, square := range t.Destinations(t.me) {
		if room, way := t.clearance(square, enough), t.System.Diagonal.Distance(t.me.At, square); room > best || room == best && way < shortest {
			move, best, shortest = rules.Choice{Verb: verb, Square: square}, room, way
		}
	}
	if move.Verb == "" || !t.PassesCheck(t.me, move) {
		return rules.Choice{}
	}
	return move
}

// placePower aims a teleport or the like at the legal square that is nearest to a line's target, or with none farthest from every enemy.
// It gives no choice if that would gain nothing.
func (t *turn) placePower(l *line, choice rules.Choice) (best rules.Choice) {
	gain := func(square grid.Square) grid.Length { return t.clearance(square, anyDistance) }
	if l.target != (who{}) {
		toward := *l
		toward.entry = "" // a selector means an enemy, though the power does no harm
		target, _ := t.next(t.targets(&toward, nil))
		if target == nil || target.At.IsZero() {
			return best
		}
		gain = func(square grid.Square) grid.Length { return -t.System.Apart(t.me.SpaceAt(square), target.Space()) }
	}
	most := gain(t.me.At)
	for _, aim := range t.SquareAims(t.me, choice) {
		if n := gain(aim.Square); n > most && t.PassesCheck(t.me, aim) {
			best, most = aim, n
		}
	}
	return best
}

// clearance is how far the nearest enemy would be from a square, up to some length.
func (t *turn) clearance(square grid.Square, enough grid.Length) grid.Length {
	for _, c := range t.allEnemies() {
		if !c.At.IsZero() {
			enough = min(enough, t.System.Apart(t.me.SpaceAt(square), c.Space()))
		}
	}
	return enough
}

// anyDistance is never far enough.
const anyDistance = grid.Length(math.MaxInt32)
