package actions

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// Handover makes another member the GM.
type Handover struct{ User state.UserID }

func (Handover) Housekeeping() {}

func (a Handover) Apply(s *rules.Step) error {
	if a.User == s.Table.GM {
		return rules.Refuse("They are this fight's GM already.")
	}
	s.NotAStep(state.Recall)
	s.Table.Clock.Stop()
	s.Ping(s.Table.GM)
	s.Ping(a.User)
	if s.CallerView.IsGM {
		s.Headline("The GM hands the fight over")
	} else {
		s.Headline("The fight is taken over")
	}
	s.Note("The new GM plays the GM's combatants and sees the fight's secrets.")
	s.Table.GM, s.Table.Party.Appointed = a.User, slices.Contains(s.Table.PartyGMs, a.User)
	return nil
}
