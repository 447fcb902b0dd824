package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file keeps queues and declarations through an undo. What a step uses up of them goes into its resolution, from where
// undoing it brings them back. One that is for a later turn than its combatant's next is postponed until that round.

// recordPlan notes that a step has used up a plan, or a part of one, in this round.
func recordPlan(s *rules.Step, c *state.Combatant, plan state.Plan) {
	s.Resolution.Declared = append(s.Resolution.Declared, state.RoundPlan{Who: c.ID, Player: c.Player, Round: s.State.Round, Plan: plan})
}

// recordDeclarations notes those of a round that is about to be played. A repeated attack is noted once in a step.
func recordDeclarations(s *rules.Step) {
	if s.Quiet {
		return
	}
	declarers := s.MayDeclare()
	for _, c := range s.State.Combatants {
		plan, planned := s.Table.Plans[c.ID]
		fresh := plan.Kept || !slices.ContainsFunc(s.Resolution.Declared, planOf(c))
		if plan.Kept {
			plan.Kept = false
			s.SetPlan(c.ID, plan)
		}
		if planned && fresh && slices.Contains(declarers, c) {
			recordPlan(s, c, plan)
		}
	}
}

// recordDropped notes what a step has taken out of the plans without playing it, as when their owner or target fell.
func recordDropped(s *rules.Step, before *state.Encounter) {
	if s.Resolution.Kind != state.Play || len(before.Table.Plans) == 0 {
		return
	}
	for _, c := range before.State.Combatants {
		now := s.Table.Plans[c.ID]
		dropped := before.Table.Plans[c.ID].Less(now)
		if now.Repeat != nil {
			dropped.Repeat = nil
		}
		for _, played := range lists.Only(s.Resolution.Declared, planOf(c)) {
			dropped = dropped.Less(played.Plan)
			if played.Complete || played.Repeat != nil { // its whole declaration, which may have replaced the one before
				dropped = state.Plan{}
			}
		}
		if dropped.Deeds() != nil {
			s.Resolution.Declared = append(s.Resolution.Declared, state.RoundPlan{Who: c.ID, Player: c.Player, Round: before.State.Round, Plan: dropped})
		}
	}
}

// recordMade notes what a command that is a step has planned besides, as a group's does for those who are not up.
func recordMade(s *rules.Step, actors []*state.Combatant, before map[state.ID]state.Plan) {
	if s.Resolution.Kind != state.Play {
		return
	}
	for _, c := range actors {
		made := s.Table.Plans[c.ID].Less(before[c.ID])
		if made.Repeat == before[c.ID].Repeat {
			made.Repeat = nil
		}
		if made.Deeds() != nil {
			s.Resolution.Planned = append(s.Resolution.Planned, state.RoundPlan{Who: c.ID, Player: c.Player, Round: s.State.Round, Plan: made})
		}
	}
}

