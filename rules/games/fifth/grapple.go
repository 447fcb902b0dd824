package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// defaultEscapeDC is for a grapple that names none, such as the GM's (H).
const defaultEscapeDC = 10

// hold finds an effect that a combatant can try to escape, and its DC.
func hold(f *rules.Fight, c *state.Combatant) (effect state.Effect, dc int) {
	for _, effect := range c.Effects {
		if dc := origin(f, effect).Int(escapeDC); dc > 0 {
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
		return dc > 0 && (other.Name == effect.Name || effect.Entry != "" && ownEntry{effect.Source, effect.Entry}.left(other))
	})
}

// grapples reports whether an entry's effect is a grapple, whatever else it does: one with an escape DC that is given by touch is (H).
func grapples(e sheet.Entry) bool {
	return e.Has(escapeDC) && reachOf(e) > 0 && !e.IsArea() && e.Kind != sheet.Spell
}

// holdToo has whoever a grapple restrains be grappled as well.
func holdToo(s *rules.Step, target *state.Combatant, e sheet.Entry) {
	if grapples(e) && target.Is(restrained) && !target.Is(grappled) && !listsWord(target, immune, grappled) {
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
			melee := e.Kind == sheet.Weapon && reachOf(e) > 0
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
