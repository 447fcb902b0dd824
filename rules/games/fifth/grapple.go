package fifth

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// defaultEscapeDC is for a grapple that names none, such as the GM's (H).
const defaultEscapeDC = 10

const release state.VerbName = "release"

// hold finds an effect that a combatant can try to escape, and its DC.
func hold(f *rules.Fight, c *state.Combatant) (effect state.Effect, dc int) {
	for _, effect := range c.Effects {
		if dc := new(origin(f, effect)).Int(escapeDC); dc > 0 {
			return effect, dc
		} else if effect.Imposes == grappled {
			return effect, defaultEscapeDC
		}
	}
	return effect, 0
}

func isHeld(f *rules.Fight, c *state.Combatant) bool {
	_, dc := hold(f, c)
	return dc > 0
}

// breakFree ends a hold, and all else that its entry left.
func breakFree(s *rules.Step, c *state.Combatant) {
	effect, dc := hold(s.Fight, c)
	s.EndEffects(c, func(other state.Effect) bool {
		return dc > 0 && other.Source == effect.Source && other.Entry == effect.Entry && (effect.Entry != "" || other.Name == effect.Name)
	})
}

// grapples reports whether an entry's effect is a grapple, whatever else it does: one with an escape DC that is given by touch is (H).
func grapples(e sheet.Entry) bool {
	return e.Has(escapeDC) && reachOf(e) > 0 && !e.IsArea() && e.Kind != sheet.Spell
}

// holdToo has whoever a grapple restrains, or would but for an immunity, be grappled as well.
func holdToo(s *rules.Step, target *state.Combatant, e sheet.Entry) {
	holder, _ := s.Acting()
	gives := func(condition state.Condition) bool {
		return slices.ContainsFunc(target.Effects, func(effect state.Effect) bool { return effect.Source == holder.ID && effect.Gives(condition) })
	}
	if holder == nil || !grapples(e) {
		return
	}
	caught := gives(restrained) || e.Word(sheet.Effect) == string(restrained) && listsWord(target, immune, restrained)
	if caught && !gives(grappled) && !listsWord(target, immune, grappled) {
		s.ApplyEffect(target, sheet.Entry{Name: e.Name, Stats: sheet.Stats{sheet.Effect: {Word: string(grappled)}, sheet.Rounds: e.Stats[sheet.Rounds]}})
	}
}

// endLapsedGrapples frees whoever is held by someone incapacitated, gone or out of reach, or by a limb that a change of shape has taken.
// A jaw or a claw lets go of the dead.
func endLapsedGrapples(s *rules.Step) {
	for _, c := range s.State.Combatants {
		lapsed := func(effect state.Effect) bool {
			if effect.Source == 0 || effect.Imposes != grappled && effect.Imposes != restrained {
				return false
			}
			holder, e := s.Combatant(effect.Source), origin(s.Fight, effect)
			melee := e.Kind == sheet.Weapon && reachOf(e) > 0 || isWrestled(effect)
			if effect.Imposes == restrained && (holder != nil || e.Name != "") && !grapples(e) { // a web outlasts its spider
				return false
			}
			if holder != nil && effect.Imposes == restrained && !isGripping(s.Fight, holder, c) && !listsWord(c, immune, grappled) { // it has let go
				return true
			}
			if holder == nil || e.Kind == sheet.Weapon && grapples(e) && c.Is(state.Dead) {
				return true
			}
			_, hasLimb := holder.Entry(e.Name)
			return holder.Down || incapacity(holder) != "" || grapples(e) && !hasLimb || melee && feetOf(s.Gap(holder, c).Length) > reachOf(e)
		}
		if slices.ContainsFunc(c.Effects, lapsed) {
			s.EndEffects(c, lapsed)
		}
	}
}

// isWrestled reports whether an effect is the hold of /grapple, which a contest escapes.
func isWrestled(effect state.Effect) bool { return slices.Contains(effect.Tags, "wrestled") }

// gripOf is how many feet someone's grapple on another reaches, or 0 if it has none. A spell's is not its caster's.
func gripOf(f *rules.Fight, holder, c *state.Combatant) int {
	for _, effect := range c.Effects {
		if effect.Source == holder.ID && effect.Gives(grappled) && origin(f, effect).Kind != sheet.Spell {
			return max(reachOf(origin(f, effect)), feetInSquare)
		}
	}
	return 0
}

func isGripping(f *rules.Fight, holder, c *state.Combatant) bool { return gripOf(f, holder, c) > 0 }

// holdsOnlyFallen reports whether all whom someone grapples are enemies who are down.
func holdsOnlyFallen(f *rules.Fight, holder *state.Combatant) bool {
	holds := func(fallen bool) bool {
		return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
			return (c.Down && c.Side != holder.Side) == fallen && isGripping(f, holder, c)
		})
	}
	return holds(true) && !holds(false)
}

// isBurdened reports whether someone holds a creature that halves its speed: any but one two sizes smaller.
func isBurdened(f *rules.Fight, holder *state.Combatant) bool {
	return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
		return len(c.Effects) > 0 && isGripping(f, holder, c) && sizeRank(f, c) > sizeRank(f, holder)-2
	})
}

// drag brings those whom a mover holds along its path, to the last place on it that has room.
func drag(s *rules.Step, holder *state.Combatant, path []grid.Square) {
	for _, c := range s.State.Combatants {
		if grip := gripOf(s.Fight, holder, c); grip == 0 || feetOf(s.Gap(holder, c).Length) <= grip || len(path) < 2 || isInside(c, holder) {
			continue
		}
		end := cmp.Or(s.FindRoom(c, path[len(path)-2]), c.At)
		s.Note("%s is dragged to %s.", c, end)
		s.Carry(c, slices.Concat([]grid.Square{c.At}, path[:len(path)-2], []grid.Square{end}))
		s.SettleAreas(c)
	}
}
