package grid

import (
	"math"
	"slices"
)

var directions = [...]Square{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// Routes holds the cheapest paths from one square to others. It never changes.
type Routes struct {
	window
	m         *Map
	from      Square
	diagonal  Diagonal
	best      []effort // by the window's index
	unreached effort   // the least that is past the limit
}

func (r *Routes) effort(to Square) (effort, bool) {
	if r.best == nil || !r.contains(to) {
		return 0, false
	}
	if e := r.best[r.index(to)]; e != closed && e != r.unreached {
		return e, true
	}
	return 0, false
}

// Cost returns what the path to a square costs, or false if there is no way.
func (r *Routes) Cost(to Square) (Length, bool) {
	e, ok := r.effort(to)
	return Length(e / perLength), ok
}

// Rough reports whether the path to a square enters rough ground.
func (r *Routes) Rough(to Square) bool {
	e, _ := r.effort(to)
	return e%perLength >= perRough
}

// Path returns the squares from the start to a square, both included, or nil if there is no way.
func (r *Routes) Path(to Square) []Square {
	cost, ok := r.Cost(to)
	if !ok {
		return nil
	}
	path := append(make([]Square, 0, cost/Squares(1)+1), to)
	for at := to; at != r.from; {
		at = r.before(at, to)
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// before picks, of the squares a best path may reach at from, the nearest to the line from the start to goal.
func (r *Routes) before(at, goal Square) (pick Square) {
	nearest := math.MaxInt
	terrain := r.m.At(at)
	total := r.best[r.index(at)]
	for _, direction := range directions {
		a := Square{at.Col + direction.Col, at.Row + direction.Row}
		diagonally := a.Col != at.Col && a.Row != at.Row
		if r.best[r.index(a)] == closed || r.best[r.index(a)]+r.entering(terrain, diagonally) != total {
			continue
		}
		if diagonally && (r.m.At(Square{a.Col, at.Row}) == Wall || r.m.At(Square{at.Col, a.Row}) == Wall) {
			continue
		}
		if off := abs((a.Col-r.from.Col)*(goal.Row-r.from.Row) - (a.Row-r.from.Row)*(goal.Col-r.from.Col)); off < nearest {
			pick, nearest = a, off
		}
	}
	return pick
}

// Within returns the squares that cost at most limit, the start among them, in reading order.
func (r *Routes) Within(limit Length) []Square {
	if r.best == nil || limit < 0 {
		return nil
	}
	return r.AppendWithin(make([]Square, 0, min(r.size(), r.m.around(r.from, limit).size())), limit)
}

// AppendWithin appends what Within returns, for a caller that reuses its slice.
func (r *Routes) AppendWithin(squares []Square, limit Length) []Square {
	if r.best == nil || limit < 0 {
		return squares
	}
	limit = min(limit, Length(r.unreached/perLength)-1)
	w, past := r.m.around(r.from, limit), effort(limit+1)*perLength
	for row := w.first.Row; row <= w.last.Row; row++ {
		for i, e := range r.best[r.index(Square{w.first.Col, row}) : r.index(Square{w.last.Col, row})+1] {
			if e != closed && e < past {
				squares = append(squares, Square{w.first.Col + i, row})
			}
		}
	}
	return squares
}
