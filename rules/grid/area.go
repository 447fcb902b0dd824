package grid

// An Area is the squares that a burst, a cone or a line covers. It never covers a wall, and the
// zero Area covers nothing. Making one and asking Covers allocate nothing.
type Area struct {
	m        *Map
	form     form
	origin   Square
	aim      Square // counted from the origin
	length   Length
	diagonal Diagonal
	steps    int // how many squares a line runs before a wall stops it
	width    int // of a line, if it is more than a square
	spreads  bool
}

type form byte

const (
	burst form = iota
	cone
	line
	cube
	barrier
)

// Burst covers all within radius of center that center sees. One centered on a wall covers nothing.
func (m *Map) Burst(center Square, radius Length, d Diagonal) Area {
	if m.At(center) == Wall || radius < 0 {
		return Area{}
	}
	return Area{m: m, form: burst, origin: center, length: radius, diagonal: d}
}

// Cone spreads from a square toward another, however near or far that is. It covers what from sees
// within length, where a square at a distance of n lies within n/2 of the middle line's point at n.
func (m *Map) Cone(from, toward Square, length Length, d Diagonal) Area {
	if !m.Contains(toward) {
		return Area{}
	}
	return m.aimed(cone, from, toward, length, d)
}

// Line runs from a square toward another and on past it, one square wide, for length or until it
// meets a wall as a line of sight would.
func (m *Map) Line(from, toward Square, length Length, d Diagonal) Area {
	if !m.Contains(toward) {
		return Area{}
	}
	return m.LineAlong(from, HeadingOf(from, toward), length, d)
}

// A Heading is a direction, as the columns and rows from one square to another.
type Heading struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
}

// HeadingOf is the direction from one square to another.
func HeadingOf(from, toward Square) Heading {
	return Heading{toward.Col - from.Col, toward.Row - from.Row}
}

// From is where the heading leads, which may be off the map.
func (h Heading) From(a Square) Square { return Square{a.Col + h.Cols, a.Row + h.Rows} }

// LineAlong is Line in a direction.
func (m *Map) LineAlong(from Square, h Heading, length Length, d Diagonal) Area {
	a := m.aimed(line, from, h.From(from), length, d)
	if a.m != nil {
		a.steps = a.clearSteps()
	}
	return a
}

// Widened makes a line some squares wide. It grows first to the south or, if it runs more down than across, to the east.
func (a Area) Widened(squares int) Area {
	a.width = min(squares, maxSize)
	return a
}

// AroundCorners has a burst also cover what a path no longer than its radius reaches. Asking of such a square allocates.
func (a Area) AroundCorners() Area {
	a.spreads = true
	return a
}

// aimed returns an area that leaves out its own square, and is empty without a direction.
func (m *Map) aimed(f form, from, toward Square, length Length, d Diagonal) Area {
	if !m.Contains(from) || from == toward || length < Squares(1) {
		return Area{}
	}
	// The shortest still reaches all eight neighbors, as melee does.
	return Area{m: m, form: f, origin: from, aim: toward.minus(from), length: max(length, Length(d)), diagonal: d}
}

// Covers reports whether a square is in the area.
func (a Area) Covers(square Square) bool {
	if a.m == nil || a.m.At(square) == Wall {
		return false
	}
	if a.form == barrier {
		return a.inBarrier(square.minus(a.origin)) && a.m.Sees(a.origin, square)
	}
	if a.form == cube {
		return a.inCube(square.minus(a.origin)) && a.m.Sees(a.origin, square)
	}
	offset, distance := square.minus(a.origin), a.diagonal.Distance(a.origin, square)
	switch {
	case distance > a.length:
		return false
	case a.form == line:
		return a.inLane(offset) || a.width > 1 && a.besideLane(offset) && a.m.Sees(a.origin, square)
	case a.form == cone && (distance == 0 || !a.inCone(offset, distance)):
		return false
	}
	return a.m.Sees(a.origin, square) || a.spreads && a.flowsTo(square)
}

func (a Area) flowsTo(square Square) bool {
	_, reached := a.m.Smoothed().RoutesWithin(a.origin, a.diagonal, nil, a.length).Cost(square)
	return reached
}

func (a Area) inLane(offset Square) bool {
	return offset.steps() > 0 && offset.steps() <= a.steps && a.onLine(offset)
}

func (a Area) besideLane(offset Square) bool {
	side := Square{Row: 1}
	if abs(a.aim.Row) > abs(a.aim.Col) {
		side = Square{Col: 1}
	}
	for n := -(a.width - 1) / 2; n <= a.width/2; n++ {
		if a.inLane(offset.minus(side.times(n))) {
			return true
		}
	}
	return false
}

// Squares lists the area in reading order.
func (a Area) Squares() []Square {
	if a.m == nil {
		return nil
	}
	var squares []Square
	w := a.m.around(a.origin, a.length)
	for row := w.first.Row; row <= w.last.Row; row++ {
		for col := w.first.Col; col <= w.last.Col; col++ {
			if a.Covers(Square{col, row}) {
				squares = append(squares, Square{col, row})
			}
		}
	}
	return squares
}

// inCone scales a square and the middle line's point by the aim's distance, which keeps both whole.
func (a Area) inCone(offset Square, distance Length) bool {
	scale := a.diagonal.Distance(Square{}, a.aim)
	off := offset.times(int(scale)).minus(a.aim.times(int(distance)))
	halfWidth := float64(distance*scale) / float64(Squares(2))
	return float64(off.Col*off.Col+off.Row*off.Row) <= halfWidth*halfWidth
}

// onLine reports whether a square is the nearest to the line of those as many steps away.
// Of two as near, it is the one closer to the origin's row or column.
func (a Area) onLine(offset Square) bool {
	step, whole := offset.steps(), a.aim.steps()
	round := func(n int) int { return sign(n) * ((2*abs(n)*step + whole - 1) / (2 * whole)) }
	return offset == Square{round(a.aim.Col), round(a.aim.Row)}
}

// clearSteps follows the line through every square that it crosses, as Sees does, but past its aim.
func (a Area) clearSteps() (steps int) {
	cols, rows := abs(a.aim.Col), abs(a.aim.Row)
	for at, toCol, toRow := a.origin, rows, cols; Squares(steps) < a.length; {
		across, down := Square{at.Col + sign(a.aim.Col), at.Row}, Square{at.Col, at.Row + sign(a.aim.Row)}
		switch {
		case toCol < toRow:
			at, toCol = across, toCol+2*rows
		case toRow < toCol:
			at, toRow = down, toRow+2*cols
		case a.m.At(across) == Wall && a.m.At(down) == Wall:
			return steps
		default:
			at, toCol, toRow = Square{across.Col, down.Row}, toCol+2*rows, toRow+2*cols
		}
		if a.m.At(at) == Wall {
			break
		} else if a.onLine(at.minus(a.origin)) {
			steps++
		}
	}
	return steps
}

func (a Square) minus(b Square) Square { return Square{a.Col - b.Col, a.Row - b.Row} }

func (a Square) times(n int) Square { return Square{a.Col * n, a.Row * n} }

// steps counts the steps of an offset, straight or diagonal.
func (a Square) steps() int { return max(abs(a.Col), abs(a.Row)) }
