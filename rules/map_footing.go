package rules

import (
	"riposte/rules/grid"
	"riposte/rules/state"
)

// Footing is for a game in which some move more freely than others.
type Footing interface {
	// IgnoresRough reports whether the map's own rough ground costs a mover nothing more. That of areas still does.
	IgnoresRough(f *Fight, mover *state.Combatant) bool
	// IgnoresArea reports whether that of some area does not either.
	IgnoresArea(f *Fight, mover *state.Combatant, a *state.Area) bool
	// KeptFrom lists the squares on which an area slows nobody, as another keeps it out.
	KeptFrom(f *Fight, a *state.Area) []grid.Square
	// SlipsPast reports whether a mover can pass through an enemy's squares.
	SlipsPast(f *Fight, mover, enemy *state.Combatant) bool
}

// mapFor is the map as a mover's footing leaves it.
func (f *Fight) mapFor(mover *state.Combatant) *grid.Map {
	m := f.State.Map
	if footing, ok := f.Game.(Footing); ok && m != nil && footing.IgnoresRough(f, mover) {
		m = m.Smoothed()
	}
	if m != nil && f.Phases(mover) {
		return f.phased(m, mover)
	}
	return m
}

func (f *Fight) slipsPast(mover, enemy *state.Combatant) bool {
	footing, ok := f.Game.(Footing)
	return ok && footing.SlipsPast(f, mover, enemy) || mover.Tagged(passesThrough) || f.mayShare(mover, enemy) || f.Phases(mover)
}

func (f *Fight) unhindered(mover *state.Combatant, a *state.Area) bool {
	footing, ok := f.Game.(Footing)
	return ok && footing.IgnoresArea(f, mover, a)
}
