package grid

import (
	"encoding/json"
	"fmt"
	"strings"
)

// savedMap lists terrain the way a GM paints it: "C2:C7,F4".
type savedMap struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Walls  string `json:"walls,omitempty"`
	Rough  string `json:"rough,omitempty"`
	Starts string `json:"starts,omitempty"`
}

// MarshalJSON writes the same bytes for equal maps, however they were painted.
func (m *Map) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedMap{m.Width, m.Height, m.rectangles(Wall), m.rectangles(Rough), m.rectangles(Start)})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Map) UnmarshalJSON(data []byte) error {
	var saved savedMap
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("saved map: %w", err)
	}
	loaded, err := New(saved.Width, saved.Height)
	if err != nil {
		return fmt.Errorf("saved map: %w", err)
	}
	for t, list := range [...]string{Rough: saved.Rough, Wall: saved.Walls, Start: saved.Starts} {
		if list == "" {
			continue
		}
		squares, err := ParseSquares(list)
		if err != nil {
			return fmt.Errorf("saved map: %w", err)
		}
		loaded = loaded.Paint(squares, Terrain(t))
	}
	*m = *loaded
	return nil
}

// rectangles covers a terrain's squares, growing each rectangle to the right and then down.
func (m *Map) rectangles(t Terrain) string {
	var list []string
	covered := make([]bool, len(m.terrain))
	wanted := func(row, firstCol, lastCol int) bool {
		for a := (Square{firstCol, row}); a.Col <= lastCol; a.Col++ {
			if !m.Contains(a) || m.At(a) != t || covered[m.index(a)] {
				return false
			}
		}
		return true
	}
	for i := range covered {
		if covered[i] || Terrain(m.terrain[i]) != t {
			continue
		}
		first, last := m.square(i), m.square(i)
		for wanted(last.Row, last.Col+1, last.Col+1) {
			last.Col++
		}
		for row := first.Row; wanted(row, first.Col, last.Col); row++ {
			last.Row = row
			for col := first.Col; col <= last.Col; col++ {
				covered[m.index(Square{col, row})] = true
			}
		}
		name := first.String()
		if last != first {
			name += ":" + last.String()
		}
		list = append(list, name)
	}
	return strings.Join(list, ",")
}
