package play

import (
	"maps"
	"slices"
	"strings"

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

// Again gives the last action that a person chose for a combatant, and whether it would be accepted now.
func Again(f *rules.Fight, c *state.Combatant) (act TypedDeed, legal bool) {
	if !HasActed(f, c) {
		return TypedDeed{}, false
	}
	in := *f.Table.Last[c.ID]
	verb := f.System.Verb(in.Verb)
	if verb == nil {
		return TypedDeed{}, false
	}
	act = TypedDeed{Verb: in.Verb, As: c.Name, Args: state.Args{}}
	d, err := (&rules.Step{Fight: f, CallerView: f.Viewer(f.Controller(c))}).LookUp(c, in)
	if err != nil || slices.ContainsFunc(d.Targets, func(target *state.Combatant) bool { return !f.Knows(c, target) }) {
		return act, false
	}
	maps.Copy(act.Args, in.Args)
	if d.Targets != nil && rules.TargetSelector(in) == "" {
		act.Args[rules.Target] = strings.Join(lists.Each(d.Targets, state.CombatantName), ", ")
	}
	if rules.TargetSelector(in) != "" && !f.Declaring() { // it is played now, so not any candidate will do
		target, err := (&rules.Step{Fight: f, Source: dice.Fair()}).SelectTarget(d, rules.TargetSelector(in), f.Candidates(d))
		if err != nil {
			return act, false
		}
		d.Targets = []*state.Combatant{target}
	}
	d.FromGroup = false // they are named one by one now
	return act, f.IsLegalDeed(d) && inMenu(f, d)
}
