package rules

import (
	"slices"

	"riposte/rules/state"
)

// Explain adds a sentence to the working, which the brief telling of a round leaves out.
func (s *Step) Explain(format string, args ...any) { s.note(state.RoleWorking, format, args) }

// Warn adds a sentence about what now threatens, with which the telling of a round opens.
func (s *Step) Warn(format string, args ...any) { s.note(state.RoleWarning, format, args) }

// Foil adds a sentence about what turns the hit at hand into a miss.
func (s *Step) Foil(format string, args ...any) { s.note(state.RoleFoil, format, args) }

// subjectOf is the first combatant among a text's arguments.
func subjectOf(args []any) string {
	for _, arg := range args {
		if c, ok := arg.(*state.Combatant); ok && c != nil {
			return c.Name
		}
	}
	return ""
}

// attribute says whose deed an event is part of, and at whom it is aimed.
func (s *Step) attribute(e *state.Event) {
	if s.actor != nil {
		e.Actor = s.actor.Name
		if up := s.Combatant(s.State.Place.Who); up != nil && up.ID != s.actor.ID && !up.Secret {
			e.During = up.Name
		}
	}
	if targets := (Viewer{IsGM: e.Secret}).Among(s.targets); len(targets) == 1 && e.Target == "" {
		e.Target = targets[0].Name
	}
	if e.Kind != state.EventHeadline || e.Role == state.RoleWarning || s.opening == "" {
		return
	}
	if s.opening == Attack && e.Role == "" && e.Target != "" {
		e.Role = state.RoleAttack
	}
	e.Opens, s.opening = true, ""
}

// lastHeadline is the headline that was just given, to add to its facts.
func (s *Step) lastHeadline() *state.Event {
	for i, e := range slices.Backward(s.Resolution.Events) {
		if e.Kind == state.EventHeadline {
			return &s.Resolution.Events[i]
		}
	}
	return new(state.Event)
}
