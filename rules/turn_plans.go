package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// SetPlan replaces what a combatant has declared or queued.
func (s *Step) SetPlan(id state.ID, plan state.Plan) {
	if len(plan.Queue) == 0 && plan.Repeat == nil && !plan.Complete && !plan.Missed {
		s.Table.Plans = lists.WithoutKey(s.Table.Plans, id)
	} else {
		s.Table.Plans = lists.WithKey(s.Table.Plans, id, plan)
	}
}

// LoseActionTo remembers what keeps someone from the rest of a declaration, for the round's post to say.
func (s *Step) LoseActionTo(c *state.Combatant, cause string) {
	if d, declared := s.State.Pacing.Running[c.ID]; declared && len(d.Steps) > 0 {
		d.LostTo = cause
		s.State.Pacing.Running = lists.WithKey(s.State.Pacing.Running, c.ID, d)
	}
}

// StopRepeats ends the repeated attacks that match, and reports whether the players knew of any.
func StopRepeats(s *Step, match func(state.StoredDeed) bool) (known bool) {
	for id, plan := range s.Table.Plans {
		if plan.Repeat != nil && match(*plan.Repeat) {
			plan.Repeat = nil
			s.SetPlan(id, plan)
			known = known || !s.Combatant(id).Secret
		}
	}
	return known
}

// Planned reports whether a combatant has a plan.
func (f *Fight) Planned(c *state.Combatant) bool { _, ok := f.Table.Plans[c.ID]; return ok }

// CheckPlan refuses what no later moment would make legal. A mistyped name is better refused now than in hours.
func (f *Fight) CheckPlan(d Deed) error {
	for _, p := range f.System.Verb(d.Verb).Params {
		if typed := d.Args[p.Name]; typed != "" && p.Entries != nil {
			if _, err := names.PickWord(string(p.Entries[0]), typed, append(lists.Each(d.Actor.EntriesOf(p.Entries...), state.EntryName), p.Hints...)...); err != nil {
				if verb := f.System.Verb(d.Verb); verb.AimsAreas() && p.Name == verb.Subject().Name && p.Hints == nil {
					_, err = f.PowerOf(d) // which says more
				}
				return err
			}
		}
	}
	if err := f.Game.Cost(f, d).Barred; err != nil {
		return err
	} else if d.Toward == d.Actor {
		return Refuse("%s cannot move toward itself.", d.Actor)
	} else if d.Verb == Attack {
		_, err = d.Victim()
		return err
	}
	return nil
}

// CheckRoomInQueue refuses more deeds of one cost than a round allows.
func (f *Fight) CheckRoomInQueue(c *state.Combatant, cost Cost) error {
	if cost.OrAction && f.Declaring() {
		return nil
	}
	alike := lists.Without(f.Table.Plans[c.ID].Queue, func(other state.StoredDeed) bool { return f.Cost(c, other).Name != cost.Name })
	if len(alike) >= cost.PerRound {
		return Refuse("%s has a round's worth in the queue already (%s: %d). /cancel what:queue empties it.", c, cost.Name, cost.PerRound)
	}
	return nil
}

// Together reports whether the pace is together.
func (f *Fight) Together() bool { return f.Rule(RulePace) == paceTogether }

// Declaring reports whether the round waits for declarations, as each does at the pace together.
func (f *Fight) Declaring() bool {
	return !f.State.Pacing.Playing && f.State.Started && !f.Ended && f.State.Question == nil && f.Together()
}

// MayDeclare lists who has a turn to declare for, in the order they entered, whether or not they have done so.
func (f *Fight) MayDeclare() []*state.Combatant {
	if !f.Declaring() {
		return nil
	}
	return lists.Without(f.State.Combatants, func(c *state.Combatant) bool {
		return !c.Able() || f.TurnStatus(c) != TurnStatus{}
	})
}

// Undeclared lists those whose declarations the round waits for.
func (f *Fight) Undeclared() []*state.Combatant {
	return lists.Without(f.MayDeclare(), func(c *state.Combatant) bool {
		plan := f.Table.Plans[c.ID]
		return !f.Attended(c) || plan.Complete || plan.Missed || plan.Repeat != nil
	})
}

// CheckDeclaration refuses what is sure to be illegal. Reach is left to closing in. An attack is refused only for its target or
// weapon, and a later step only for what those before it could not mend.
func (f *Fight) CheckDeclaration(d Deed) error {
	if err := f.CheckPlan(d); err != nil || d.Verb == Attack {
		return err
	}
	plan := f.Table.Plans[d.Actor.ID]
	mayMend := func(in state.StoredDeed) bool { return in.Verb != Move && in.Verb != Attack && in.Verb != Wait }
	mayBeFreed := d.Verb == Move && f.Game.Stride(f, d.Actor) == 0 && slices.ContainsFunc(plan.Declared, mayMend)
	switch {
	case len(plan.Queue) == 0 && !mayBeFreed:
		return f.CheckFromAfar(d)
	case d.Verb == Move && !d.Square.IsZero() && !d.Actor.At.IsZero() && !f.State.Map.Contains(d.Square):
		return f.checkGround(d.Actor, d.Square)
	case f.System.UsesPower(d.Verb) && !slices.ContainsFunc(plan.Queue, mayMend):
		if e, err := f.PowerOf(d); err == nil && f.SpendsUse(d, e) {
			return CheckUse(d.Actor, e)
		}
	}
	return nil
}

// Attended reports whether a person chooses for a combatant.
func (f *Fight) Attended(c *state.Combatant) bool {
	orders := f.Table.Orders[c.ID]
	return !orders.Auto && !orders.Away && !f.Lurks(c)
}
