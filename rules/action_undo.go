package rules

import (
	"maps"
	"slices"
)

// History names the steps that undo and redo move between, by the numbers of their resolutions.
// The store keeps the State that each one left.
type History struct {
	Done   []int `json:"done"`             // the last is the present; the first cannot be undone
	Undone []int `json:"undone,omitempty"` // the last is the next to redo
	Stale  []int `json:"stale,omitempty"`  // out of reach, and let go a handful at a time so that few actions pay for it
}

const staleBatch = 8

// Kept lists the steps whose states the store keeps.
func (h History) Kept() []int { return slices.Concat(h.Stale, h.Done, h.Undone) }

// Current is the step whose state the fight is in.
func (h History) Current() int { return h.Done[len(h.Done)-1] }

// Undoable lists the steps that can be undone, the latest first.
func (h History) Undoable() []int {
	steps := slices.Clone(h.Done[1:])
	slices.Reverse(steps)
	return steps
}

func (h History) took(number int) History {
	beyond := max(0, len(h.Done)-undoDepth)
	stale := with(h.Stale, h.Done[:beyond]...)
	if len(stale) >= staleBatch {
		stale = nil
	}
	return History{Done: with(h.Done[beyond:], number), Stale: stale}
}

// A Rewind is an undo or a redo. Undo or Redo plans it, and the caller fetches State and Resolutions before resolving it.
type Rewind struct {
	To          int   // the step to arrive at
	Steps       []int // those undone, or the one redone
	State       State
	Resolutions []*Resolution

	redo  bool
	after History
}

// Undo plans going back through a step, or through the latest if that is 0.
func (h History) Undo(through int) (*Rewind, error) {
	steps := h.Undoable()
	if len(steps) == 0 {
		return nil, Refuse("There is nothing to undo. Undo reaches back %d steps at most.", undoDepth)
	}
	if through != 0 {
		i := slices.Index(steps, through)
		if i < 0 {
			return nil, Refuse("#%d is not a step that can be undone. Those are the last %d at most, now from #%d to #%d; to: suggests them.",
				through, undoDepth, steps[len(steps)-1], steps[0])
		}
		steps = steps[:i+1]
	} else {
		steps = steps[:1]
	}
	after := History{Done: h.Done[:len(h.Done)-len(steps)], Undone: with(h.Undone, steps...), Stale: h.Stale}
	return &Rewind{To: after.Current(), Steps: steps, after: after}, nil
}

// Redo plans bringing back the step that was undone last.
func (h History) Redo() (*Rewind, error) {
	last := len(h.Undone) - 1
	if last < 0 {
		return nil, Refuse("There is nothing to redo. Redo follows /combat undo, until a new step is taken.")
	}
	step := h.Undone[last]
	return &Rewind{To: step, Steps: []int{step}, redo: true, after: History{Done: with(h.Done, step), Undone: h.Undone[:last], Stale: h.Stale}}, nil
}

func (a *Rewind) apply(s *Step) error {
	s.notAStep(Recall)
	unseen := a.shownSteps() == 0
	if !unseen {
		restartClock(s)
	}
	followRewind(s, a.State.Combatants)
	ground, squares, known := s.State.Map, s.knownSquares(), s.Public().Among(s.State.Combatants)
	planned := without(known, func(c *Combatant) bool { return !s.planned(c) })
	declaring, moment, plans := s.Declaring(), s.Moment(), s.Table.Plans
	restoreSummonsOrders(s, a.State.Combatants)
	s.State = a.State
	s.State.Combatants, s.resolution.Round = cloneCombatants(a.State.Combatants), a.State.Round
	s.Table.History, s.Table.Plans, s.Table.Clock.Resume = a.after, nil, 0
	s.resolution.Mapped = s.State.Map != nil && (ground == nil || !ground.Equal(s.State.Map) || !maps.Equal(squares, s.knownSquares()))
	verb, sign := "undoes", -1
	if a.redo {
		verb, sign, s.resolution.Redoes = "redoes", 1, a.Steps
	} else {
		s.resolution.Undoes = a.Steps
	}
	a.announce(s, verb)
	// If someone is secret again, the titles of the undone steps may name it.
	s.resolution.Conceals = slices.ContainsFunc(known, func(was *Combatant) bool { c := s.Combatant(was.ID); return c != nil && c.Secret })
	for _, r := range a.Resolutions {
		if r.Shows(s.Public()) && !s.resolution.Conceals {
			s.Note("%s %s", r.Label(s.Public()), r.Title(s.Public()))
		} else {
			s.noteForGM("%s %s", r.Label(s.viewer), r.Title(s.viewer))
		}
		for _, change := range r.Sheets {
			change.N *= sign
			s.resolution.Sheets = append(s.resolution.Sheets, change)
		}
	}
	if err := s.loadGame(); err != nil {
		return err
	}
	a.carryPlans(s, plans, planned, unseen || declaring && s.Declaring() && s.Moment() == moment)
	return nil
}
