package play

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// actAsGroup does a deed for each member who is up, and queues it for the rest. It is refused only if all of them refuse.
func actAsGroup(s *rules.Step, members []*state.Combatant, verb *rules.Verb, in state.StoredDeed, when timing) error {
	members = lists.Without(members, func(c *state.Combatant) bool { return !c.Able() })
	if members == nil {
		return rules.Refuse("Nobody in that group is standing.")
	}
	if !when.queue && !when.repeat && verb.When != rules.AnyTime {
		members = stillToAct(s, members, in)
	}
	s.Resolution.Kind = state.Recall
	var first, doubt error
	var done, queued []*state.Combatant
	for _, id := range state.IDs(members) {
		c := s.Combatant(id)
		if c == nil { // it has left by the deed of one before it
			continue
		}
		ready := ready(s, c, verb, in, when.queue)
		err := s.CarryOut(func() error {
			if !ready {
				if queued == nil {
					doubt = doubtOf(s, c, in)
				}
				return enqueue(s, c, in, when.repeat)
			}
			repeatIf(s, when.repeat, c, in)
			return s.DoStored(c, in)
		})
		c = cmp.Or(s.Combatant(id), c) // or by its own
		switch {
		case err != nil:
			first = cmp.Or(first, err)
			s.NoteNotDone(c, " does not "+s.System.Command(in.Verb)+".", err)
			continue
		case ready:
			done = append(done, c)
		default:
			queued = append(queued, c)
		}
		if !c.Secret {
			in.Say = "" // once is enough
		}
	}
	switch {
	case done != nil:
		s.Followers = state.IDs(queued)
	case queued == nil:
		return first
	default:
		s.Reply = "Queued for " + state.NameList(queued) + ": " + Describe(s.Fight, in, when.repeat) + "."
		for _, e := range s.Resolution.Events {
			s.Reply += " " + e.Text
		}
		s.Resolution.Events = nil
		s.Reply += queueCautions(s, queued[0], doubt)
	}
	return nil
}

// stillToAct leaves out those who have had their turn, if any of the group is up: "the rest of them" should not
// commit those to the next round's.
func stillToAct(s *rules.Step, members []*state.Combatant, in state.StoredDeed) []*state.Combatant {
	up := s.Up()
	if !slices.ContainsFunc(members, func(c *state.Combatant) bool { return slices.Contains(up, c) }) {
		return members
	}
	return lists.Without(members, func(c *state.Combatant) bool {
		return s.TurnStatus(c).Done && !slices.Contains(up, c) && !s.OffTurn(c, in)
	})
}

// noteFollowers names the members of a group whose turn has still not come when the step ends.
func noteFollowers(s *rules.Step) {
	waiting := lists.Only(s.Present(s.Followers), func(c *state.Combatant) bool { return s.Planned(c) && !c.Secret })
	if waiting != nil {
		s.Note("Queued for %s.", state.NameList(waiting))
	}
}
