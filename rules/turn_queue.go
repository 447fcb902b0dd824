package rules

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/internal/names"
)

// A Plan is what a combatant will do when its turn comes: the queue first, then the repeated attack.
type Plan struct {
	Queue  []Intent `json:"queue,omitempty"`
	Repeat *Intent  `json:"repeat,omitempty"`
}

func (s *Step) setPlan(id ID, plan Plan) {
	if len(plan.Queue) == 0 && plan.Repeat == nil {
		s.Table.Plans = withoutKey(s.Table.Plans, id)
	} else {
		s.Table.Plans = withKey(s.Table.Plans, id, plan)
	}
}

func (s *Step) enqueue(c *Combatant, in Intent, repeat bool) error {
	d, err := s.deed(c, in)
	if err != nil {
		return err
	}
	// A mistyped name is better refused now than hours later.
	for _, p := range s.System.Verb(in.Verb).Params {
		if typed := in.Args[p.Name]; typed != "" && p.Entries != nil {
			if _, err := PickWord(string(p.Entries[0]), typed, append(names.Of(c.EntriesOf(p.Entries...), entryName), p.Hints...)...); err != nil {
				return err
			}
		}
	}
	cost := s.cost(c, in)
	if cost.Barred != nil {
		return cost.Barred
	}
	defer s.lookAs(s.Controller(c))()
	if _, goal, err := s.heading(d); err != nil {
		return err
	} else if goal != nil {
		in.Args = withKey(in.Args, To, goal.Name) // a prefix may fit others by then
	}
	if in.Verb == Attack {
		if _, err := d.Victim(); err != nil {
			return err
		}
	}
	if repeat {
		s.repeatIf(true, c, in)
		return nil
	}
	plan := s.Table.Plans[c.ID]
	alike := without(plan.Queue, func(other Intent) bool { return s.cost(c, other).Name != cost.Name })
	if len(alike) >= cost.PerRound {
		return Refuse("%s has a round's worth in the queue already (%s: %d). /cancel what:queue empties it.", c, cost.Name, cost.PerRound)
	}
	if cost.First {
		plan.Queue = slices.Concat([]Intent{in}, plan.Queue)
	} else {
		plan.Queue = with(plan.Queue, in)
	}
	s.setPlan(c.ID, plan)
	return nil
}

func (s *Step) repeatIf(repeat bool, c *Combatant, in Intent) {
	if !repeat {
		return
	}
	if slices.Contains(s.Up(), c) {
		in.Say = "" // it is about to be said
	}
	s.setPlan(c.ID, Plan{Queue: s.Table.Plans[c.ID].Queue, Repeat: &in})
}

// playPlan does the next thing that a combatant has planned. If that has become illegal, it is dropped at no cost.
func (s *Step) playPlan(c *Combatant) {
	plan := s.Table.Plans[c.ID]
	var in Intent
	repeated := len(plan.Queue) == 0
	if repeated {
		in = *plan.Repeat
		s.repeatIf(true, c, in)
	} else {
		in, plan.Queue = plan.Queue[0], plan.Queue[1:]
		s.setPlan(c.ID, plan)
	}
	named, lookBack := s.named, s.lookAs(s.Controller(c))
	err := s.attempt(func() error { return s.carryOut(c, in) })
	lookBack()
	s.named, c = named, s.Combatant(c.ID) // whom a plan names is not the caller's business
	if err != nil {
		if repeated {
			s.setPlan(c.ID, Plan{})
		}
		s.pingOwner(c)
		s.excuse(c, "'s queued /"+string(in.Verb)+" is dropped, at no cost.", err)
	}
	// What needs no turn of its own belongs to this one.
	if left := s.Table.Plans[c.ID].Queue; len(left) > 0 && s.offTurn(c, left[0]) {
		s.playPlan(c)
	}
}

// lookAs has names looked up through a member's eyes, until the function that it returns is called.
func (s *Step) lookAs(user UserID) (back func()) {
	caller := s.viewer
	s.viewer = s.Viewer(user)
	return func() { s.viewer = caller }
}

func (s *Step) pingOwner(c *Combatant) {
	if !c.Secret {
		s.ping(s.Controller(c))
	}
}

func (s *Step) cancelPlans(actors []*Combatant) error {
	planned := without(actors, func(c *Combatant) bool { return !s.planned(c) })
	if planned == nil {
		return Refuse("Nothing is in the queue for %s.", nameList(actors))
	}
	for _, c := range planned {
		s.setPlan(c.ID, Plan{})
	}
	s.quietly(Notice)
	s.aside = "The queue is empty again for " + nameList(planned) + "."
	return nil
}

// stopRepeats ends the repeated attacks that match, and reports whether the players knew of any.
func (s *Step) stopRepeats(match func(Intent) bool) (known bool) {
	for id, plan := range s.Table.Plans {
		if plan.Repeat != nil && match(*plan.Repeat) {
			s.setPlan(id, Plan{Queue: plan.Queue})
			known = known || !s.Combatant(id).Secret
		}
	}
	return known
}

// describe puts an intent back into words, for its owner.
func (f *Fight) describe(in Intent, repeat bool) string {
	words := []string{"/" + string(in.Verb)}
	if d, _ := f.deed(nil, in); len(f.Public().Among(d.Targets)) > 0 {
		words = append(words, nameList(f.Public().Among(d.Targets)))
	}
	for _, name := range slices.Sorted(maps.Keys(in.Args)) {
		words = append(words, string(name)+":"+Shorten(in.Args[name], 40))
	}
	if repeat {
		words = append(words, "on every turn")
	}
	return strings.Join(words, " ")
}
