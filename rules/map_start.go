package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// TakeStartSquare puts a player's character that is off the map on the first free start square, if the map has such squares.
func TakeStartSquare(s *Step, c *state.Combatant) {
	if s.State.Map == nil || !c.Hero || !c.At.IsZero() {
		return
	}
	c.Span = 0 // it grows if it has room
	starts := s.State.Map.Starts()
	if i := slices.IndexFunc(starts, func(square grid.Square) bool { return s.fits(c, c.SpaceAt(square)) }); i >= 0 {
		c.At, s.State.Trail, s.Resolution.Mapped = starts[i], state.Trail{}, true
		s.FitSpaces()
		s.Note("%s is at %s.", c, c.At)
	} else if starts != nil {
		s.Note("No start square is free for %s. The GM gives it a square with /map place.", c)
	}
}

// NoteUnplaced tells of players' characters that are off a map with no start squares.
func NoteUnplaced(s *Step) {
	if s.State.Map == nil || s.State.Map.Starts() != nil {
		return
	}
	if off := lists.Only(s.State.Combatants, func(c *state.Combatant) bool { return c.Hero && !c.Secret && c.At.IsZero() }); off != nil {
		s.Note("Not on the map, so no distance counts for them: %s. The GM gives them squares with /map place.", state.NameList(off))
	}
}
