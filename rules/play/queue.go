package play

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

func repeatIf(s *rules.Step, repeat bool, c *state.Combatant, in state.StoredDeed) {
	if !repeat {
		return
	}
	if slices.Contains(s.Up(), c) {
		in.Say, in.Writer = "", "" // it is about to be said
	}
	if d, err := s.Deed(c, in); err == nil && !in.Hostile {
		in.Terms = s.TermsOf(in, d)
	}
	plan := s.Table.Plans[c.ID]
	plan.Repeat = &in
	s.SetPlan(c.ID, plan)
}

func cancelPlans(s *rules.Step, actors []*state.Combatant) error {
	planned := lists.Only(actors, func(c *state.Combatant) bool { return s.Planned(c) || Postponed(s.Fight, c) != nil })
	if planned == nil {
		return rules.Refuse("Nothing is in the queue for %s.", state.NameList(actors))
	}
	for _, c := range planned {
		s.SetPlan(c.ID, state.Plan{})
		s.Table.Postponed = lists.Without(s.Table.Postponed, planOf(c))
	}
	s.NotAStep(state.Notice)
	s.Reply = "The queue is empty again for " + state.NameList(planned) + "."
	return nil
}

// Describe puts a stored deed back into words, for its owner.
func Describe(f *rules.Fight, in state.StoredDeed, repeat bool) string {
	words := []string{f.System.Command(in.Verb)}
	args := lists.WithoutKey(in.Args, rules.Target)
	on := ""
	targets := string(rules.TargetSelector(in))
	if p := f.System.Verb(in.Verb).Subject(); p != nil && p.Name != rules.With && args[p.Name] != "" {
		words, args, on = append(words, markdown.Shorten(args[p.Name], 40)), lists.WithoutKey(args, p.Name), "on "
	}
	if d, _ := f.Deed(nil, in); len(f.Public().Among(d.Targets)) > 0 {
		targets = state.NameList(f.Public().Among(d.Targets))
	}
	if targets != "" {
		words = append(words, on+targets)
	}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		words = append(words, string(name)+":"+markdown.Shorten(args[name], 40))
	}
	if repeat {
		words = append(words, "on every turn")
	}
	return strings.Join(words, " ")
}

// pinDestination writes out whom a move goes toward, as a prefix may fit others by the time that it is made.
func pinDestination(in state.StoredDeed, d rules.Deed) state.StoredDeed {
	if d.Toward != nil {
		in.Args = lists.WithKey(in.Args, rules.To, d.Toward.Name)
	}
	return in
}

func enqueue(s *rules.Step, c *state.Combatant, in state.StoredDeed, repeat bool) error {
	back := s.LookAs(s.Controller(c))
	d, err := s.LookUp(c, in)
	back()
	if err != nil {
		return err
	} else if err := s.CheckPlan(d); err != nil {
		return err
	} else if d.Toward != nil {
		s.Mentioned = append(s.Mentioned, d.Toward.ID)
	}
	in.Terms = s.TermsOf(in, d)
	in = pinDestination(in, d)
	if repeat {
		repeatIf(s, true, c, in)
		return nil
	}
	plan, cost := s.Table.Plans[c.ID], s.Cost(c, in)
	replaces := s.Declaring() && cost.LeavesAction() && cost.PerRound == 1
	if err := s.CheckRoomInQueue(c, cost); err != nil && !replaces {
		return err
	}
	if cost.First {
		plan.Queue = slices.Concat([]state.StoredDeed{in}, plan.Queue)
	} else {
		plan.Queue = lists.With(plan.Queue, in)
	}
	s.SetPlan(c.ID, plan)
	return nil
}

// planIsDue reports whether someone who is up has a plan for this turn.
func planIsDue(f *rules.Fight, c *state.Combatant) bool {
	plan := f.Table.Plans[c.ID]
	if len(plan.Queue) > 0 {
		return !f.Cost(c, plan.Queue[0]).Later
	}
	return plan.Repeat != nil && !f.Cost(c, *plan.Repeat).Later
}

// playPlan does the next thing that a combatant has planned. If that has become illegal, it is dropped at no cost.
func playPlan(s *rules.Step, c *state.Combatant) error {
	plan := s.Table.Plans[c.ID]
	var in state.StoredDeed
	repeated := len(plan.Queue) == 0
	if repeated {
		in = *plan.Repeat
		repeatIf(s, true, c, in)
	} else {
		in, plan.Queue = plan.Queue[0], plan.Queue[1:]
		s.SetPlan(c.ID, plan)
		recordPlan(s, c, state.Plan{Queue: []state.StoredDeed{in}})
	}
	back := s.LookAs(s.Controller(c))
	err := s.CarryOut(func() error { return doQueued(s, c, in) })
	back()
	c = s.Combatant(c.ID)
	if c == nil { // it has left by its own deed, as a summons may
		return nil
	} else if err != nil {
		if repeated {
			s.SetPlan(c.ID, state.Plan{})
		}
		s.PingOwner(c)
		s.NoteNotDone(c, "'s queued "+stepName(s.Fight, c, in)+" is dropped, at no cost.", err)
	}
	// What needs no turn of its own belongs to this one.
	if left := s.Table.Plans[c.ID].Queue; len(left) > 0 && s.OffTurn(c, left[0]) {
		return playPlan(s, c)
	}
	return nil
}
