package rules

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/internal/names"
)

// remember keeps the action that a person has chosen for some combatants. A step that leaves the action unspent is not it.
func remember(s *Step, actors []*Combatant, verb *Verb, in Intent) {
	if verb.When&OnTurn == 0 {
		return
	}
	in = Intent{Verb: in.Verb, Args: in.Args, Targets: in.Targets, Swept: in.Swept}
	if in.Args.Flag(Force) {
		in.Args = withoutKey(in.Args, Force)
	}
	last := make(map[ID]*Intent, len(s.Table.Last)+len(actors))
	for id, old := range s.Table.Last {
		if s.Combatant(id) != nil {
			last[id] = old
		}
	}
	for _, c := range actors {
		if !s.cost(c, in).LeavesAction() {
			last[c.ID] = &in
		}
	}
	s.Table.Last = last
}

// HasActed reports whether there is an action for Again to repeat.
func (f *Fight) HasActed(c *Combatant) bool { return f.Table.Last[c.ID] != nil }

// Again gives the last action that a person chose for a combatant, and whether it would be accepted now.
func (f *Fight) Again(c *Combatant) (act Act, legal bool) {
	if !f.HasActed(c) {
		return Act{}, false
	}
	in := *f.Table.Last[c.ID]
	verb := f.System.Verb(in.Verb)
	if verb == nil {
		return Act{}, false
	}
	act = Act{Verb: in.Verb, As: c.Name, Args: Args{}}
	d, err := (&Step{Fight: f, viewer: f.Viewer(f.Controller(c))}).resolveIntent(c, in)
	if err != nil || slices.ContainsFunc(d.Targets, func(target *Combatant) bool { return !f.knows(c, target) }) {
		return act, false
	}
	if maps.Copy(act.Args, in.Args); d.Targets != nil && in.selector() == "" {
		act.Args[Target] = strings.Join(names.Of(d.Targets, combatantName), ", ")
	}
	if in.selector() != "" && !f.Declaring() { // it is played now, so not any candidate will do
		target, err := (&Step{Fight: f, dice: dice.Fair()}).selectTarget(d, in.selector(), f.candidates(d))
		if err != nil {
			return act, false
		}
		d.Targets = []*Combatant{target}
	}
	d.Swept = false // they are named one by one now
	return act, f.mayPlay(c) && f.itsMoment(verb, d) && f.feasible(d) && f.accepts(d)
}

func (f *Fight) accepts(d Deed) bool {
	if f.Declaring() {
		return f.mayDeclare(d)
	}
	return f.check(d) == nil
}
