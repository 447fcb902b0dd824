package rules

import (
	"fmt"
	"slices"
)

// A post may hold a whole round, in which a combatant has many turns. These keep it from saying one thing in each.

// toldThisRound reports whether the round has had an event already, among the first so many of the step.
func toldThisRound(s *Step, e Event, among int) bool {
	for _, earlier := range slices.Backward(s.resolution.Events[:among]) {
		if earlier == e || earlier.Kind == eventRound {
			return earlier == e
		}
	}
	return false
}

// dropIfTold takes back the events from some index on, if the round has had each of them already.
func dropIfTold(s *Step, from int) {
	events := s.resolution.Events
	if !slices.ContainsFunc(events[from:], func(e Event) bool { return !toldThisRound(s, e, from) }) {
		s.resolution.Events = events[:from]
	}
}

// remarkLine says which line of tactics the next deed is by, unless the step said so of the combatant's last.
func remarkLine(s *Step, c *Combatant, decision Decision) {
	e := Event{Kind: eventNote, Text: "By default tactics."}
	if decision.Text != "" {
		e.Text, e.Writer = fmt.Sprintf("By tactics, line %d: %s.", decision.Line, decision.Text), s.Controller(c)
	} else if decision.Line != 0 {
		e.Text = fmt.Sprintf("By tactics, line %d.", decision.Line)
	}
	if s.linesTold[c.ID] != e.Text {
		s.remarks = append(s.remarks, e)
	}
	if !c.Secret { // or the table has yet to hear it
		s.linesTold = withKey(s.linesTold, c.ID, e.Text)
	}
}
