package rules

import (
	"cmp"
	"slices"
)

// actAsGroup does a deed for each member who is up, and queues it for the rest. It is refused only if all of them refuse.
func actAsGroup(s *Step, members []*Combatant, verb *Verb, in Intent, a Act) error {
	members = without(members, func(c *Combatant) bool { return !c.Able() })
	if members == nil {
		return Refuse("Nobody in that group is standing.")
	}
	if !a.Queue && !a.Repeat && verb.When != AnyTime {
		members = stillToAct(s, members, in)
	}
	s.resolution.Kind = Recall
	var first error
	var done, queued []*Combatant
	for _, id := range IDs(members) {
		c := s.Combatant(id)
		ready := ready(s, c, verb, in, a.Queue)
		err := s.carryOut(func() error {
			if !ready {
				return enqueue(s, c, in, a.Repeat)
			}
			repeatIf(s, a.Repeat, c, in)
			return s.doIntent(c, in)
		})
		switch c = s.Combatant(id); {
		case err != nil:
			first = cmp.Or(first, err)
			s.noteNotDone(c, " does not /"+string(in.Verb)+".", err)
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
		s.followers = IDs(queued)
	case queued == nil:
		return first
	default:
		s.aside = "Queued for " + nameList(queued) + ": " + s.describe(in, a.Repeat) + "."
		for _, e := range s.resolution.Events {
			s.aside += " " + e.Text
		}
		s.resolution.Events = nil
	}
	return nil
}

// stillToAct leaves out those who have had their turn, if any of the group is up: "the rest of them" should not
// commit those to the next round's.
func stillToAct(s *Step, members []*Combatant, in Intent) []*Combatant {
	up := s.Up()
	if !slices.ContainsFunc(members, func(c *Combatant) bool { return slices.Contains(up, c) }) {
		return members
	}
	done := map[ID]bool{}
	for _, row := range s.view().Rows {
		done[row.Who.ID] = row.Done
	}
	return without(members, func(c *Combatant) bool { return done[c.ID] && !slices.Contains(up, c) && !s.offTurn(c, in) })
}

// noteFollowers names the members of a group whose turn has still not come when the step ends.
func noteFollowers(s *Step) {
	var waiting []*Combatant
	for _, id := range s.followers {
		if c := s.Combatant(id); s.planned(c) && !c.Secret {
			waiting = append(waiting, c)
		}
	}
	if waiting != nil {
		s.Note("Queued for %s.", nameList(waiting))
	}
}
