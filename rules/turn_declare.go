package rules

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/internal/names"
)

// Pacing is how the round under way is being played. Each round begins with none of it.
type Pacing struct {
	Playing   bool               `json:"playing,omitempty"`   // declaring is over, and the round runs
	Running   map[ID]Declaration `json:"running,omitempty"`   // what is left of each declaration
	Held      bool               `json:"held,omitempty"`      // it began with no person in the fight
	Delegated []ID               `json:"delegated,omitempty"` // whose tactics play the turn that is now
	Played    Played             `json:"played,omitzero"`
}

func (f *Fight) together() bool { return f.Rule(rulePace) == paceTogether }

// Declaring reports whether the round waits for declarations, as each does at the pace together.
func (f *Fight) Declaring() bool {
	return !f.State.Pacing.Playing && f.State.Started && !f.Ended && f.State.Question == nil && f.together()
}

// MayDeclare lists who has a turn to declare for, in the order they entered, whether or not they have done so.
func (f *Fight) MayDeclare() []*Combatant {
	if !f.Declaring() {
		return nil
	}
	rows := f.view().Rows
	return without(f.State.Combatants, func(c *Combatant) bool {
		return !c.Able() || slices.ContainsFunc(rows, func(row Row) bool { return row.Who == c && (row.Done || row.Dormant || row.Busy) })
	})
}

func (f *Fight) undeclared() []*Combatant {
	return without(f.MayDeclare(), func(c *Combatant) bool {
		plan := f.Table.Plans[c.ID]
		return !f.attended(c) || plan.Complete || plan.Missed || plan.Repeat != nil
	})
}

// needsRuling reports whether a player has declared something that the rules do not cover.
func (f *Fight) needsRuling() bool {
	return slices.ContainsFunc(f.MayDeclare(), func(c *Combatant) bool {
		plan := f.Table.Plans[c.ID]
		return !f.gmPlays(c) &&
			slices.ContainsFunc(slices.Concat(plan.Declared, plan.Queue), func(in Intent) bool { return in.Verb == NarrateVerb.Name })
	})
}

func (f *Fight) readyToPlay() bool {
	return !f.Table.Paused && f.undeclared() == nil && !f.needsRuling() && !f.held() && !f.replays()
}

// WaitsForGM reports whether only the GM's word keeps the round from being played.
func (f *Fight) WaitsForGM() bool {
	if f.Declaring() {
		return f.undeclared() == nil && (f.needsRuling() || f.held() || f.replays() || f.readyToPlay()) // an undo leaves it ready, and unplayed
	}
	return f.stalled() || f.State.Pacing.Held && len(f.Up()) > 0 && f.held() && !f.Decided()
}

// checkDeclaration refuses what is sure to be illegal. Reach is left to closing in. An attack is refused only for its target or
// weapon, and a later step not at all, as what comes before may yet make it legal.
func (f *Fight) checkDeclaration(d Deed) error {
	if err := f.checkPlan(d); err != nil || d.Verb == Attack || len(f.Table.Plans[d.Actor.ID].Queue) > 0 {
		return err
	} else if _, ok := f.game.(Checker); !ok { // Do may be called only for someone who is up
		return nil
	}
	return f.checkFromAfar(d)
}

// declare adds a step to a combatant's declaration, or completes it.
func declare(s *Step, c *Combatant, in Intent, a Act) error {
	d, err := s.resolveIntent(c, in)
	if err == nil && !slices.Contains(s.MayDeclare(), c) && !a.Queue && !a.Repeat {
		err = Refuse("%s has no turn left this round. %s", c, strings.TrimSpace(s.cost(c, in).Held+" "+queueOffer))
	}
	if err != nil {
		return err
	} else if err := s.checkDeclaration(d); err != nil {
		return err
	}
	in.Terms = s.termsOf(in, d)
	plan := s.Table.Plans[c.ID]
	switch cost := s.cost(c, in); {
	case a.Repeat:
		plan.Declared, plan.Complete, plan.Kept = nil, false, false
		s.setPlan(c.ID, plan)
		return enqueue(s, c, in, true)
	case a.Queue || cost.LeavesAction():
		return enqueue(s, c, in, false)
	}
	s.setPlan(c.ID, Plan{Declared: with(plan.Queue, pinDestination(in, d)), Complete: true})
	return nil
}

// declareAll declares one deed for each of some combatants, and tells the caller how things stand.
func declareAll(s *Step, actors []*Combatant, in Intent, a Act) error {
	var declared []*Combatant
	var first error
	var lines []string
	for _, c := range actors {
		err := mayAct(c)
		if err == nil {
			err = declare(s, c, in, a)
		}
		if first = cmp.Or(first, err); err != nil && c.Able() {
			lines = append(lines, c.Name+" does not /"+string(in.Verb)+". "+s.viewer.unmask(err).Error())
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
	s.resolution.Kind = Recall
	lines = append([]string{"Declared for " + nameList(declared) + ": " + s.describePlan(declared[0]) + "."}, lines...)
	if plan := s.Table.Plans[declared[0].ID]; !plan.Complete && plan.Repeat == nil {
		lines = append(lines, "That is not all yet: an action, or /wait, completes it.")
	} else if !s.readyToPlay() {
		lines = append(lines, "Another action replaces it until the round is played. Waiting for "+s.awaitedNames(s.Public())+".")
	}
	s.aside = strings.Join(lines, "\n")
	return nil
}

// miss stops waiting for a combatant's declaration. It may still be made until the round is played.
func miss(s *Step, c *Combatant) {
	plan := s.Table.Plans[c.ID]
	plan.Missed = true
	s.setPlan(c.ID, plan)
}

// describePlan puts what a combatant has declared or queued into words, for its owner.
func (f *Fight) describePlan(c *Combatant) string {
	plan := f.Table.Plans[c.ID]
	steps := names.Of(f.stepsOf(c, plan), func(in Intent) string { return f.describe(in, false) })
	if plan.Repeat != nil {
		steps = append(steps, f.describe(*plan.Repeat, true))
	} else if plan.Complete && plan.Declared == nil {
		steps = append(steps, "its tactics")
	}
	return strings.Join(steps, ", then ")
}

// stepsOf lists a declaration in the order in which it is played: as given, but for what must come first.
func (f *Fight) stepsOf(c *Combatant, plan Plan) []Intent {
	first := func(in Intent) bool { return f.cost(c, in).First }
	return slices.Concat(without(plan.Queue, func(in Intent) bool { return !first(in) }), plan.Declared, without(plan.Queue, first))
}
