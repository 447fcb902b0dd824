package grid

// Cube covers the squares that Block lists.
func (m *Map) Cube(center, viewer Square, width int) Area {
	if m.At(center) == Wall || width < 1 {
		return Area{}
	}
	width = min(width, 2*maxSize)
	first := func(at, from int) int {
		if at < from {
			return -width / 2
		}
		return -(width - 1) / 2
	}
	return Area{m: m, form: cube, origin: center, aim: Square{first(center.Col, viewer.Col), first(center.Row, viewer.Row)}, length: Squares(width), steps: width}
}

// CubeFrom lies against a square, on the side of another. It covers what that square sees.
func (m *Map) CubeFrom(from, toward Square, width int) Area {
	if !m.Contains(from) || from == toward || width < 1 {
		return Area{}
	}
	width = min(width, 2*maxSize)
	way := Onward(toward, from, -1).minus(from)
	first := func(way int) int { return [3]int{-width, -(width - 1) / 2, 1}[sign(way)+1] }
	return Area{m: m, form: cube, origin: from, aim: Square{first(way.Col), first(way.Row)}, length: Squares(width), steps: width}
}

// inCube takes the area's aim for its top left square.
func (a Area) inCube(offset Square) bool {
	in := offset.minus(a.aim)
	return in.Col >= 0 && in.Col < a.steps && in.Row >= 0 && in.Row < a.steps
}
