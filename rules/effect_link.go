package rules

import (
	"slices"

	"riposte/rules/state"
)

// EffectRules is a game whose features give effects rules of their own.
type EffectRules interface {
	// Admit completes an effect from the feature of its name, or refuses one that its bearer shrugs off.
	Admit(s *Step, c *state.Combatant, e *state.Effect) error
	EffectStarted(s *Step, c *state.Combatant, e *state.Effect)
	EffectEnded(s *Step, c *state.Combatant, e *state.Effect)
	Restore(s *Step, c *state.Combatant, healing int)
}

// Effect finds the effect that a key names, or nil.
func (f *Fight) Effect(key state.EffectKey) *state.Effect {
	c := f.Combatant(key.Bearer)
	if c == nil {
		return nil
	}
	for i := range c.Effects {
		if c.Effects[i].KeyOn(c) == key {
			return &c.Effects[i]
		}
	}
	return nil
}

// afterEffect does what follows once an effect is off its bearer: the game hears, and all that hung on it ends.
// The game has heard of the end of one condition already.
func (s *Step) afterEffect(c *state.Combatant, e *state.Effect, told state.Condition) {
	for _, condition := range e.Conditions() {
		if condition != told && !c.Is(condition) {
			s.Game.React(s, Change{Kind: Cleared, Who: c, Condition: condition})
		}
	}
	if game, ok := s.Game.(EffectRules); ok {
		game.EffectEnded(s, c, e)
	}
	s.endLinked(e.KeyOn(c))
}

// endLinked ends all that lasts only while an effect does. Each is told as its own bearer's, whoever acts.
func (s *Step) endLinked(key state.EffectKey) {
	actor, targets := s.Acting()
	s.SetActor(nil)
	linked := func(e state.Effect) bool { return e.While == key }
	for _, c := range s.State.Combatants {
		if slices.ContainsFunc(c.Effects, linked) {
			s.EndEffects(c, linked)
		}
	}
	s.EndAreas(func(a state.Area) bool { return linked(a.Effect) })
	s.Dismiss(func(called state.Summoning) bool { return called.While == key })
	s.SetActor(actor, targets...)
}

// Hanging counts what lasts only while an effect does.
func (f *Fight) Hanging(key state.EffectKey) (n int) {
	for _, c := range f.State.Combatants {
		if c.Summoned.While == key && !c.Down {
			n++
		}
		for i := range c.Effects {
			if c.Effects[i].While == key {
				n++
			}
		}
	}
	for i := range f.State.Areas {
		if f.State.Areas[i].Effect.While == key {
			n++
		}
	}
	return n
}

// releaseLinked ends what hung on the effects of someone who has left.
func releaseLinked(s *Step, c *state.Combatant) {
	for i := range c.Effects {
		s.endLinked(c.Effects[i].KeyOn(c))
	}
	s.EndAreas(func(a state.Area) bool { return a.Follows == c.ID })
}

// A turnEdge is the start or the end of some combatants' turn.
type turnEdge struct {
	*Step
	holders []*state.Combatant
	atEnd   bool
}

func (t turnEdge) isFor(limit state.TurnLimit) bool {
	return slices.ContainsFunc(t.holders, func(holder *state.Combatant) bool { return holder.ID == limit.Who }) ||
		limit.FallsAt(t.State.Place) && t.Combatant(limit.Who) == nil
}

func (t turnEdge) begins(limit state.TurnLimit) bool { return !t.atEnd && t.isFor(limit) }

func (t turnEdge) ends(e state.Effect) bool {
	switch limit := e.Turn; {
	case limit.Who == 0:
		return false
	case !t.isFor(limit):
		return t.State.Round > limit.Round+1 || limit.Begun && t.Combatant(limit.Who) == nil
	case t.atEnd:
		return limit.Begun
	default:
		return !limit.AtEnd
	}
}

// passTurnLimits ends the effects and areas that last until a turn of some combatants starts, or with atEnd until it ends.
func passTurnLimits(s *Step, holders []*state.Combatant, atEnd bool) {
	edge := turnEdge{s, holders, atEnd}
	for _, c := range s.State.Combatants {
		if len(c.Effects) > 0 {
			s.EndEffects(c, edge.ends)
		}
		for i := range c.Effects {
			if edge.begins(c.Effects[i].Turn) {
				c.SetEffects(slices.Clone(c.Effects))
				c.Effects[i].Turn.Begun = true
			}
		}
	}
	if len(s.State.Areas) == 0 {
		return
	}
	s.EndAreas(func(a state.Area) bool { return edge.ends(a.Effect) })
	for i := range s.State.Areas {
		if edge.begins(s.State.Areas[i].Effect.Turn) {
			s.State.Areas = slices.Clone(s.State.Areas)
			s.State.Areas[i].Effect.Turn.Begun = true
		}
	}
	s.SettleAreas(nil) // for whoever has joined, been revealed or been set down since
}

// Restore is healing that has been rolled, which the game's features may change.
func (s *Step) Restore(c *state.Combatant, n int) {
	if game, ok := s.Game.(EffectRules); ok {
		game.Restore(s, c, n)
		return
	}
	s.Heal(c, s.System.vital, n)
}
