package grid

// inset keeps a line that runs along a wall, or touches its corner, clear of it.
const inset = 0.01

// corners are those of a space, drawn in by a share of a square. A square's own top left corner is its column and row.
func (s Space) corners(by float64) [4]point {
	last := s.last()
	left, top, right, bottom := float64(s.At.Col)+by, float64(s.At.Row)+by, float64(last.Col+1)-by, float64(last.Row+1)-by
	return [4]point{{left, top}, {right, top}, {left, bottom}, {right, bottom}}
}

// crossedBy reports whether the line between two points passes through the inside of the space.
func (s Space) crossedBy(a, b point) bool {
	corners := s.corners(inset)
	enters, leaves := 0.0, 1.0
	for _, axis := range [2][4]float64{{a.x, b.x, corners[0].x, corners[3].x}, {a.y, b.y, corners[0].y, corners[3].y}} {
		from, length, low, high := axis[0], axis[1]-axis[0], axis[2], axis[3]
		if length == 0 && (from < low || from > high) {
			return false
		}
		if length != 0 {
			first, second := (low-from)/length, (high-from)/length
			enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
		}
	}
	return enters < leaves
}

// Between reports whether the space lies on the line between the centers of two squares.
func (s Space) Between(a, b Square) bool {
	if last := s.last(); last.Col < min(a.Col, b.Col) || s.At.Col > max(a.Col, b.Col) || last.Row < min(a.Row, b.Row) || s.At.Row > max(a.Row, b.Row) {
		return false
	}
	middle := func(at Square) point { return Space{At: at}.corners(0.5)[0] }
	return !s.At.IsZero() && !s.Contains(a) && !s.Contains(b) && s.crossedBy(middle(a), middle(b))
}

// HiddenCorners is how many corners of a space walls hide from another, seen from that one's best corner.
func (m *Map) HiddenCorners(of, from Space) int {
	var room [16]Space
	walls := room[:0]
	for row := min(of.At.Row, from.At.Row); row <= max(of.last().Row, from.last().Row); row++ {
		for col := min(of.At.Col, from.At.Col); col <= max(of.last().Col, from.last().Col); col++ {
			if m.At(Square{col, row}) == Wall {
				walls = append(walls, Space{At: Square{col, row}})
			}
		}
	}
	fewest := 4
	for _, eye := range from.corners(2 * inset) {
		hidden := 0
		for _, corner := range of.corners(2 * inset) {
			for _, wall := range walls {
				if wall.crossedBy(eye, corner) {
					hidden++
					break
				}
			}
		}
		fewest = min(fewest, hidden)
	}
	return fewest
}
