package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func (e ownEntry) left(effect state.Effect) bool {
	return effect.Source == e.Who && effect.Entry == e.Entry
}

func (e ownEntry) summoned(how state.Summoning) bool { return how.By == e.Who && how.Entry == e.Entry }

// end takes off everyone what the entry has left.
func (e ownEntry) end(s *rules.Step) {
	for _, other := range s.State.Combatants {
		s.EndEffects(other, e.left)
	}
	s.EndAreas(e.laid)
	s.Dismiss(e.summoned)
}

// lingers reports whether anything is left of a power. One that leaves nothing that the fight keeps is taken to last.
func lingers(f *rules.Fight, c *state.Combatant, name string) bool {
	e, _ := c.Entry(name)
	focus := ownEntry{c.ID, name}
	for range focus.leftovers(f) {
		return true
	}
	return !e.Lasting() && !e.Has(sheet.Summon) && !e.Is(sheet.Stays|sheet.Summons) || slices.ContainsFunc(f.State.Combatants, func(other *state.Combatant) bool {
		return other.Targetable() && focus.summoned(other.Summoned)
	})
}

func (g *game) reviewConcentration(s *rules.Step) {
	for _, c := range s.State.Combatants {
		if slices.Contains(c.Conditions, concentrating) && s.Combatant(c.ID) != nil { // a summons may have left with the last one
			s.Fail(g.Run(s, "review-concentration", c))
		}
	}
}

// resumeConcentration has the heroes go on concentrating on what they cast before this fight.
func (g *game) resumeConcentration(s *rules.Step) {
	for _, bearer := range s.State.Combatants {
		for _, effect := range bearer.Effects {
			caster := s.Combatant(effect.Source)
			if caster == nil || !caster.Hero {
				continue
			}
			if spell, _ := caster.Entry(effect.Entry); spell.Int(concentration) == 1 {
				s.Fail(g.Run(s, "go-on-concentrating", caster, bindEntry("power", spell)))
			}
		}
	}
}
