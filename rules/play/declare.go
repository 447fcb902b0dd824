package play

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// NeedsRuling reports whether a player has declared something that the rules do not cover.
func NeedsRuling(f *rules.Fight) bool {
	return slices.ContainsFunc(f.MayDeclare(), func(c *state.Combatant) bool {
		plan := f.Table.Plans[c.ID]
		return !f.GMPlays(c) &&
			slices.ContainsFunc(slices.Concat(plan.Declared, plan.Queue), func(in state.StoredDeed) bool { return in.Verb == rules.NarrateVerb.Name })
	})
}

func readyToPlay(f *rules.Fight) bool {
	return !f.Table.Paused && f.Undeclared() == nil && !NeedsRuling(f) && !Held(f) && !replays(f)
}

// WaitsForGM reports whether only the GM's word keeps the round from being played.
func WaitsForGM(f *rules.Fight) bool {
	if f.Declaring() {
		return f.Undeclared() == nil && (NeedsRuling(f) || Held(f) || replays(f) || readyToPlay(f)) // an undo leaves it ready, and unplayed
	}
	return Stalled(f) || f.State.Pacing.Held && len(f.Up()) > 0 && Held(f) && !f.Decided()
}

// declare adds a step to a combatant's declaration, or completes it.
func declare(s *rules.Step, c *state.Combatant, in state.StoredDeed, when timing) error {
	d, err := s.LookUp(c, in)
	if err == nil && !slices.Contains(s.MayDeclare(), c) && !when.queue && !when.repeat {
		err = rules.Refuse("%s has no turn left this round. %s", c, strings.TrimSpace(s.Cost(c, in).Held+" "+queueOffer))
	}
	if err != nil {
		return err
	} else if err := s.CheckDeclaration(d); err != nil && !mayStepFirst(s.Fight, d) {
		return err
	}
	in.Terms = s.TermsOf(in, d)
	plan := s.Table.Plans[c.ID]
	cost := s.Cost(c, in)
	if cost.OrAction && !plan.Complete && plan.Repeat == nil && slices.ContainsFunc(plan.Queue, costing(s.Fight, c, cost)) {
		cost.Minor = false
	}
	switch {
	case when.repeat:
		plan.Declared, plan.Complete, plan.Kept = nil, false, false
		s.SetPlan(c.ID, plan)
		return enqueue(s, c, in, true)
	case when.queue || cost.LeavesAction():
		err := enqueue(s, c, in, false)
		if err == nil && cost.LeavesAction() {
			dropSurplus(s, c, cost)
		}
		return err
	}
	s.SetPlan(c.ID, state.Plan{Declared: withAction(s.Fight, c, plan.Queue, pinDestination(in, d)), Complete: true})
	return nil
}

// mayStepFirst reports whether a move would make a deed legal. Menus do not ask, as it takes a check for each square.
func mayStepFirst(f *rules.Fight, d rules.Deed) bool {
	if f.CheckPlan(d) != nil {
		return false
	}
	_, found := f.StepToAllow(d)
	return found
}

// withAction puts an action after some steps, but before those that must follow it.
func withAction(f *rules.Fight, c *state.Combatant, steps []state.StoredDeed, action state.StoredDeed) []state.StoredDeed {
	if action.Verb == rules.Wait {
		return lists.With(steps, action)
	}
	last := followsAction(f, c)
	return slices.Concat(lists.Without(steps, last), []state.StoredDeed{action}, lists.Only(steps, last))
}

func followsAction(f *rules.Fight, c *state.Combatant) func(state.StoredDeed) bool {
	return func(step state.StoredDeed) bool { return f.Cost(c, step).Last }
}

// costing matches the steps that cost the same kind of thing.
func costing(f *rules.Fight, c *state.Combatant, cost rules.Cost) func(state.StoredDeed) bool {
	return func(step state.StoredDeed) bool { return f.Cost(c, step).Name == cost.Name }
}

