package grid

import (
	"iter"
	"slices"
)

// A Space is the block of squares that a creature fills, from At at its top left.
type Space struct {
	At   Square
	Size int // squares along each side; 0 counts as 1
}

func (s Space) last() Square {
	more := max(s.Size, 1) - 1
	return Square{s.At.Col + more, s.At.Row + more}
}

// Nearest is the square of the space that is nearest to another.
func (s Space) Nearest(to Square) Square {
	if s.Size <= 1 || s.At.IsZero() {
		return s.At
	}
	last := s.last()
	return Square{min(max(to.Col, s.At.Col), last.Col), min(max(to.Row, s.At.Row), last.Row)}
}

// Facing gives the square of each of two spaces that is nearest to the other.
func (s Space) Facing(other Space) (own, theirs Square) {
	own = s.Nearest(other.At)
	return own, other.Nearest(own)
}

// Contains reports whether a square is part of the space.
func (s Space) Contains(a Square) bool { return !s.At.IsZero() && s.Nearest(a) == a }

// Overlaps reports whether two spaces share a square.
func (s Space) Overlaps(other Space) bool {
	return s.within(0, other)
}

// Touches reports whether two spaces share a square, or have neighboring ones.
func (s Space) Touches(other Space) bool { return s.within(1, other) }

func (s Space) within(steps int, other Space) bool {
	cols, rows := other.At.Col-s.At.Col, other.At.Row-s.At.Row
	ahead, behind := max(s.Size, 1)+steps, -max(other.Size, 1)-steps
	return cols < ahead && cols > behind && rows < ahead && rows > behind && !s.At.IsZero() && !other.At.IsZero()
}

// Squares yields those of the space in reading order.
func (s Space) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		last := s.last()
		for row := s.At.Row; row <= last.Row; row++ {
			for col := s.At.Col; col <= last.Col; col++ {
				if !yield(Square{col, row}) {
					return
				}
			}
		}
	}
}

// Any reports whether something holds for a square of the space.
func (s Space) Any(holds func(Square) bool) bool {
	if s.Size <= 1 {
		return holds(s.At)
	}
	for a := range s.Squares() {
		if holds(a) {
			return true
		}
	}
	return false
}

// Shutting is where a creature of some size cannot have its top left square, as it would overlap this space.
// The part of that which lies off the map is harmless to list as blocked.
func (s Space) Shutting(size int) iter.Seq[Square] {
	more := max(size, 1) - 1
	return Space{Square{s.At.Col - more, s.At.Row - more}, max(s.Size, 1) + more}.Squares()
}

// For is the map as a creature of some size finds it: each square has the worst terrain of the space that begins there.
func (m *Map) For(size int) *Map {
	if size <= 1 {
		return m
	}
	terrain := []byte(m.terrain)
	for i := range terrain {
		for a := range (Space{m.square(i), size}).Squares() {
			if t := m.At(a); hindrance(t) > hindrance(Terrain(terrain[i])) {
				terrain[i] = byte(t)
			}
		}
	}
	return &Map{Width: m.Width, Height: m.Height, terrain: string(terrain)}
}

func hindrance(t Terrain) int { return slices.Index([]Terrain{Rough, Thick, Wall}, t) }
