package grid

import (
	"iter"
)

// Terrain is what fills a square.
type Terrain byte

// The kinds of terrain.
const (
	Open  Terrain = iota
	Rough         // costs double to enter
	Wall          // stops movement and sight
	Start         // open ground where players come in
	Thick         // costs four times as much to enter; only an area makes it, so no map is stored with it
)

var terrainNames = [...]string{Open: "open", Rough: "rough", Wall: "wall", Start: "start"}

// String returns "open", "rough", "wall" or "start".
func (t Terrain) String() string { return terrainNames[t] }

// A Map is a rectangle of terrain, made by New. It never changes, so copies of a fight can share one.
type Map struct {
	Width, Height int
	terrain       string // a Terrain for each square, in reading order
}

// New returns a map of open ground.
func New(width, height int) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > maxSize {
		return nil, refusef("A map cannot be %d × %d: it runs from 1 × 1 to the limit of %d × %d.", width, height, maxSize, maxSize)
	}
	return &Map{Width: width, Height: height, terrain: string(make([]byte, width*height))}, nil
}

// Contains reports whether a is on the map.
func (m *Map) Contains(a Square) bool {
	return 1 <= a.Col && a.Col <= m.Width && 1 <= a.Row && a.Row <= m.Height
}

// At returns a square's terrain. Beyond the edge all is Wall.
func (m *Map) At(a Square) Terrain {
	if !m.Contains(a) {
		return Wall
	}
	return Terrain(m.terrain[m.index(a)])
}

// Paint returns a copy with those squares changed to t. Squares off the map are ignored.
func (m *Map) Paint(squares []Square, t Terrain) *Map {
	terrain := []byte(m.terrain)
	for _, a := range squares {
		if m.Contains(a) {
			terrain[m.index(a)] = byte(t)
		}
	}
	return &Map{Width: m.Width, Height: m.Height, terrain: string(terrain)}
}

// Starts returns the Start squares in reading order.
func (m *Map) Starts() []Square {
	var starts []Square
	for a := range m.squares() {
		if m.At(a) == Start {
			starts = append(starts, a)
		}
	}
	return starts
}

// Equal reports whether two maps, either of which may be nil, have the same size and terrain.
func (m *Map) Equal(other *Map) bool {
	return m == other || m != nil && other != nil && *m == *other
}

// Sees reports whether the line between the centers of a and b crosses no wall between them.
// Grazing one wall's corner is clear; slipping between two walls that meet at a corner is not.
func (m *Map) Sees(a, b Square) bool {
	if !m.Contains(a) || !m.Contains(b) {
		return false
	}
	cols, rows := abs(b.Col-a.Col), abs(b.Row-a.Row)
	across, down := sign(b.Col-a.Col), sign(b.Row-a.Row)*m.Width
	wall := func(index int) bool { return Terrain(m.terrain[index]) == Wall }
	// How far along the line the next column and the next row begin, both times 2·cols·rows.
	toCol, toRow := rows, cols
	for at, end := m.index(a), m.index(b); at != end; {
		switch {
		case toCol < toRow:
			at, toCol = at+across, toCol+2*rows
		case toRow < toCol:
			at, toRow = at+down, toRow+2*cols
		case wall(at+across) && wall(at+down):
			return false
		default:
			at, toCol, toRow = at+across+down, toCol+2*rows, toRow+2*cols
		}
		if at != end && wall(at) {
			return false
		}
	}
	return true
}

func (m *Map) index(a Square) int { return (a.Row-1)*m.Width + a.Col - 1 }

func (m *Map) square(index int) Square { return Square{index%m.Width + 1, index/m.Width + 1} }

// squares yields every square in reading order.
func (m *Map) squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i := range m.Width * m.Height {
			if !yield(m.square(i)) {
				return
			}
		}
	}
}
