package rules

import (
	"riposte/rules/grid"
	"riposte/rules/state"
)

// Nowhere is the square of whoever is not on the map.
var Nowhere grid.Square

// NeedsMap refuses if the fight has no map.
func (f *Fight) NeedsMap() error {
	if f.State.Map == nil {
		return Refuse("This fight has no map. %v", Hint("The GM makes one with /map create."))
	}
	return nil
}

func (f *Fight) onMap(square grid.Square) error {
	if m := f.State.Map; !m.Contains(square) {
		return Refuse("%s is off the map, which runs from A1 to %s.", square, grid.Square{Col: m.Width, Row: m.Height})
	}
	return nil
}

// Squares reads typed squares and blocks of the fight's map.
func (f *Fight) Squares(typed string) ([]grid.Square, error) {
	if err := f.NeedsMap(); err != nil {
		return nil, err
	}
	squares, err := grid.ParseSquares(typed)
	if err != nil {
		return nil, Refuse("%v", err)
	}
	for _, square := range squares {
		if err := f.onMap(square); err != nil {
			return nil, err
		}
	}
	return squares, nil
}

// Vacant refuses a square that nobody can stand on, given who is about.
func (f *Fight) Vacant(square grid.Square, about []*state.Combatant) error {
	if err := f.onMap(square); err != nil {
		return err
	} else if f.State.Map.At(square) == grid.Wall {
		return Refuse("%s is a wall.", square)
	} else if c := standingAt(about, square); c != nil {
		return Refuse("%s is standing at %s.", c, square)
	}
	return nil
}

// Redraw has the post show the map, if players can see a combatant on it.
func (s *Step) Redraw(c *state.Combatant) {
	s.Resolution.Mapped = s.Resolution.Mapped || !c.Secret && !c.At.IsZero()
}

// RedrawArea is Redraw for an area.
func (s *Step) RedrawArea(a *state.Area) {
	s.Resolution.Mapped = s.Resolution.Mapped || !s.AreaIsSecret(a) && s.AreaSquares(a) != nil
}

// squaresWhere lists those of a map's squares that pass a test.
func squaresWhere(m *grid.Map, test func(grid.Square) bool) (squares []grid.Square) {
	whole := grid.Space{At: grid.Square{Col: 1, Row: 1}, Size: max(m.Width, m.Height)}
	for square := range whole.Squares() {
		if m.Contains(square) && test(square) {
			squares = append(squares, square)
		}
	}
	return squares
}