func planOf(c *state.Combatant) func(state.RoundPlan) bool {
	return func(p state.RoundPlan) bool { return p.Who == c.ID }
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

// nextTurns gives the round of each combatant's next turn, or of the next that it can declare for.
func nextTurns(f *rules.Fight) func(state.ID) int {
	round := f.State.Round
	if !f.State.Started || f.Together() {
		if !f.Declaring() {
			round++
		}
		return func(state.ID) int { return round }
	}
	return func(id state.ID) int {
		if c := f.Combatant(id); c != nil && f.TurnStatus(c).Done {
			return round + 1
		}
		return round
	}
}

// standingPlans lists what is planned now, each with the round that it is for.
func standingPlans(f *rules.Fight) (all []state.RoundPlan) {
	next := nextTurns(f)
	for _, c := range f.State.Combatants {
		if plan, planned := f.Table.Plans[c.ID]; planned {
			all = append(all, state.RoundPlan{Who: c.ID, Player: c.Player, Round: next(c.ID), Plan: plan})
		}
	}
	return append(all, f.Table.Postponed...)
}

// carryPlans gives out the plans again once a rewind has swapped the state. standing and present are as they were before it.
func (a *Rewind) carryPlans(s *rules.Step, standing []state.RoundPlan, present []*state.Combatant) {
	seen := a.shownSteps() > 0
	var plans, lost []state.RoundPlan
	if a.redo {
		for _, r := range a.Resolutions {
			s.Retold = r.Events
			plans, lost = lessRedone(s.Fight, slices.Concat(r.Planned, standing), r)
		}
	} else {
		if seen {
			standing = afterTurnRetaken(s.Fight, standing)
		}
		plans = a.lessMade(append(a.undonePlans(s.Fight), standing...))
	}
	slices.SortStableFunc(plans, func(a, b state.RoundPlan) int { return a.Round - b.Round })
	gone := lists.Only(state.IDs(present), func(id state.ID) bool { return s.Combatant(id) == nil })
	next := nextTurns(s.Fight)
	for _, p := range plans {
		switch {
		case !stillHolds(s.Fight, p, gone):
			lost = append(lost, p)
		case p.Round <= next(p.Who):
			restorePlan(s, p)
		case !onlyRepeats(p.Plan) || s.Table.Plans[p.Who].Repeat == nil: // a repeated attack goes on by itself
			s.Table.Postponed = lists.With(s.Table.Postponed, p)
		}
	}
	waiting := s.WaitingNarration()
	s.Table.Unposted = lists.Without(s.Table.Unposted, func(narration state.Narration) bool { return slices.Contains(waiting, narration) })
	if seen && !a.redo {
		tellKept(s)
	}
	tellDropped(s, lost)
}

// undonePlans lists what the undone steps used up, oldest first.
func (a *Rewind) undonePlans(f *rules.Fight) (all []state.RoundPlan) {
	for _, r := range slices.SortedFunc(slices.Values(a.Resolutions), func(a, b *state.Resolution) int { return a.Number - b.Number }) {
		for _, p := range r.Declared {
			p.Kept = f.Together()
			all = append(all, p)
		}
	}
	return all
}

// lessMade takes out of the plans, in place, what the undone steps' own commands planned.
func (a *Rewind) lessMade(plans []state.RoundPlan) []state.RoundPlan {
	for _, r := range a.Resolutions {
		for _, made := range r.Planned {
			for i, p := range plans {
				if p.Who != made.Who || p.Complete {
					continue
				}
				plans[i].Plan, made.Plan = p.Less(made.Plan), made.Less(p.Plan)
				if made.Repeat != nil {
					plans[i].Repeat = nil
				}
			}
		}
	}
	return lists.Only(plans, func(p state.RoundPlan) bool { return p.Complete || p.Deeds() != nil })
}

// afterTurnRetaken keeps plans out of a turn that an undo gives back: it is its player's to take again.
// Anyone else's repeated attack is for whichever turn comes next.
func afterTurnRetaken(f *rules.Fight, standing []state.RoundPlan) (all []state.RoundPlan) {
	if f.Declaring() {
		return standing
	}
	up := state.IDs(f.Up())
	for _, p := range standing {
		if slices.Contains(up, p.Who) {
			p.Round = max(p.Round, f.State.Round+1)
		} else if onlyRepeats(p.Plan) {
			p.Round = f.State.Round
		}
		all = append(all, p)
	}
	return all
}

// lessRedone takes out of the plans what a redone step used up. lost were changed since, for a round that is now played.
func lessRedone(f *rules.Fight, standing []state.RoundPlan, redone *state.Resolution) (plans, lost []state.RoundPlan) {
	next := nextTurns(f)
	isOut := func(id state.ID) bool { c := f.Combatant(id); return c == nil || c.Down }
	for _, p := range standing {
		for _, played := range redone.Declared {
			if played.Who == p.Who && played.Round >= p.Round {
				p.Plan = p.Less(played.Plan)
			}
		}
		if f.Together() && p.Round < next(p.Who) {
			if len(p.Declared)+len(p.Queue) > 0 {
				lost = append(lost, p)
			}
			p.Plan = state.Plan{Repeat: p.Repeat}
		}
		if p.Repeat != nil && slices.ContainsFunc(lists.With(p.Repeat.Targets, p.Who), isOut) { // it ends untold, as in the step itself
			p.Repeat = nil
		}
		if p.Complete || p.Deeds() != nil {
			plans = append(plans, p)
		}
	}
	return plans, lost
}

func onlyRepeats(plan state.Plan) bool {
	return plan.Repeat != nil && len(plan.Queue)+len(plan.Declared) == 0
}

// stillHolds reports whether a plan's combatant can still act for the same player, and it names nobody who is gone or secret again.
func stillHolds(f *rules.Fight, p state.RoundPlan, gone []state.ID) bool {
	c := f.Combatant(p.Who)
	if c == nil || !c.Able() || c.Player != p.Player {
		return false
	}
	viewer := f.Viewer(f.Controller(c))
	return !slices.ContainsFunc(p.Deeds(), func(in state.StoredDeed) bool {
		namesSecret := func(other *state.Combatant) bool {
			return other.Secret && !viewer.IsGM && (slices.Contains(in.Targets, other.ID) || in.Args[rules.To] == other.Name)
		}
		isGone := func(id state.ID) bool { return slices.Contains(gone, id) }
		return slices.ContainsFunc(f.State.Combatants, namesSecret) || slices.ContainsFunc(in.Targets, isGone)
	})
}

// restorePlan adds a plan to what its combatant has. Of two declarations the later stands.
func restorePlan(s *rules.Step, p state.RoundPlan) {
	plan := s.Table.Plans[p.Who]
	if p.Complete || p.Repeat != nil {
		plan.Declared, plan.Complete, plan.Repeat = p.Declared, p.Complete, p.Repeat
	}
	plan.Queue = lists.With(plan.Queue, p.Queue...)
	plan.Kept = plan.Kept || p.Kept
	if !s.Together() {
		plan = state.Plan{Queue: StepsOf(s.Fight, s.Combatant(p.Who), plan), Repeat: plan.Repeat}
	}
	s.SetPlan(p.Who, plan)
}

// resumePostponed brings back the plans that an undo put off until this round. Their players are told, as much may have changed.
func resumePostponed(s *rules.Step) {
	if s.Quiet || s.Table.Postponed == nil {
		return
	}
	isDue := func(p state.RoundPlan) bool { return p.Round <= s.State.Round }
	due := lists.Only(s.Table.Postponed, isDue)
	s.Table.Postponed = lists.Without(s.Table.Postponed, isDue)
	holds := func(p state.RoundPlan) bool { return stillHolds(s.Fight, p, nil) }
	resumed := lists.Only(due, holds)
	for _, p := range resumed {
		restorePlan(s, p)
	}
	for _, c := range ownersOf(s.Fight, resumed) {
		s.Note("What was planned for %s before the undo stands again.", c)
		pingPlayer(s, c)
	}
	tellDropped(s, lists.Without(due, holds))
}

// ownersOf lists those still in the fight whose plans these are.
func ownersOf(f *rules.Fight, plans []state.RoundPlan) []*state.Combatant {
	return lists.Only(f.State.Combatants, func(c *state.Combatant) bool { return slices.ContainsFunc(plans, planOf(c)) })
}

func pingPlayer(s *rules.Step, c *state.Combatant) {
	if c.Player != "" {
		s.PingOwner(c)
	}
}

func tellKept(s *rules.Step) {
	planned := slices.ContainsFunc(s.Public().Among(s.State.Combatants), s.Planned)
	if planned && replays(s.Fight) && s.Declaring() {
		s.Note("The declarations are kept, with their narration. The round is played when one is changed, or the GM plays it.")
	}
	if later := s.Public().Among(ownersOf(s.Fight, s.Table.Postponed)); later != nil {
		s.Note("What was planned for a later round is kept for it: %s.", state.NameList(later))
	}
}

func tellDropped(s *rules.Step, lost []state.RoundPlan) {
	for _, c := range ownersOf(s.Fight, lists.Only(lost, func(p state.RoundPlan) bool { return p.Deeds() != nil })) {
		if rules.Shows(&s.Resolution, s.Public()) {
			s.Note("What was planned for %s no longer fits, and is dropped.", c)
			pingPlayer(s, c)
		} else {
			s.NoteForGM("What was planned for %s no longer fits, and is dropped.", c)
		}
	}
}

// Postponed lists what an undo has put off for a combatant, for whoever played it then.
func Postponed(f *rules.Fight, c *state.Combatant) []state.RoundPlan {
	return lists.Only(f.Table.Postponed, func(p state.RoundPlan) bool { return p.Who == c.ID && p.Player == c.Player })
}
