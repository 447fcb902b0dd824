package rules

import (
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Apply gives a combatant an effect, or for good a plain condition. If silent, no sentence tells of it.
func (s *Step) Apply(c *state.Combatant, e state.Effect, rounds int, silent bool) {
	if condition, ok := s.System.Condition(e.Name); ok {
		e.Name, e.Imposes = string(condition), condition
	}
	s.placeRemarks()
	told := len(s.Resolution.Events)
	if e.Imposes != "" && rounds == 0 && e.Mods == nil {
		c.Mark(e.Imposes)
		s.Note("%s is %s.", c, e.Name)
	} else if err := s.AddEffect(c, e, rounds, false); err != nil {
		s.NoteNotDone(c, " is untouched by "+e.Name+".", err)
		return
	}
	if silent {
		s.Resolution.Events = s.Resolution.Events[:told]
	}
}

// Remove is ClearMark. If silent, no sentence tells of it, and the game does not hear.
func (s *Step) Remove(c *state.Combatant, name string, silent bool) (had bool) {
	if len(c.Effects)+len(c.Conditions) == 0 {
		return false
	}
	if !silent {
		return ClearMark(s, c, name)
	}
	had = s.HasEffect(c, name)
	condition, _ := s.System.Condition(name)
	c.Effects = lists.Without(c.Effects, func(e state.Effect) bool { return names.Fold(e.Name) == names.Fold(name) })
	if c.Is(condition) {
		c.Unmark(condition)
	}
	return had
}
