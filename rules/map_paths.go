package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// anyLength is longer than any path on a map.
const anyLength = grid.Length(1 << 20)

// pathMemory spares finding the same paths again, as a move is listed, checked and then made.
type pathMemory struct {
	bySpan [4]pathCaches // each size of creature has its own ground

	asked routesAsked // the last time
	found *grid.Routes

	walked  map[destination][]grid.Square
	nearest map[approach][]grid.Square // in a Run, the best first, as far down as has been needed
	within  []grid.Square              // room for a list that is used at once
}

type destination struct {
	routes *grid.Routes
	square grid.Square
}

type routesAsked struct {
	still int
	mover *state.Combatant
	from  grid.Square
	limit grid.Length
}

type pathCaches struct {
	open, moves         grid.PathCache // with nobody in the way, and as movers found them
	safeOpen, safeMoves grid.PathCache // the same, round harmful areas

	plain, ground *grid.Map // the last map, and what it is to this size
}

func (m *pathMemory) of(mover *state.Combatant) *pathCaches {
	return &m.bySpan[min(max(mover.Span, 1), len(m.bySpan))-1]
}

// groundFor is a map as a mover's size leaves it.
func (m *pathMemory) groundFor(mover *state.Combatant, plain *grid.Map) *grid.Map {
	if mover.Span <= 1 {
		return plain
	}
	known := m.of(mover)
	if !known.plain.Equal(plain) {
		known.plain, known.ground = plain, plain.For(mover.Span)
	}
	return known.ground
}

// inTheWay reports whether a mover knows that someone stands on the map.
func inTheWay(mover, c *state.Combatant) bool {
	return c.ID != mover.ID && !c.Down && !c.At.IsZero() && (!c.Secret || mover.Secret)
}

func (f *Fight) obstacleAt(mover *state.Combatant, square grid.Square) *state.Combatant {
	for _, c := range f.State.Combatants {
		if (c.At == square || max(c.Span, mover.Span) > 1) && c.Space().Overlaps(mover.SpaceAt(square)) && inTheWay(mover, c) && !f.mayShare(mover, c) {
			return c
		}
	}
	return nil
}

// routes finds a mover's paths round walls and enemies, as far as a limit.
func (f *Fight) routes(mover *state.Combatant, limit grid.Length) *grid.Routes {
	asked := routesAsked{f.Still, mover, mover.At, limit}
	if f.Still == 0 || f.paths.asked != asked {
		f.paths.asked, f.paths.found = asked, f.routesOn(&f.paths.of(mover).moves, f.ground(mover), mover, limit)
	}
	return f.paths.found
}

func (f *Fight) routesOn(cache *grid.PathCache, ground *grid.Map, mover *state.Combatant, limit grid.Length) *grid.Routes {
	blocked := make([]grid.Square, 0, 16)
	beyond := func(c *state.Combatant) bool {
		return grid.Squares(steps(mover.At, c.At)-max(c.Span, mover.Span, 1)) > limit
	}
	for _, c := range f.State.Combatants {
		switch {
		case lists.Same(c.Side, mover.Side) || !inTheWay(mover, c) || beyond(c) || f.slipsPast(mover, c):
		case max(c.Span, mover.Span) <= 1:
			blocked = append(blocked, c.At)
		default:
			for square := range c.Space().Shutting(mover.Span) {
				blocked = append(blocked, square)
			}
		}
	}
	return cache.Within(ground, mover.At, f.System.Diagonal, blocked, limit)
}

// pathTo is routes.Path, for reading only.
func (m *pathMemory) pathTo(routes *grid.Routes, square grid.Square) []grid.Square {
	path, known := m.walked[destination{routes, square}]
	if !known {
		if m.walked == nil || len(m.walked) == mostApproaches {
			m.walked = map[destination][]grid.Square{}
		}
		path = routes.Path(square)
		m.walked[destination{routes, square}] = path
	}
	return path
}

func standingAt(among []*state.Combatant, square grid.Square) *state.Combatant {
	return standingIn(among, grid.Space{At: square}, nil)
}

// Destinations lists the squares where an ordinary move could end now, its start among them. Off the map there are none.
func (f *Fight) Destinations(mover *state.Combatant) []grid.Square {
	if mover.At.IsZero() {
		return nil
	}
	allowance := Flat(f.Game.Stride(f, mover))
	routes := f.routes(mover, allowance.most())
	return slices.DeleteFunc(routes.Within(allowance.most()), func(square grid.Square) bool { return !f.mayStop(mover, routes, square, allowance) })
}

