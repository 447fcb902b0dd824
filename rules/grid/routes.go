package grid

import (
	"math"
	"slices"
)

// An effort ranks paths by cost, then rough squares entered, then diagonal steps, which zigzag
// for nothing where they cost no more. The three are packed so that efforts add and compare as numbers.
type effort int64

const (
	perDiagonal effort = 1
	perRough    effort = 1 << 16
	perLength   effort = 1 << 32
	unreached   effort = math.MaxInt64
)

var directions = [...]Square{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// Routes holds the cheapest paths from one square to all others.
type Routes struct {
	m        *Map
	from     Square
	diagonal Diagonal
	best     []effort
}

// Routes finds the cheapest paths from a square. None enters a wall or a blocked square, or cuts
// a wall's corner, and entering rough ground costs double. Of equally cheap paths it takes the one
// with the fewest rough squares, then the straightest.
func (m *Map) Routes(from Square, d Diagonal, blocked []Square) *Routes {
	r := &Routes{m: m, from: from, diagonal: d, best: slices.Repeat([]effort{unreached}, len(m.terrain))}
	if !m.Contains(from) {
		return r
	}
	closed := m.Paint(blocked, Wall) // for entering only: a blocked square's corner may be cut
	r.best[m.index(from)] = 0
	// This is Dijkstra's search, with a list of squares for each cost in place of a heap.
	byCost := [][]Square{{from}}
	for cost := 0; cost < len(byCost); cost++ {
		for _, at := range byCost[cost] {
			sofar := r.best[m.index(at)]
			if int(sofar/perLength) != cost {
				continue // a cheaper way was found since
			}
			for _, direction := range directions {
				to := Square{at.Col + direction.Col, at.Row + direction.Row}
				if closed.At(to) == Wall || r.best[m.index(to)] <= sofar {
					continue
				}
				if step, ok := r.step(at, to); ok && sofar+step < r.best[m.index(to)] {
					r.best[m.index(to)] = sofar + step
					next := int((sofar + step) / perLength)
					for len(byCost) <= next {
						byCost = append(byCost, nil)
					}
					byCost[next] = append(byCost[next], to)
				}
			}
		}
	}
	return r
}

// step returns the effort of entering a neighbor, or false if that cuts a wall's corner.
func (r *Routes) step(from, to Square) (effort, bool) {
	length, extra := Squares(1), effort(0)
	if from.Col != to.Col && from.Row != to.Row {
		if r.m.At(Square{from.Col, to.Row}) == Wall || r.m.At(Square{to.Col, from.Row}) == Wall {
			return 0, false
		}
		length, extra = Length(r.diagonal), perDiagonal
	}
	if r.m.At(to) == Rough {
		length, extra = 2*length, extra+perRough
	}
	return effort(length)*perLength + extra, true
}

func (r *Routes) effort(to Square) (effort, bool) {
	if !r.m.Contains(to) || r.best[r.m.index(to)] == unreached {
		return 0, false
	}
	return r.best[r.m.index(to)], true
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
	if _, ok := r.effort(to); !ok {
		return nil
	}
	path := []Square{to}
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
	for _, direction := range directions {
		a := Square{at.Col + direction.Col, at.Row + direction.Row}
		sofar, reached := r.effort(a)
		if step, ok := r.step(a, at); !reached || !ok || sofar+step != r.best[r.m.index(at)] {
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
	var squares []Square
	for a := range r.m.squares() {
		if cost, ok := r.Cost(a); ok && cost <= limit {
			squares = append(squares, a)
		}
	}
	return squares
}
