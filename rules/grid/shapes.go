package grid

// Block lists the squares of a block some squares wide around a center, which the center sees. An even one leans away from a viewer.
func (m *Map) Block(center, viewer Square, width int) (squares []Square) {
	width = min(width, 2*maxSize)
	first := func(at, from int) int {
		if at < from {
			return at - width/2
		}
		return at - (width-1)/2
	}
	left, top := first(center.Col, viewer.Col), first(center.Row, viewer.Row)
	for row := top; row < top+width; row++ {
		for col := left; col < left+width; col++ {
			if a := (Square{col, row}); m.At(a) != Wall && m.Sees(center, a) {
				squares = append(squares, a)
			}
		}
	}
	return squares
}

// Across lists a row or a column of some squares around a center, whichever lies more across a viewer's way to it.
func (m *Map) Across(center, viewer Square, length int) []Square {
	upright := abs(center.Col-viewer.Col) >= abs(center.Row-viewer.Row)
	var squares []Square
	for _, a := range m.Block(center, viewer, length) {
		if upright && a.Col == center.Col || !upright && a.Row == center.Row {
			squares = append(squares, a)
		}
	}
	return squares
}

// Onward is the square some steps further along the straight line from one square through another, or for negative steps back.
func Onward(from, through Square, steps int) Square {
	way := through.minus(from)
	whole := max(way.steps(), 1)
	round := func(n int) int { return sign(n*steps) * ((2*abs(n*steps) + whole - 1) / (2 * whole)) }
	return Square{through.Col + round(way.Col), through.Row + round(way.Row)}
}
