package actions

import (
	"riposte/rules"
	"riposte/rules/state"
)

// End closes the fight for good.
type End struct{ KeepWounds bool }

func (a End) Apply(s *rules.Step) error { //nolint:unparam // every Action may refuse
	s.NotAStep(state.Ending)
	s.Ended = true
	s.Table.Plans, s.Table.Postponed, s.Table.JoinRequests = nil, nil, nil
	s.Table.History = state.History{Done: []int{s.Table.History.Current()}}
	s.Headline("%s is over", s.Name)
	if a.KeepWounds {
		s.Note("Players' sheets keep their wounds; /sheet rest refills them.")
	} else {
		s.Note("Players' sheets are healed: their pools are full.")
	}
	rules.NoteDeaths(s)
	s.Resolution.Sheets = s.WriteBack(a.KeepWounds)
	return nil
}
