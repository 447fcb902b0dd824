package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// Tags of effects that bear on a move.
const (
	ignoresRough  = "ignores-rough"
	passesThrough = "passes-through" // enemies
)

// painted is the map with some terrain laid over the areas that players know of and that match.
func (f *Fight) painted(m *grid.Map, terrain grid.Terrain, match func(*state.Area) bool) *grid.Map {
	for i := range f.State.Areas {
		if a := &f.State.Areas[i]; match(a) && !f.AreaIsSecret(a) {
			var spared []grid.Square
			if footing, ok := f.Game.(Footing); ok && terrain != grid.Wall {
				spared = footing.KeptFrom(f, a)
			}
			squares := slices.DeleteFunc(slices.Clone(f.AreaSquares(a)), func(square grid.Square) bool {
				return m.At(square) == grid.Wall || slices.Contains(spared, square)
			})
			m = m.Paint(squares, terrain)
		}
	}
	return m
}

// ground is the map as a mover finds it, with the areas that slow or stop it.
func (f *Fight) ground(mover *state.Combatant) *grid.Map {
	if len(f.State.Areas) == 0 && !mover.Tagged(ignoresRough) {
		return f.paths.groundFor(mover, f.mapFor(mover))
	}
	m := f.painted(f.mapFor(mover), grid.Rough, func(a *state.Area) bool { return a.Rough && a.Takes(mover) && !f.unhindered(mover, a) })
	m = f.upwind(m, mover)
	m = f.painted(m, grid.Thick, func(a *state.Area) bool { return a.Thick && a.Takes(mover) && !f.unhindered(mover, a) })
	if mover.Tagged(ignoresRough) {
		m = m.Cleared()
	}
	return opened(f.paths.groundFor(mover, f.barred(m, mover)), mover.At)
}

// barred walls off the areas that stop a mover, or all that is outside a fence that it is within.
func (f *Fight) barred(m *grid.Map, mover *state.Combatant) *grid.Map {
	for i := range f.State.Areas {
		a := &f.State.Areas[i]
		if stops := a.BlocksMoves && a.Takes(mover) || slices.Contains(a.Stops, mover.ID) || f.Shuns(mover, a); !stops || f.AreaIsSecret(a) {
			continue
		}
		squares := f.AreaSquares(a)
		if a.Fence && squares != nil && IsInside(mover, a) {
			inside := squares
			squares = squaresWhere(m, func(square grid.Square) bool { return !slices.Contains(inside, square) })
		}
		m = m.Paint(lists.Without(squares, func(square grid.Square) bool { return m.At(square) == grid.Wall }), grid.Wall)
	}
	return m
}

// Walled is a map as an area that spreads from a square finds it, with walls for the fixed areas that block moves.
func (f *Fight) Walled(m *grid.Map, from grid.Square) *grid.Map {
	for i := range f.State.Areas {
		a := &f.State.Areas[i]
		if !a.BlocksMoves || a.Follows != 0 || f.AreaIsSecret(a) {
			continue
		}
		squares := a.Squares
		if a.Fence && slices.Contains(a.Squares, from) {
			squares = squaresWhere(m, func(square grid.Square) bool { return !slices.Contains(a.Squares, square) })
		}
		m = opened(m.Paint(squares, grid.Wall), from)
	}
	return m
}

// upwind makes rough the squares of a headwind that are nearer to its source than the mover is.
func (f *Fight) upwind(m *grid.Map, mover *state.Combatant) *grid.Map {
	for i := range f.State.Areas {
		a := &f.State.Areas[i]
		if !a.Headwind || !a.Takes(mover) || f.AreaIsSecret(a) {
			continue
		}
		if source := f.Combatant(a.Effect.Source); source != nil {
			m = m.Paint(lists.Only(f.AreaSquares(a), func(square grid.Square) bool {
				return f.System.Apart(source.Space(), grid.Space{At: square}) < f.System.Apart(source.Space(), mover.Space())
			}), grid.Rough)
		}
	}
	return m
}

func opened(m *grid.Map, square grid.Square) *grid.Map {
	if m.At(square) != grid.Wall {
		return m
	}
	return m.Paint([]grid.Square{square}, grid.Open)
}

// safeGround is ground with walls for the areas that would harm a mover, or nil if there are none.
func (f *Fight) safeGround(mover *state.Combatant) *grid.Map {
	if len(f.State.Areas) == 0 {
		return nil
	}
	ground := f.ground(mover)
	safe := f.painted(ground, grid.Wall, func(a *state.Area) bool { return harms(a, mover) })
	if safe == ground {
		return nil
	}
	return opened(safe, mover.At)
}

// routesTo is the routes by which a mover goes to a square: round harmful areas, if its allowance is enough for that.
func (f *Fight) routesTo(mover *state.Combatant, square grid.Square, allowance Allowance) *grid.Routes {
	if safe := f.safeGround(mover); safe != nil {
		routes := f.routesOn(&f.paths.of(mover).safeMoves, safe, mover, allowance.most())
		if cost, ok := routes.Cost(square); ok && cost <= allowance.on(routes.Rough(square)) {
			return routes
		}
	}
	return f.routes(mover, allowance.most())
}

// waysToward gives a mover's routes, and those from its goal. They keep out of harmful areas, unless no way to the goal does.
func (f *Fight) waysToward(mover *state.Combatant, goal grid.Square, limit grid.Length) (routes, fromGoal *grid.Routes) {
	if safe := f.safeGround(mover); safe != nil {
		fromGoal = f.paths.of(mover).safeOpen.From(opened(safe, goal), goal, f.System.Diagonal)
		if _, ok := fromGoal.Cost(mover.At); ok {
			return f.routesOn(&f.paths.of(mover).safeMoves, safe, mover, limit), fromGoal
		}
	}
	return f.routes(mover, limit), f.paths.of(mover).open.From(f.ground(mover), goal, f.System.Diagonal)
}

// Sees reports whether the line between two squares is clear of walls, and of areas that block sight.
func (f *Fight) Sees(a, b grid.Square) bool {
	if len(f.State.Areas) == 0 {
		return f.Sight.Sees(f.State.Map, a, b)
	}
	return f.painted(f.State.Map, grid.Wall, func(area *state.Area) bool { return area.BlocksSight }).Sees(a, b)
}

// Carry takes someone along a path by no will of their own, through the areas on it.
func (s *Step) Carry(c *state.Combatant, path []grid.Square) { s.crossAreas(c, path, false) }

// crossAreas takes someone along a path that ends on a free square, through the areas on it. It gives the path as far as they got.
func (s *Step) crossAreas(c *state.Combatant, path []grid.Square, willing bool) []grid.Square {
	game, scripted := s.Game.(AreaRules)
	needed := 0 // an area that leaves less stride than this cuts the move short
	if willing && len(s.State.Areas) > 0 {
		needed = min(s.Game.Stride(s.Fight, c), len(path)-1)
	}
	for i := 1; i < len(path) && len(s.State.Areas) > 0; i++ {
		free := s.Sharing(c, path[i]) == nil
		c.At = path[i]
		s.SettleAreas(c)
		for _, e := range c.Effects {
			if scripted && e.Inside && path[i-1].Adjacent(c.At) {
				game.Trod(s, c, &e)
			}
		}
		mayHalt := willing && free && i < len(path)-1
		if mayHalt && (CannotAct(c) || scripted && !game.Mobile(s.Fight, c) || s.Game.Stride(s.Fight, c) < needed) {
			s.Note("%s gets no further than %s.", c, c.At)
			return path[:i+1]
		}
	}
	c.At = path[len(path)-1]
	return path
}
