package grid

import "strings"

// terrainMarks holds each Terrain's mark in a board drawn in text.
const terrainMarks = ".~#S"

// ParseMap reads a board drawn a row to a line: . is open, ~ rough, # a wall and S a start.
// Blank lines and spaces are ignored.
func ParseMap(board string) (*Map, error) {
	var terrain []byte
	var width, height int
	for text := range strings.Lines(board) {
		row := []rune(strings.Join(strings.Fields(text), ""))
		if len(row) == 0 {
			continue
		}
		height++
		if height > 1 && len(row) != width {
			return nil, refusef("Row %d of the map is %d wide, but the first is %d.", height, len(row), width)
		}
		width = len(row)
		for col, mark := range row {
			t := strings.IndexRune(terrainMarks, mark)
			if t < 0 {
				return nil, refusef("“%c” at %v is not a terrain. Use . for open, ~ for rough, # for wall and S for start.", mark, Square{col + 1, height})
			}
			terrain = append(terrain, byte(t))
		}
	}
	m, err := New(width, height)
	if err != nil {
		return nil, err
	}
	m.terrain = string(terrain)
	return m, nil
}
