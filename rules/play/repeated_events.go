package play

import (
	"fmt"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A post may hold a whole round, in which a combatant has many turns. These keep it from saying one thing in each.

// toldThisRound reports whether the round has had an event already, among the first so many of the step.
func toldThisRound(s *rules.Step, e state.Event, among int) bool {
	for _, earlier := range slices.Backward(s.Resolution.Events[:among]) {
		earlier.Facts, e.Facts = state.Facts{}, state.Facts{}
		if earlier == e || earlier.Kind == state.EventRound {
			return earlier == e
		}
	}
	return false
}

// dropIfTold takes back the events from some index on, if the round has had each of them already.
func dropIfTold(s *rules.Step, from int) {
	events := s.Resolution.Events
	if !slices.ContainsFunc(events[from:], func(e state.Event) bool { return !toldThisRound(s, e, from) }) {
		s.Resolution.Events = events[:from]
	}
}

// remarkLine says which line of tactics the next deed is by, unless the step said so of the combatant's last.
func remarkLine(s *rules.Step, c *state.Combatant, decision rules.Decision) {
	e := state.Event{Kind: state.EventNote, Text: "By default tactics.", Facts: state.Facts{Role: state.RoleWorking}}
	if decision.Text != "" {
		e.Text, e.Writer = fmt.Sprintf("By tactics, line %d: %s.", decision.Line, decision.Text), s.Controller(c)
	} else if decision.Line != 0 {
		e.Text = fmt.Sprintf("By tactics, line %d.", decision.Line)
	}
	if s.LinesTold[c.ID] != e.Text {
		s.Remarks = append(s.Remarks, e)
	}
	if !c.Secret { // or the table has yet to hear it
		s.LinesTold = lists.WithKey(s.LinesTold, c.ID, e.Text)
	}
}
