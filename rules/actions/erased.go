package actions

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A MemberErased tells the table who plays on, once a member has been erased from its fight.
type MemberErased struct {
	Combatants []state.ID // those that the member played
	GM         bool       // they were the fight's GM
}

func (MemberErased) Housekeeping() {}

func (a MemberErased) Apply(s *rules.Step) error { //nolint:unparam // every Action may refuse
	s.NotAStep(state.Recall)
	s.Ping(s.Table.GM)
	if a.GM {
		s.Headline("The GM has left")
	} else {
		s.Headline("A player has left")
	}
	for _, id := range a.Combatants {
		s.Note("The GM now plays %s. /gm control gives it to another, and /gm remove takes it out.", s.Combatant(id))
	}
	if s.Table.GM == state.Nobody {
		s.Note("This fight has no GM. An admin takes it over with /combat handover.")
	} else if a.GM {
		s.Note("The party's GM runs the fight now.")
	}
	return nil
}

// ErasureOf is what erasing a member would leave to others in this fight. It reports false if that is nothing.
func ErasureOf(e *state.Encounter, user state.UserID) (d MemberErased, matters bool) {
	d.Combatants = state.IDs(lists.Without(e.State.Combatants, func(c *state.Combatant) bool { return c.Player != user }))
	d.GM = e.Table.GM == user
	return d, !e.Ended && (d.GM || len(d.Combatants) > 0)
}
