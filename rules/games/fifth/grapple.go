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
		return dc > 0 && (other.KeyOn(c) == effect.KeyOn(c) || effect.Entry != "" && ownEntry{effect.Source, effect.Entry}.left(other))
	})
}

// grapples reports whether an entry's effect is a grapple, whatever else it does: one with an escape DC that is given by touch is (H).
func grapples(e sheet.Entry) bool {
	return e.Has(escapeDC) && reachOf(e) > 0 && !e.IsArea() && e.Kind != sheet.Spell
}

// holdToo has whoever a grapple restrains be grappled as well.
func holdToo(s *rules.Step, target *state.Combatant, e sheet.Entry) {
	holder, _ := s.Acting()
	gives := func(condition state.Condition) bool {
		return slices.ContainsFunc(target.Effects, func(effect state.Effect) bool { return effect.Source == holder.ID && effect.Gives(condition) })
	}
	if holder != nil && grapples(e) && gives(restrained) && !gives(grappled) && !listsWord(target, immune, grappled) {
		s.ApplyEffect(target, sheet.Entry{Name: e.Name, Stats: sheet.Stats{sheet.Effect: {Word: string(grappled)}, sheet.Rounds: e.Stats[sheet.Rounds]}})
	}
}

// endLapsedGrapples frees whoever is held by someone incapacitated, gone or out of reach.
func endLapsedGrapples(s *rules.Step) {
	for _, c := range s.State.Combatants {
		lapsed := func(effect state.Effect) bool {
			if effect.Source == 0 || effect.Imposes != grappled && effect.Imposes != restrained {
				return false
			}
			holder, e := s.Combatant(effect.Source), origin(s.Fight, effect)
			melee := e.Kind == sheet.Weapon && reachOf(e) > 0 || isWrestled(effect)
			if effect.Imposes == restrained && holder != nil && !grapples(e) {
				return false
			}
			return holder == nil || holder.Down || incapacity(holder) != "" || melee && feetOf(s.Gap(holder, c).Length) > reachOf(e)
		}
		if slices.ContainsFunc(c.Effects, lapsed) {
			s.EndEffects(c, lapsed)
		}
	}
}

// isWrestled reports whether an effect is the hold of /grapple, which a contest escapes and which moves with its holder.
func isWrestled(effect state.Effect) bool { return slices.Contains(effect.Tags, "wrestled") }

func wrestles(holder, c *state.Combatant) bool {
	return slices.ContainsFunc(c.Effects, func(effect state.Effect) bool { return effect.Source == holder.ID && isWrestled(effect) })
}

var sizes = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}

func sizeRank(c *state.Combatant) int {
	return slices.Index(sizes, cmp.Or(c.Stats["size"].Word, "medium"))
}

// isBurdened reports whether someone holds a creature that halves its speed: any but one two sizes smaller.
func isBurdened(f *rules.Fight, holder *state.Combatant) bool {
	return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return wrestles(holder, c) && sizeRank(c) > sizeRank(holder)-2 })
}

// drag brings those whom a mover holds along its path, to the last place on it that has room.
func drag(s *rules.Step, holder *state.Combatant, path []grid.Square) {
	for _, c := range s.State.Combatants {
		if gap := s.Gap(holder, c); !wrestles(holder, c) || !gap.Known || gap.Adjacent || len(path) < 2 {
			continue
		}
		c.At = cmp.Or(s.NearestFreeFor(c, path[len(path)-2]), c.At)
		s.Note("%s is dragged to %s.", c, c.At)
		s.SettleAreas(c)
	}
}
