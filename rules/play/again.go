package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// remember keeps the action that a person has chosen for some combatants. A step that leaves the action unspent is not it.
func remember(s *rules.Step, actors []*state.Combatant, verb *rules.Verb, in state.StoredDeed) {
	if verb.When&rules.OnTurn == 0 {
		return
	}
	in = state.StoredDeed{Verb: in.Verb, Args: in.Args, Targets: in.Targets, FromGroup: in.FromGroup}
	if in.Args.Flag(rules.Force) {
		in.Args = lists.WithoutKey(in.Args, rules.Force)
	}
	last := make(map[state.ID]*state.StoredDeed, len(s.Table.Last)+len(actors))
	for id, old := range s.Table.Last {
		if s.Combatant(id) != nil {
			last[id] = old
		}
	}
	for _, c := range actors {
		if !s.Cost(c, in).LeavesAction() {
			last[c.ID] = &in
		}
	}
	s.Table.Last = last
}

// HasActed reports whether there is an action for Again to repeat.
func HasActed(f *rules.Fight, c *state.Combatant) bool { return f.Table.Last[c.ID] != nil }

// Again gives the last action that a person chose for a combatant, and whether it is legal now.
func Again(f *rules.Fight, c *state.Combatant) (choice rules.Choice, legal bool) {
	last := f.Table.Last[c.ID]
	if last == nil || f.System.Verb(last.Verb) == nil {
		return choice, false
	}
	choice = rules.Choice{Verb: last.Verb, Args: last.Args}
	s := &rules.Step{Fight: f, CallerView: f.Viewer(f.Controller(c)), Source: dice.Fair()}
	d, err := s.LookUp(c, *last)
	if err != nil || slices.ContainsFunc(d.Targets, func(target *state.Combatant) bool { return !f.Knows(c, target) }) {
		return choice, false
	}
	selector := rules.TargetSelector(*last)
	switch {
	case selector == "" && d.Targets != nil:
		choice.Target, choice.Others = d.Targets[0].ID, state.IDs(d.Targets[1:])
	case selector != "" && !f.Declaring(): // it is played now, so not any candidate will do
		target, err := s.SelectTarget(d, selector, f.Candidates(d))
		if err != nil {
			return choice, false
		}
		d.Targets = []*state.Combatant{target}
	}
	d.FromGroup = false // they are named one by one now
	return choice, f.IsLegalDeed(d) && inMenu(f, d)
}
