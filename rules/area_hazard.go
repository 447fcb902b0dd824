package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file keeps those who have declared out of the harmful areas that they could not know of.

func harms(a *state.Area, mover *state.Combatant) bool {
	return a.Harmful && a.Takes(mover) && a.Follows != mover.ID
}

func areaKey(a *state.Area) state.EffectKey {
	return state.EffectKey{Name: a.Effect.Name, Source: a.Effect.Source}
}

// noteLaid remembers a harmful area that forms or moves while a declared round is played.
func (s *Step) noteLaid(a *state.Area) {
	if pacing := &s.State.Pacing; pacing.Playing && a.Harmful {
		pacing.Laid = lists.With(pacing.Laid, areaKey(a))
	}
}

// Shuns reports whether an area is as good as a wall to someone who is playing a declaration that is older.
func (f *Fight) Shuns(mover *state.Combatant, a *state.Area) bool {
	pacing := &f.State.Pacing
	return pacing.Laid != nil && pacing.Running[mover.ID].Wary && f.State.Place.Holds(mover) &&
		slices.Contains(pacing.Laid, areaKey(a)) && harms(a, mover) && !IsInside(mover, a)
}

// HazardsOn lists the harmful areas, of those that players know of, into which a path leads a mover.
func (f *Fight) HazardsOn(mover *state.Combatant, path []grid.Square) []state.Area {
	return lists.Only(f.State.Areas, func(a state.Area) bool {
		if !harms(&a, mover) || f.AreaIsSecret(&a) || IsInside(mover, &a) {
			return false
		}
		squares := f.AreaSquares(&a)
		return slices.ContainsFunc(path, func(at grid.Square) bool { return slices.ContainsFunc(squares, mover.SpaceAt(at).Contains) })
	})
}