// dropSurplus has a new step take the place of the first of its kind, if the round holds no more of them.
func dropSurplus(s *rules.Step, c *state.Combatant, cost rules.Cost) {
	plan, alike := s.Table.Plans[c.ID], costing(s.Fight, c, cost)
	if len(lists.Only(slices.Concat(plan.Declared, plan.Queue), alike)) <= cost.PerRound {
		return
	}
	steps := &plan.Declared
	if !slices.ContainsFunc(plan.Declared, alike) {
		steps = &plan.Queue
	}
	oldest := slices.IndexFunc(*steps, alike)
	if cost.First && steps == &plan.Queue { // the new one has gone to the front
		oldest = 1 + slices.IndexFunc(plan.Queue[1:], alike)
	}
	*steps = slices.Concat((*steps)[:oldest], (*steps)[oldest+1:])
	s.SetPlan(c.ID, plan)
}

// declareAll declares one deed for each of some combatants, and tells the caller how things stand.
func declareAll(s *rules.Step, actors []*state.Combatant, in state.StoredDeed, when timing) error {
	var declared []*state.Combatant
	var first error
	var lines []string
	for _, c := range actors {
		err := MayAct(c)
		if err == nil {
			err = declare(s, c, in, when)
		}
		first = cmp.Or(first, err)
		if err != nil && c.Able() {
			lines = append(lines, c.Name+" does not "+s.System.Command(in.Verb)+". "+s.CallerView.Unmask(err).Error())
		} else if err == nil {
			declared = append(declared, c)
			if !c.Secret {
				in.Say = "" // once is enough
			}
		}
	}
	if declared == nil {
		return first
	}
	s.Resolution.Kind = state.Recall
	lines = append(describePlans(s.Fight, declared), lines...)
	for _, caution := range cautions(s, declared[0]) {
		lines = append(lines, "⚠️ "+caution)
	}
	if plan := s.Table.Plans[declared[0].ID]; !plan.Complete && plan.Repeat == nil {
		lines = append(lines, "That is not all yet: an action, or /wait, completes it.")
	} else if !readyToPlay(s.Fight) {
		lines = append(lines, "Another action replaces it until the round is played. Waiting for "+s.AwaitedNames(s.Public())+".")
	}
	s.Reply = strings.Join(lines, "\n")
	return nil
}

// describePlans has a line for those of some combatants whose declarations are the same.
func describePlans(f *rules.Fight, all []*state.Combatant) []string {
	var plans []string
	makers := map[string][]*state.Combatant{}
	for _, c := range all {
		plan := DescribePlan(f, c)
		if makers[plan] == nil {
			plans = append(plans, plan)
		}
		makers[plan] = append(makers[plan], c)
	}
	return lists.Each(plans, func(plan string) string { return "Declared for " + state.NameList(makers[plan]) + ": " + plan + "." })
}

// miss stops waiting for a combatant's declaration. It may still be made until the round is played.
func miss(s *rules.Step, c *state.Combatant) {
	plan := s.Table.Plans[c.ID]
	plan.Missed = true
	s.SetPlan(c.ID, plan)
}

// DescribePlan puts what a combatant has declared or queued into words, for its owner.
func DescribePlan(f *rules.Fight, c *state.Combatant) string {
	plan := f.Table.Plans[c.ID]
	steps := lists.Each(roundOf(f, c, plan), func(in state.StoredDeed) string { return Describe(f, in, false) })
	if plan.Repeat != nil {
		before := lists.Without(StepsOf(f, c, plan), followsAction(f, c))
		steps[len(before)] = Describe(f, *plan.Repeat, true)
	} else if plan.Complete && plan.Declared == nil {
		steps = append(steps, "its tactics")
	}
	return strings.Join(steps, ", then ")
}

// roundOf is StepsOf with any repeated attack in its place.
func roundOf(f *rules.Fight, c *state.Combatant, plan state.Plan) []state.StoredDeed {
	if plan.Repeat == nil {
		return StepsOf(f, c, plan)
	}
	return withAction(f, c, StepsOf(f, c, plan), *plan.Repeat)
}

// StepsOf lists a declaration in the order in which it is played: as given, but for what must come first.
func StepsOf(f *rules.Fight, c *state.Combatant, plan state.Plan) []state.StoredDeed {
	first := func(in state.StoredDeed) bool { return f.Cost(c, in).First }
	return slices.Concat(lists.Without(plan.Queue, func(in state.StoredDeed) bool { return !first(in) }), plan.Declared, lists.Without(plan.Queue, first))
}
