package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file keeps declarations through an undo. A round's go into its resolution, from where undoing it brings them back.

// recordDeclarations notes the declarations of the first round that a step plays. No undo stops at a later one.
func recordDeclarations(s *rules.Step) {
	if s.Quiet {
		return
	}
	first := s.Resolution.Declared == nil
	for _, c := range s.State.Combatants {
		plan, planned := s.Table.Plans[c.ID]
		if plan.Kept {
			plan.Kept = false
			s.SetPlan(c.ID, plan)
		}
		if planned && first {
			s.Resolution.Declared = append(s.Resolution.Declared, state.PlayedPlan{Who: c.ID, Player: c.Player, Round: s.State.Round, Plan: plan})
		}
	}
}

// replays reports whether an undo has brought the round's declarations back, and nobody has made another since.
// The GM's tools, which are what the round was undone for, must not set it off.
func replays(f *rules.Fight) (kept bool) {
	for _, plan := range f.Table.Plans {
		if !plan.Kept && (plan.Complete || plan.Missed || plan.Repeat != nil) {
			return false
		}
		kept = kept || plan.Kept
	}
	return kept
}

// carryPlans decides what becomes of the plans that stood before a rewind, once the state has been swapped.
// planned are those with one whom the players knew.
func (a *Rewind) carryPlans(s *rules.Step, plans map[state.ID]state.Plan, planned []*state.Combatant, sameRound bool) {
	switch {
	case sameRound: // only what the GM did meanwhile is taken back
		for id, plan := range plans {
			keepPlan(s, s.Combatant(id), plan)
		}
	case a.redo:
		s.Retold = a.Resolutions[0].Events
		planned = lists.Without(planned, func(c *state.Combatant) bool { return plans[c.ID].Kept && plans[c.ID].Repeat == nil }) // they have been played
	case s.Declaring():
		a.restoreDeclarations(s)
	}
	lost := lists.Without(planned, func(c *state.Combatant) bool {
		was := plans[c.ID]
		return s.Planned(c) && (sameRound || !was.Complete && was.Queue == nil) || sameRound && s.Combatant(c.ID) == nil
	})
	if lost != nil && replays(s.Fight) {
		s.Note("What was planned for a later turn is dropped: %s.", state.NameList(lost))
	} else if lost != nil {
		s.Note("Queued and repeated actions are dropped.")
	}
	for _, c := range lists.Without(lost, func(c *state.Combatant) bool { return c.Player == "" }) {
		s.Ping(c.Player)
	}
}

// restoreDeclarations brings back those of the round that is being declared again, from the undone step that played it.
func (a *Rewind) restoreDeclarations(s *rules.Step) {
	for _, r := range a.Resolutions {
		for _, played := range r.Declared {
			c := s.Combatant(played.Who)
			if played.Round == s.State.Round && c != nil && c.Player == played.Player {
				played.Kept = true
				keepPlan(s, c, played.Plan)
			}
		}
	}
	waiting := s.WaitingNarration()
	s.Table.Unposted = lists.Without(s.Table.Unposted, func(narration state.Narration) bool { return slices.Contains(waiting, narration) })
	if slices.ContainsFunc(s.Public().Among(s.State.Combatants), s.Planned) {
		s.Note("The declarations are kept, with their narration. The round is played when one is changed, or the GM plays it.")
	}
}

// keepPlan gives a combatant a plan from before a rewind, unless it can no longer act, or the plan names one who is secret again.
func keepPlan(s *rules.Step, c *state.Combatant, plan state.Plan) {
	if c == nil || !c.Able() {
		return
	}
	viewer := s.Viewer(s.Controller(c))
	for _, other := range s.State.Combatants {
		names := func(in state.StoredDeed) bool {
			return slices.Contains(in.Targets, other.ID) || in.Args[rules.To] == other.Name
		}
		if other.Secret && !viewer.IsGM && slices.ContainsFunc(plan.Deeds(), names) {
			return
		}
	}
	plan.Missed = false
	s.SetPlan(c.ID, plan)
}
