package rules

import (
	"riposte/rules/grid"
	"riposte/rules/state"
)

// Sharers is for a game in which some can be where others are.
type Sharers interface {
	// MayShare reports whether a mover can stop in another's squares.
	MayShare(f *Fight, mover, other *state.Combatant) bool
	// Enters reports whether a move toward someone goes into their squares, and not beside them.
	Enters(mover *state.Combatant) bool
	// Phases reports whether others and the map's walls are only rough ground to a mover.
	Phases(mover *state.Combatant) bool
}

func (f *Fight) mayShare(mover, other *state.Combatant) bool {
	game, ok := f.Game.(Sharers)
	return ok && game.MayShare(f, mover, other)
}

func (f *Fight) enters(mover *state.Combatant, goal grid.Space) bool {
	game, ok := f.Game.(Sharers)
	return ok && game.Enters(mover) && f.obstacleAt(mover, goal.At) == nil
}

// Phases reports whether a mover can go into walls.
func (f *Fight) Phases(mover *state.Combatant) bool {
	game, ok := f.Game.(Sharers)
	return ok && game.Phases(mover)
}

// phased is the map for one who phases.
func (f *Fight) phased(m *grid.Map, mover *state.Combatant) *grid.Map {
	solid := squaresWhere(m, func(square grid.Square) bool { return m.At(square) == grid.Wall || f.obstacleAt(mover, square) != nil })
	return m.Paint(solid, grid.Rough)
}
