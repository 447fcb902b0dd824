package rules

import (
	"math"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// An approach is all that decides which square is nearest to a goal, but for who stands where.
type approach struct {
	routes, fromGoal *grid.Routes
	space            grid.Space
	goal             grid.Square
	allowance        Allowance
	near, enters     bool
}

// mostApproaches is how many a Run remembers before it starts afresh.
const mostApproaches = 4096

// mostRanked is how many squares it remembers of each.
const mostRanked = 8

// nearestTo picks the destination that is nearest to a goal by the way one would walk, and of those the cheapest and straightest.
// With near, a square next to the goal is as good as the goal, but for a mover who would enter the squares of whoever is there.
func (f *Fight) nearestTo(c *state.Combatant, space grid.Space, near bool, allowance Allowance) grid.Square {
	a := approach{space: space, goal: f.footing(c, space), allowance: allowance, near: near, enters: near && f.enters(c, space)}
	a.routes, a.fromGoal = f.waysToward(c, a.goal, allowance.most())
	vacant := func(square grid.Square) bool { return square == c.At || f.obstacleAt(c, square) == nil }
	if !f.IsQuiet() {
		return f.nearestOf(c, &a, vacant)
	}
	ranked := f.paths.nearest[a]
	if i := slices.IndexFunc(ranked, vacant); i >= 0 {
		return ranked[i]
	}
	if f.paths.nearest == nil || len(f.paths.nearest) == mostApproaches {
		f.paths.nearest = map[approach][]grid.Square{}
	}
	for len(ranked) < mostRanked {
		best := f.nearestOf(c, &a, func(square grid.Square) bool { return !slices.Contains(ranked, square) })
		ranked = append(ranked, best)
		f.paths.nearest[a] = ranked
		if vacant(best) {
			return best
		}
	}
	return f.nearestOf(c, &a, vacant)
}

// left is how far a goal still is from a square.
func (f *Fight) left(c *state.Combatant, a *approach, square grid.Square) grid.Length {
	if square == a.space.At || a.enters && c.SpaceAt(square).Overlaps(a.space) || a.near && !a.enters && beside(c.SpaceAt(square), a.space) {
		return 0
	}
	cost, ok := a.fromGoal.Cost(square)
	switch {
	case !ok:
		return anyLength + f.System.Diagonal.Distance(square, a.goal)
	case f.State.Map.At(square) == grid.Rough:
		return cost - grid.Squares(1) // leaving rough ground costs nothing extra
	}
	return cost
}

func (f *Fight) nearestOf(c *state.Combatant, a *approach, vacant func(grid.Square) bool) (best grid.Square) {
	mayEnd := func(square grid.Square) bool {
		cost, _ := a.routes.Cost(square)
		return square == c.At || !square.IsZero() && cost <= a.allowance.on(a.routes.Rough(square)) && !f.isWall(square) && vacant(square)
	}
	f.paths.within = a.routes.AppendWithin(f.paths.within[:0], a.allowance.most())
	least, slack, bound := [3]int{math.MaxInt}, max(c.Span, 1)+max(a.space.Size, 1), math.MaxInt
	if likely := closestTo(a.goal, f.paths.within); mayEnd(likely) {
		bound = int(f.left(c, a, likely))
	}
	for _, square := range f.paths.within {
		if int(grid.Squares(steps(square, a.goal)-slack)) > bound { // no way is shorter than a straight one
			continue
		}
		far := int(f.left(c, a, square))
		if far > least[0] {
			continue
		}
		cost, _ := a.routes.Cost(square)
		if rank := [3]int{far, int(cost), bend(square, c.At, a.goal)}; slices.Compare(rank[:], least[:]) < 0 && mayEnd(square) {
			best, least, bound = square, rank, min(bound, far)
		}
	}
	return best
}

// steps is how many squares lie between two, with one of the ends.
func steps(a, b grid.Square) int { return max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row) }

// closestTo is the first of some squares that is the fewest steps from a goal, and not the goal itself.
func closestTo(goal grid.Square, squares []grid.Square) (closest grid.Square) {
	fewest := math.MaxInt
	for _, square := range squares {
		if n := steps(square, goal); n < fewest && n > 0 {
			closest, fewest = square, n
		}
	}
	return closest
}

// bend grows as a square strays from the straight line between two others.
func bend(square, from, to grid.Square) int {
	cross := (to.Col-from.Col)*(square.Row-from.Row) - (to.Row-from.Row)*(square.Col-from.Col)
	return cross * cross
}
