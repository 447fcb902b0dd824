package rules

import (
	"cmp"
	"slices"
)

// This file keeps declarations through an undo. A round's go into its resolution, from where undoing it brings them back.

// A PlayedPlan is a declaration as it stood when its round began to be played.
type PlayedPlan struct {
	Who    ID     `json:"who"`
	Player UserID `json:"player,omitempty"`
	Round  int    `json:"round"`
	Plan
}

// recordDeclarations notes the declarations of the first round that a step plays. No undo stops at a later one.
func recordDeclarations(s *Step) {
	if s.quiet {
		return
	}
	first := s.resolution.Declared == nil
	for _, c := range s.State.Combatants {
		plan, planned := s.Table.Plans[c.ID]
		if plan.Kept {
			plan.Kept = false
			s.setPlan(c.ID, plan)
		}
		if planned && first {
			s.resolution.Declared = append(s.resolution.Declared, PlayedPlan{c.ID, c.Player, s.State.Round, plan})
		}
	}
}

// replays reports whether an undo has brought the round's declarations back, and nobody has made another since.
// The GM's tools, which are what the round was undone for, must not set it off.
func (f *Fight) replays() (kept bool) {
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
func (a *Rewind) carryPlans(s *Step, plans map[ID]Plan, planned []*Combatant, sameRound bool) {
	switch {
	case sameRound: // only what the GM did meanwhile is taken back
		for id, plan := range plans {
			keepPlan(s, s.Combatant(id), plan)
		}
	case a.redo:
		s.retold = a.Resolutions[0].Events
		planned = without(planned, func(c *Combatant) bool { return plans[c.ID].Kept && plans[c.ID].Repeat == nil }) // they have been played
	case s.Declaring():
		a.restoreDeclarations(s)
	}
	lost := without(planned, func(c *Combatant) bool {
		was := plans[c.ID]
		return s.planned(c) && (sameRound || !was.Complete && was.Queue == nil) || sameRound && s.Combatant(c.ID) == nil
	})
	if lost != nil && s.replays() {
		s.Note("What was planned for a later turn is dropped: %s.", nameList(lost))
	} else if lost != nil {
		s.Note("Queued and repeated actions are dropped.")
	}
	for _, c := range without(lost, func(c *Combatant) bool { return c.Player == "" }) {
		s.ping(c.Player)
	}
}

// restoreDeclarations brings back those of the round that is being declared again, from the undone step that played it.
func (a *Rewind) restoreDeclarations(s *Step) {
	for _, r := range a.Resolutions {
		for _, played := range r.Declared {
			c := s.Combatant(played.Who)
			if played.Round == s.State.Round && c != nil && c.Player == played.Player {
				played.Kept = true
				keepPlan(s, c, played.Plan)
			}
		}
	}
	waiting := s.waitingProse()
	s.Table.Unsaid = without(s.Table.Unsaid, func(prose Prose) bool { return slices.Contains(waiting, prose) })
	if slices.ContainsFunc(s.Public().Among(s.State.Combatants), s.planned) {
		s.Note("The declarations are kept, with their narration. The round is played when one is changed, or the GM plays it.")
	}
}

// keepPlan gives a combatant a plan from before a rewind, unless it can no longer act, or the plan names one who is secret again.
func keepPlan(s *Step, c *Combatant, plan Plan) {
	if c == nil || !c.Able() {
		return
	}
	viewer := s.Viewer(s.Controller(c))
	for _, other := range s.State.Combatants {
		names := func(in Intent) bool { return slices.Contains(in.Targets, other.ID) || in.Args[To] == other.Name }
		if other.Secret && !viewer.gm && slices.ContainsFunc(plan.intents(), names) {
			return
		}
	}
	plan.Missed = false
	s.setPlan(c.ID, plan)
}

func (plan Plan) intents() []Intent {
	intents := slices.Concat(plan.Declared, plan.Queue)
	if plan.Repeat != nil {
		intents = append(intents, *plan.Repeat)
	}
	return intents
}

// declaredWithout leaves out a member's declarations, and what they wrote in others.
func declaredWithout(declared []PlayedPlan, user UserID) (kept []PlayedPlan) {
	for _, played := range declared {
		if played.Player != user {
			played.Queue, played.Declared = silenced(played.Queue, user), silenced(played.Declared, user)
			played.Repeat = silencedOne(played.Repeat, user)
			kept = append(kept, played)
		}
	}
	return kept
}

// declaredProse lists what a member wrote in the declarations that a resolution played.
func (r *Resolution) declaredProse(user UserID) (texts []string) {
	for _, played := range r.Declared {
		for _, in := range played.intents() {
			if in.Say != "" && cmp.Or(in.Writer, played.Player) == user {
				texts = append(texts, in.Say)
			}
		}
	}
	return texts
}