// mayStop reports whether a move can end on a square that its routes reach.
func (f *Fight) mayStop(mover *state.Combatant, routes *grid.Routes, square grid.Square, allowance Allowance) bool {
	cost, _ := routes.Cost(square)
	return square == mover.At || cost <= allowance.on(routes.Rough(square)) && f.obstacleAt(mover, square) == nil
}

// CloseIn gives the move that brings a choice within reach, or as near to that as one move can. It goes no farther than it must.
func (f *Fight) CloseIn(c *state.Combatant, choice Choice) (move Choice, ok bool) {
	d := f.DeedOf(c, choice)
	if !c.Cached() {
		return f.CloseInFor(d, false)
	}
	return f.closeIn(d, false, func(square grid.Square) bool { // a Run remembers the checks of its own combatants, and not of copies
		at, still := c.At, f.Still
		c.At = square
		f.HoldStill()
		passes := f.PassesCheck(c, choice)
		c.At, f.Still = at, still
		return passes
	})
}

// CloseInFor walks toward a deed's goal. It looks off that path if the path ends too near, or if it is to be thorough,
// which costs a check for each square of the move.
func (f *Fight) CloseInFor(d Deed, thorough bool) (move Choice, ok bool) {
	return f.closeIn(d, thorough, f.passesFrom(d))
}

func (f *Fight) closeIn(d Deed, thorough bool, passesFrom func(grid.Square) bool) (move Choice, ok bool) {
	c, goal := d.Actor, grid.Space{At: d.Square}
	if i := slices.IndexFunc(d.Targets, func(target *state.Combatant) bool { return target != c }); i >= 0 {
		goal = d.Targets[i].Space()
	}
	if c.At.IsZero() || goal.At.IsZero() || f.System.Verb(Move) == nil {
		return move, false
	}
	allowance, aimed := Flat(f.Game.Stride(f, c)), d.Targets != nil || FindParam(f.System.Verb(d.Verb).Params, At) != nil
	if allowance.most() == 0 {
		return move, false
	}
	move = Choice{Verb: Move, Square: f.nearestTo(c, goal, aimed, allowance)}
	if aimed {
		routes := f.routesTo(c, move.Square, allowance)
		square, legal := f.firstFree(c, passesFrom, f.paths.pathTo(routes, move.Square))
		if !legal && (thorough || beside(c.SpaceAt(move.Square), goal)) {
			square, legal = f.firstFree(c, passesFrom, cheapestFirst(routes, f.Destinations(c)))
		}
		if legal {
			move.Square = square
		}
	}
	return move, move.Square != c.At && f.PassesCheck(c, move)
}

// FirstLegal is the first of some squares to which a deed's actor could move, and from which the deed is legal.
func (f *Fight) FirstLegal(d Deed, squares []grid.Square) (square grid.Square, legal bool) {
	return f.firstFree(d.Actor, f.passesFrom(d), squares)
}

// passesFrom gives the check of a deed from any square.
func (f *Fight) passesFrom(d Deed) func(grid.Square) bool {
	c, there := d.Actor, *d.Actor
	d.Actor = &there
	if i := slices.Index(d.Targets, c); i >= 0 { // it takes itself along
		d.Targets = slices.Clone(d.Targets)
		d.Targets[i] = &there
	}
	return func(square grid.Square) bool {
		there.At = square
		return f.passesCheck(d)
	}
}

func (f *Fight) firstFree(c *state.Combatant, passesFrom func(grid.Square) bool, squares []grid.Square) (square grid.Square, legal bool) {
	for _, square := range squares {
		if square != c.At && !f.isWall(square) && f.obstacleAt(c, square) == nil && passesFrom(square) {
			return square, true
		}
	}
	return square, false
}

func cheapestFirst(routes *grid.Routes, squares []grid.Square) []grid.Square {
	slices.SortStableFunc(squares, func(a, b grid.Square) int {
		toA, _ := routes.Cost(a)
		toB, _ := routes.Cost(b)
		return cmp.Compare(toA, toB)
	})
	return squares
}

// NearestFree is the free square that is the shortest walk from another, which may be itself. If none is free, it is the zero Square.
func (f *Fight) NearestFree(from grid.Square) grid.Square { return f.NearestFreeFor(&nobody, from) }

// nobody is a creature of one square that is not in the fight.
var nobody state.Combatant

// NearestFreeFor is NearestFree with room for all of a combatant, who is not in its own way.
func (f *Fight) NearestFreeFor(c *state.Combatant, from grid.Square) (nearest grid.Square) {
	routes, least := f.paths.of(&nobody).open.From(f.State.Map, from, f.System.Diagonal), anyLength
	for _, square := range routes.Within(anyLength) {
		if cost, _ := routes.Cost(square); cost < least && f.fits(c, c.SpaceAt(square)) {
			nearest, least = square, cost
		}
	}
	return nearest
}
