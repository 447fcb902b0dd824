package play

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A Rewind is an undo or a redo. Undo or Redo plans it, and the caller fetches State and Resolutions before resolving it.
type Rewind struct {
	To          int   // the step to arrive at
	Steps       []int // those undone, or the one redone
	State       state.State
	Resolutions []*state.Resolution

	redo  bool
	after state.History
}

func (a *Rewind) Apply(s *rules.Step) error {
	s.NotAStep(state.Recall)
	if a.shownSteps() > 0 {
		s.Table.Clock.Stop()
	}
	rules.FollowRewind(s, a.State.Combatants)
	ground, picture := s.State.Map, s.State.Picture
	squares := knownSquares(s.Fight)
	known := s.Public().Among(s.State.Combatants)
	standing, present := standingPlans(s.Fight), s.State.Combatants
	rules.RestoreSummonsOrders(s, a.State.Combatants)
	s.State = a.State
	s.State.Combatants, s.Resolution.Round = state.CloneCombatants(a.State.Combatants), a.State.Round
	s.Table.History, s.Table.Clock.Resume = a.after, 0
	s.Table.Plans, s.Table.Postponed = nil, nil
	s.Resolution.Mapped = s.State.Map != nil && (ground == nil || !ground.Equal(s.State.Map) || picture != s.State.Picture || !maps.Equal(squares, knownSquares(s.Fight)))
	verb, sign := "undoes", -1
	if a.redo {
		verb, sign, s.Resolution.Redoes = "redoes", 1, a.Steps
	} else {
		s.Resolution.Undoes = a.Steps
	}
	a.announce(s, verb)
	// If someone is secret again, the titles of the undone steps may name it.
	s.Resolution.Conceals = slices.ContainsFunc(known, func(was *state.Combatant) bool { c := s.Combatant(was.ID); return c != nil && c.Secret })
	for _, r := range a.Resolutions {
		if rules.Shows(r, s.Public()) && !s.Resolution.Conceals {
			s.Note("%s %s", rules.Label(r, s.Public()), rules.Title(r, s.Public()))
		} else {
			s.NoteForGM("%s %s", rules.Label(r, s.CallerView), rules.Title(r, s.CallerView))
		}
		for _, change := range r.Sheets {
			change.N *= sign
			s.Resolution.Sheets = append(s.Resolution.Sheets, change)
		}
	}
	if err := s.LoadGame(); err != nil {
		return err
	}
	a.carryPlans(s, standing, present)
	return nil
}

// Undo plans going back through a step, or through the latest if that is 0.
func Undo(h state.History, through int) (*Rewind, error) {
	steps := h.Undoable()
	if len(steps) == 0 {
		return nil, rules.Refuse("There is nothing to undo. Undo reaches back %d steps at most.", state.UndoDepth)
	}
	if through != 0 {
		i := slices.Index(steps, through)
		if i < 0 {
			return nil, rules.Refuse("#%d is not a step that can be undone. Those are the last %d at most, now from #%d to #%d; to: suggests them.",
				through, state.UndoDepth, steps[len(steps)-1], steps[0])
		}
		steps = steps[:i+1]
	} else {
		steps = steps[:1]
	}
	after := state.History{Done: h.Done[:len(h.Done)-len(steps)], Undone: lists.With(h.Undone, steps...), Stale: h.Stale}
	return &Rewind{To: after.Current(), Steps: steps, after: after}, nil
}

// Redo plans bringing back the step that was undone last.
func Redo(h state.History) (*Rewind, error) {
	last := len(h.Undone) - 1
	if last < 0 {
		return nil, rules.Refuse("There is nothing to redo. Redo follows /combat undo, until a new step is taken.")
	}
	step := h.Undone[last]
	return &Rewind{To: step, Steps: []int{step}, redo: true, after: state.History{Done: lists.With(h.Done, step), Undone: h.Undone[:last], Stale: h.Stale}}, nil
}

// knownSquares says where the players can see each combatant.
func knownSquares(f *rules.Fight) map[state.ID]grid.Square {
	squares := map[state.ID]grid.Square{}
	for _, c := range f.Public().Among(f.State.Combatants) {
		if !c.At.IsZero() {
			squares[c.ID] = c.At
		}
	}
	return squares
}
