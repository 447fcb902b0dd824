package rules

import (
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Applying is how an effect is given.
type Applying struct {
	Rounds int
	Silent bool // no sentence tells of it
	Plain  bool // a condition with no end need not remember where it came from

	early     bool // it is given before the round's first turn, so that round counts as one of its own
	concealed bool // its modifiers are told to the GM alone
}

// Apply gives a combatant an effect, or for good a plain condition, and reports whether that took hold.
func (s *Step) Apply(c *state.Combatant, e state.Effect, how Applying) bool {
	if condition, ok := s.System.Condition(e.Name); ok {
		e.Name, e.Imposes = string(condition), condition
	}
	err := s.admit(c, &e)
	switch {
	case err != nil:
	case how.Plain && how.Rounds == 0 && string(e.Imposes) == e.Name && e.Also == nil && e.Name != "" && !e.Stacks:
		c.Mark(e.Imposes)
		if !how.Silent && !s.Quiet {
			s.noteFelt(c, "%s %s %s.", c, s.System.isOrHas(&e), e.Name)
		}
		if game, ok := s.Game.(EffectRules); ok {
			game.EffectStarted(s, c, &e)
		}
	default:
		err = s.addAdmitted(c, &e, how)
	}
	if err != nil {
		s.NoteNotDone(c, " is untouched by "+e.Name+".", err)
	}
	return err == nil
}

// Remove takes off all effects of a name, or a condition with the effects whose first it is, and reports whether there were any.
// If silent, no sentence tells of it, and the game does not hear that the condition was cleared.
func (s *Step) Remove(c *state.Combatant, name string, silent bool) (had bool) {
	if len(c.Effects)+len(c.Conditions) == 0 {
		return false
	}
	condition, _ := s.System.Condition(name)
	imposed := condition != "" && c.Is(condition)
	same := func(e state.Effect) bool { return names.Same(e.Name, name) || imposed && e.Imposes == condition }
	ended := lists.Among(c.Effects, same)
	if ended == nil && !imposed {
		return false
	}
	c.SetEffects(lists.Without(c.Effects, same))
	if imposed {
		name = string(condition)
		c.Unmark(condition)
	} else {
		name, condition = ended[0].Name, ""
	}
	if !silent {
		noteEnd(s, c, name, condition)
	}
	if imposed && !silent {
		s.Game.React(s, Change{Kind: Cleared, Who: c, Condition: condition})
	}
	if ended == nil {
		ended = []state.Effect{{Name: name}}
	}
	for i := range ended {
		s.afterEffect(c, &ended[i], condition)
	}
	return true
}
