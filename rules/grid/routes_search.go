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
	closed      effort = -1 // below every path's effort, so that none enters

	noLimit Length = math.MaxInt32 - 1
)

// Routes finds the cheapest paths from a square. None enters a wall or a blocked square, or cuts
// a wall's corner, and entering rough ground costs double. Of equally cheap paths it takes the one
// with the fewest rough squares, then the straightest.
func (m *Map) Routes(from Square, d Diagonal, blocked []Square) *Routes {
	return m.RoutesWithin(from, d, blocked, noLimit)
}

// RoutesWithin finds the same paths as Routes to the squares that cost at most limit, and no way to
// any other. Its time and memory grow with the limit, and not with the map.
func (m *Map) RoutesWithin(from Square, d Diagonal, blocked []Square, limit Length) *Routes {
	r := &Routes{m: m, from: from, diagonal: d}
	if !m.Contains(from) || limit < 0 {
		return r
	}
	limit = min(limit, noLimit)
	r.window, r.unreached = m.around(from, limit), effort(limit+1)*perLength
	r.best = slices.Repeat([]effort{closed}, r.size())
	terrain := make([]Terrain, r.size())
	for row := r.first.Row; row <= r.last.Row; row++ {
		left := Square{r.first.Col, row}
		i := r.index(left)
		for col, t := range []byte(m.terrain[m.index(left) : m.index(Square{r.last.Col, row})+1]) {
			terrain[i+col] = Terrain(t)
			if Terrain(t) != Wall {
				r.best[i+col] = r.unreached
			}
		}
	}
	for _, a := range blocked {
		if r.contains(a) {
			r.best[r.index(a)] = closed // for entering only: a blocked square's corner may be cut
		}
	}
	r.search(terrain)
	return r
}

// costLists is more than any one step costs.
const costLists = 16

// search is Dijkstra's, over the window's indexes.
func (r *Routes) search(terrain []Terrain) {
	var straight, slanted [Thick + 1]effort
	for t := range straight {
		straight[t], slanted[t] = r.entering(Terrain(t), false), r.entering(Terrain(t), true)
	}
	// A list for each cost stands in for a heap. No step costs as much as there are lists, so they go round.
	const lists = costLists
	var byCost [lists][]uint16
	var room [lists][96]uint16
	for i := range byCost {
		byCost[i] = room[i][:0]
	}
	best, down, waiting := r.best, r.stride(), 0
	reach := func(to int, e effort) {
		if e < best[to] {
			if e/perLength != best[to]/perLength {
				i := uint(e/perLength) % lists
				byCost[i] = append(byCost[i], uint16(to))
				waiting++
			}
			best[to] = e
		}
	}
	best[r.index(r.from)] = r.unreached
	reach(r.index(r.from), 0)
	for cost := 0; waiting > 0; cost++ {
		list := byCost[cost%lists]
		for _, index := range list {
			at, sofar := int(index), best[index]
			if int(sofar/perLength) != cost {
				continue // a cheaper way was found since
			}
			north, south, west, east := terrain[at-down], terrain[at+down], terrain[at-1], terrain[at+1]
			reach(at-down, sofar+straight[north])
			reach(at+down, sofar+straight[south])
			reach(at-1, sofar+straight[west])
			reach(at+1, sofar+straight[east])
			if north != Wall && west != Wall {
				reach(at-down-1, sofar+slanted[terrain[at-down-1]])
			}
			if north != Wall && east != Wall {
				reach(at-down+1, sofar+slanted[terrain[at-down+1]])
			}
			if south != Wall && west != Wall {
				reach(at+down-1, sofar+slanted[terrain[at+down-1]])
			}
			if south != Wall && east != Wall {
				reach(at+down+1, sofar+slanted[terrain[at+down+1]])
			}
		}
		waiting -= len(list)
		byCost[cost%lists] = list[:0]
	}
}

// entering returns the effort of one step into a terrain.
func (r *Routes) entering(t Terrain, diagonally bool) effort {
	length, extra := Squares(1), effort(0)
	if diagonally {
		length, extra = Length(r.diagonal), perDiagonal
	}
	if t == Rough {
		length, extra = 2*length, extra+perRough
	}
	if t == Thick {
		length, extra = min(4*length, costLists-1), extra+perRough
	}
	return effort(length)*perLength + extra
}
