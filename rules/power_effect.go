package rules

import (
	"slices"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// EffectOf is the effect that an entry leaves.
func (sys *System) EffectOf(e sheet.Entry) state.Effect {
	effect := state.Effect{Name: e.EffectName(), Mods: e.Mods, Entry: e.Name, Periodic: state.PeriodicOf(e)}
	if condition, ok := sys.Condition(effect.Name); ok && e.Has(sheet.Effect) {
		effect.Name, effect.Imposes = string(condition), condition
	}
	if e.From != "" {
		effect.Origin = new(e)
	}
	return effect
}

// applyPeriodic deals ticks and healing as a combatant's first turn of a round comes up. For the downed, only the time passes.
func applyPeriodic(s *Step, c *state.Combatant) {
	if s.State.Place.Slot > 0 {
		return
	}
	var due []state.Effect
	c.ChangePeriodic(func(e *state.Effect) {
		if e.Periodic.Skip && c.Down {
			e.Periodic.Skips.Count(s.State.Round)
		}
		if e.Periodic.DealsOrHeals() && (e.Periodic.Lasts == 0 || e.Periodic.Ticks.N < e.Periodic.Lasts) && e.Periodic.Ticks.Count(s.State.Round) {
			due = append(due, *e)
		}
	})
	for _, e := range due {
		i := slices.IndexFunc(c.Effects, func(other state.Effect) bool { return other.KeyOn(c) == e.KeyOn(c) })
		if i >= 0 && c.Counts(i) {
			tickEffect(s, c, e)
		}
	}
	if due != nil {
		s.EndEffects(c, func(e state.Effect) bool { return e.Periodic.Lasts > 0 && e.Periodic.RoundsLeft() == 0 })
	}
}

func tickEffect(s *Step, c *state.Combatant, e state.Effect) {
	source := s.Combatant(e.Source)
	if source != nil && source.Secret { // or its victim's wounds would be secret too
		source = nil
	}
	s.Resolution.Kind = state.Play
	s.SetActor(source, c)
	defer s.SetActor(nil)
	if e.Periodic.Tick != "" && !c.Down {
		s.Headline("%s takes damage from %s", c, e.Name)
		s.Deal(Hit{Source: source, Target: c, Direct: true}, Amount{Sum: s.Dice(e.Periodic.Tick)})
	}
	if e.Periodic.Regen != "" && !c.Down {
		s.Headline("%s is healed by %s", c, e.Name)
		healing := s.Dice(e.Periodic.Regen).NotNegative()
		s.Report(nil, state.Roll{Label: "Healing", Sum: healing})
		s.Restore(c, healing.Total)
	}
}

// EndStuns ends the skips that have had their rounds, once their bearer has no turn left in this one.
func EndStuns(s *Step, c *state.Combatant, roundIsOver bool) {
	served := func(e state.Effect) bool {
		return e.Periodic.Skip && e.Periodic.Lasts > 0 && e.Periodic.Skips.N >= e.Periodic.Lasts
	}
	if !slices.ContainsFunc(c.Effects, served) || !roundIsOver && !s.TurnStatus(c).Done {
		return
	}
	s.EndEffects(c, func(e state.Effect) bool { return served(e) && e.Periodic.RoundsLeft() <= 0 })
	c.ChangePeriodic(func(e *state.Effect) { e.Periodic.Skip = e.Periodic.Skip && !served(*e) }) // a tick may be left
}
