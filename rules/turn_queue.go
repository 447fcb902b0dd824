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

	// While a round is being declared, Queue holds the steps that were added, and an action moves them here, with itself last.
	Declared []Intent `json:"declared,omitempty"`
	Complete bool     `json:"complete,omitempty"` // with nothing Declared, its tactics play
	Missed   bool     `json:"missed,omitempty"`   // the round no longer waits for it
	Kept     bool     `json:"kept,omitempty"`     // an undo of its round has brought it back
}

func (s *Step) setPlan(id ID, plan Plan) {
	if len(plan.Queue) == 0 && plan.Repeat == nil && !plan.Complete && !plan.Missed {
		s.Table.Plans = withoutKey(s.Table.Plans, id)
	} else {
		s.Table.Plans = withKey(s.Table.Plans, id, plan)
	}
}

func repeatIf(s *Step, repeat bool, c *Combatant, in Intent) {
	if !repeat {
		return
	}
	if slices.Contains(s.Up(), c) {
		in.Say, in.Writer = "", "" // it is about to be said
	}
	if d, err := s.deed(c, in); err == nil && !in.Hostile {
		in.Terms = s.termsOf(in, d)
	}
	plan := s.Table.Plans[c.ID]
	plan.Repeat = &in
	s.setPlan(c.ID, plan)
}

func cancelPlans(s *Step, actors []*Combatant) error {
	planned := without(actors, func(c *Combatant) bool { return !s.planned(c) })
	if planned == nil {
		return Refuse("Nothing is in the queue for %s.", nameList(actors))
	}
	for _, c := range planned {
		s.setPlan(c.ID, Plan{})
	}
	s.notAStep(Notice)
	s.aside = "The queue is empty again for " + nameList(planned) + "."
	return nil
}

// stopRepeats ends the repeated attacks that match, and reports whether the players knew of any.
func stopRepeats(s *Step, match func(Intent) bool) (known bool) {
	for id, plan := range s.Table.Plans {
		if plan.Repeat != nil && match(*plan.Repeat) {
			plan.Repeat = nil
			s.setPlan(id, plan)
			known = known || !s.Combatant(id).Secret
		}
	}
	return known
}

// describe puts an intent back into words, for its owner.
func (f *Fight) describe(in Intent, repeat bool) string {
	words := []string{"/" + string(in.Verb)}
	args, on, targets := withoutKey(in.Args, Target), "", string(in.selector())
	if p := f.System.Verb(in.Verb).Subject(); p != nil && p.Name != With && args[p.Name] != "" {
		words, args, on = append(words, Shorten(args[p.Name], 40)), withoutKey(args, p.Name), "on "
	}
	if d, _ := f.deed(nil, in); len(f.Public().Among(d.Targets)) > 0 {
		targets = nameList(f.Public().Among(d.Targets))
	}
	if targets != "" {
		words = append(words, on+targets)
	}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		words = append(words, string(name)+":"+Shorten(args[name], 40))
	}
	if repeat {
		words = append(words, "on every turn")
	}
	return strings.Join(words, " ")
}

// checkPlan refuses what no later moment would make legal. A mistyped name is better refused now than in hours.
func (f *Fight) checkPlan(d Deed) error {
	for _, p := range f.System.Verb(d.Verb).Params {
		if typed := d.Args[p.Name]; typed != "" && p.Entries != nil {
			if _, err := PickWord(string(p.Entries[0]), typed, append(names.Of(d.Actor.EntriesOf(p.Entries...), entryName), p.Hints...)...); err != nil {
				return err
			}
		}
	}
	if err := f.game.Cost(f, d).Barred; err != nil {
		return err
	} else if d.Toward == d.Actor {
		return Refuse("%s cannot move toward itself.", d.Actor)
	} else if d.Verb == Attack {
		_, err = d.Victim()
		return err
	}
	return nil
}

// pinDestination writes out whom a move goes toward, as a prefix may fit others by the time that it is made.
func pinDestination(in Intent, d Deed) Intent {
	if d.Toward != nil {
		in.Args = withKey(in.Args, To, d.Toward.Name)
	}
	return in
}

func enqueue(s *Step, c *Combatant, in Intent, repeat bool) error {
	back := s.lookAs(s.Controller(c))
	d, err := s.resolveIntent(c, in)
	if back(); err != nil {
		return err
	} else if err := s.checkPlan(d); err != nil {
		return err
	} else if d.Toward != nil {
		s.named = append(s.named, d.Toward.ID)
	}
	in.Terms = s.termsOf(in, d)
	if in = pinDestination(in, d); repeat {
		repeatIf(s, true, c, in)
		return nil
	}
	plan, cost := s.Table.Plans[c.ID], s.cost(c, in)
	if err := s.checkRoomInQueue(c, cost); err != nil {
		return err
	}
	if cost.First {
		plan.Queue = slices.Concat([]Intent{in}, plan.Queue)
	} else {
		plan.Queue = with(plan.Queue, in)
	}
	s.setPlan(c.ID, plan)
	return nil
}

func (f *Fight) checkRoomInQueue(c *Combatant, cost Cost) error {
	alike := without(f.Table.Plans[c.ID].Queue, func(other Intent) bool { return f.cost(c, other).Name != cost.Name })
	if len(alike) >= cost.PerRound {
		return Refuse("%s has a round's worth in the queue already (%s: %d). /cancel what:queue empties it.", c, cost.Name, cost.PerRound)
	}
	return nil
}

func (f *Fight) planned(c *Combatant) bool { _, ok := f.Table.Plans[c.ID]; return ok }

// planIsDue reports whether someone who is up has a plan for this turn.
func (f *Fight) planIsDue(c *Combatant) bool {
	plan := f.Table.Plans[c.ID]
	if len(plan.Queue) > 0 {
		return !f.cost(c, plan.Queue[0]).Later
	}
	return plan.Repeat != nil && !f.cost(c, *plan.Repeat).Later
}

// playPlan does the next thing that a combatant has planned. If that has become illegal, it is dropped at no cost.
func playPlan(s *Step, c *Combatant) error {
	plan := s.Table.Plans[c.ID]
	var in Intent
	repeated := len(plan.Queue) == 0
	if repeated {
		in = *plan.Repeat
		repeatIf(s, true, c, in)
	} else {
		in, plan.Queue = plan.Queue[0], plan.Queue[1:]
		s.setPlan(c.ID, plan)
	}
	back := s.lookAs(s.Controller(c))
	err := s.carryOut(func() error { return doQueued(s, c, in) })
	back()
	if c = s.Combatant(c.ID); err != nil {
		if repeated {
			s.setPlan(c.ID, Plan{})
		}
		s.pingOwner(c)
		s.noteNotDone(c, "'s queued /"+string(in.Verb)+" is dropped, at no cost.", err)
	}
	// What needs no turn of its own belongs to this one.
	if left := s.Table.Plans[c.ID].Queue; len(left) > 0 && s.offTurn(c, left[0]) {
		return playPlan(s, c)
	}
	return nil
}
