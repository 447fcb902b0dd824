package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/state"
)

// This file lets a wall follow any squares, and have sections that can be broken.

// ownWall is the place among the areas of the last that the power has laid to stop moves, or -1.
func (a asked) ownWall() int {
	if power, caster := a.m.Power(), a.m.Get("caster", script.Combatant).Combatant; power != nil && caster != nil {
		for i, area := range slices.Backward(a.f.State.Areas) {
			if (ownEntry{caster.ID, power.Name}).laid(area) && (area.BlocksMoves || area.Stops != nil || a.AreaTagged(&area, windbreak)) {
				return i
			}
		}
	}
	return -1
}

// wallAlong reads squares as they are typed. It gives none unless they are open, in one piece, and include the aim.
func wallAlong(m *grid.Map, typed string, aim grid.Square) []grid.Square {
	squares, err := grid.ParseSquares(typed)
	if err != nil || m == nil || !slices.Contains(squares, aim) || slices.ContainsFunc(squares, func(a grid.Square) bool { return m.At(a) == grid.Wall }) {
		return nil
	}
	joined := flood(aim, func(a grid.Square) bool { return slices.Contains(squares, a) })
	if slices.ContainsFunc(squares, func(a grid.Square) bool { return !slices.Contains(joined, a) }) {
		return nil
	}
	return squares
}

// flood lists the squares that pass a test and are joined to a start by their sides, the nearest first.
func flood(start grid.Square, open func(grid.Square) bool) []grid.Square {
	found, seen := []grid.Square{start}, map[grid.Square]bool{start: true}
	for i := 0; i < len(found); i++ { //nolint:intrange // it grows
		for way := 0; way < len(compass); way += 2 {
			next := grid.Square{Col: found[i].Col + compass[way].Col, Row: found[i].Row + compass[way].Row}
			if !seen[next] && open(next) {
				found, seen[next] = append(found, next), true
			}
		}
	}
	return found
}

func layAlong(a asked, s *rules.Step) {
	i, aim := a.ownWall(), a.deed().Square
	if i >= 0 {
		s.State.Areas = slices.Clone(s.State.Areas)
		s.State.Areas[i].Squares, s.State.Areas[i].Center = wallAlong(s.State.Map, a.args[0].Word, aim), aim
		s.RedrawArea(&s.State.Areas[i])
		s.SettleAreas(nil)
	}
}

// divide gives each pair of a wall's squares an object. With no map, one stands for all.
func divide(a asked, s *rules.Step) {
	i := a.ownWall()
	if i < 0 {
		return
	}
	left := lists.Without(s.State.Areas[i].Squares, func(square grid.Square) bool { return s.State.Map.At(square) == grid.Wall })
	if left == nil {
		addSection(a, s, grid.Square{}, grid.Square{})
	}
	for len(left) > 0 {
		first, second := left[0], grid.Square{}
		if n := slices.IndexFunc(left, func(b grid.Square) bool { return first.Adjacent(b) && (first.Col == b.Col || first.Row == b.Row) }); n >= 0 {
			second = left[n]
		}
		addSection(a, s, first, second)
		left = lists.Without(left, func(square grid.Square) bool { return square == first || square == second })
	}
}

// addSection is no summoning: nothing is told of it, and no spell finds it as one.
func addSection(a asked, s *rules.Step, first, second grid.Square) {
	made := s.System.BuiltInCalled(a.args[0].Word)
	if made == nil || rules.HasRoom(s, 1) != nil {
		return
	}
	c := s.System.NewCombatant(*made)
	c.ID, c.Side, c.Secret, c.At = s.NewID(), a.me.Side, a.me.Secret, first
	c.Name = rules.UniqueNames(s, c.Name, 1, c.Secret)[0]
	if s.Sharing(c, first) != nil { // someone had no room to get out of the way
		c.At, second = second, first
	}
	if !first.IsZero() && (c.At.IsZero() || s.Sharing(c, c.At) != nil) {
		return
	}
	rules.EnterFight(s, c)
	a.SetCounter(c.ID, otherHalf, script.Value{Square: second})
}

func breach(a asked, s *rules.Step) {
	if i := a.ownWall(); i >= 0 {
		s.State.Areas = slices.Clone(s.State.Areas)
		wall := &s.State.Areas[i]
		s.RedrawArea(wall)
		wall.Squares = lists.Without(wall.Squares, func(square grid.Square) bool { return square == a.args[0].Square })
	}
}

// penOf lists the squares to which a wall confines someone, or nil if it is no more shut in than it was. The map's edge is open.
func penOf(m *grid.Map, c *state.Combatant, wall []grid.Square) []grid.Square {
	if m == nil || c.At.IsZero() {
		return nil
	}
	room := func(m *grid.Map) []grid.Square {
		return flood(c.At, func(a grid.Square) bool { return m.At(a) != grid.Wall })
	}
	atEdge := func(a grid.Square) bool { return a.Col == 1 || a.Row == 1 || a.Col == m.Width || a.Row == m.Height }
	pen := room(m.Paint(wall, grid.Wall))
	if slices.ContainsFunc(pen, atEdge) || !slices.ContainsFunc(room(m), atEdge) {
		return nil
	}
	return pen
}

// stepOff moves someone to the nearest place, so many feet away at most, that is free and has none of some squares.
// Of places about as near, it takes a liked one.
func stepOff(s *rules.Step, c *state.Combatant, avoided []grid.Square, feet int, liked func(grid.Square) bool) bool {
	best := s.MeetingSecrets(c, func(f *rules.Fight) (best grid.Square) {
		least := 0
		for _, square := range flood(c.At, func(a grid.Square) bool { return s.State.Map.At(a) != grid.Wall }) {
			cost := feetOf(s.System.Diagonal.Distance(c.At, square))
			if cost > feet || slices.ContainsFunc(avoided, c.SpaceAt(square).Contains) || f.VacantFor(c, square, lists.Without(f.State.Combatants, func(other *state.Combatant) bool { return other == c })) != nil {
				continue
			}
			if !liked(square) {
				cost += feetInSquare * (max(c.Span, 1) + 1)
			}
			if best.IsZero() || cost < least {
				best, least = square, cost
			}
		}
		return best
	})
	if best.IsZero() {
		return false
	}
	c.At = best
	s.Note("%s ends up at %s.", c, best)
	s.Redraw(c)
	s.SettleAreas(c)
	return true
}

func stepAside(a asked, s *rules.Step) {
	const farthest = 60
	i, from := a.ownWall(), a.args[0].Square
	if i < 0 || a.me.At.IsZero() {
		return
	}
	wall := s.State.Areas[i].Squares
	if !slices.ContainsFunc(wall, a.me.Space().Contains) {
		return
	}
	ground, beyond := s.State.Map.Paint(wall, grid.Wall), a.m.Get("beyond-it", script.Truth).N != 0
	stepOff(s, a.me, wall, farthest, func(square grid.Square) bool { return ground.Sees(from, square) != beyond })
}

func leapClear(a asked, s *rules.Step) {
	if i := a.ownWall(); i >= 0 && !a.me.At.IsZero() {
		wall := s.State.Areas[i].Squares
		if !stepOff(s, a.me, slices.Concat(wall, penOf(s.State.Map, a.me, wall)), speedOf(s.Fight, a.me), func(grid.Square) bool { return true }) {
			s.Note("%s cannot get far enough.", a.me)
		}
	}
}

func sectionWords() []script.NativeWord {
	return []script.NativeWord{
		numberWord("wall-length", "the feet of some typed squares, or 0 unless they are in one piece and include the aim", func(a asked) int {
			return feetInSquare * len(wallAlong(a.f.State.Map, a.args[0].Word, a.deed().Square))
		}, script.Word),
		truthWord("penned", "whether the wall that the power has laid shuts me in, on a map", func(a asked) bool {
			i := a.ownWall()
			return i >= 0 && penOf(a.f.State.Map, a.me, a.f.State.Areas[i].Squares) != nil
		}),
		truthWord("clear-line", "whether no wall lies between two squares", func(a asked) bool {
			from, to := a.args[0].Square, a.args[1].Square
			return a.f.State.Map == nil || a.f.State.Map.Sees(from, to) && !crosses(a.f, blocksMoves, from, to)
		}, script.Square, script.Square),
		squareWord("square-toward", "the square so many feet from one in a direction as for `march`, or the last open one on the way", func(a asked) grid.Square {
			return squareToward(a.f.State.Map, a.args[0].Square, int(a.args[1].N), int(a.args[2].N)/feetInSquare)
		}, script.Square, script.Number, script.Number),
		squareWord("as-square", "the open square of the map that a word spells, if any", func(a asked) grid.Square {
			square, err := grid.ParseSquare(a.args[0].Word)
			if err != nil || a.f.State.Map == nil || a.f.State.Map.At(square) == grid.Wall {
				return grid.Square{}
			}
			return square
		}, script.Word),
	}
}

func sectionSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("lay-along", "has the wall that the power has laid follow some typed squares", script.Word, layAlong),
		playing("divide", "gives each 10 feet of it a built-in object of some name; with no map, one for all", script.Word, divide),
		playing("breach", "takes a square out of it", script.Square, breach),
		playing("step-aside", "moves me off it: to the side of some square, or the other if `beyond-it`", script.Square, stepAside),
		playing("leap-clear", "moves me out of where it shuts me in, if my speed is enough", "", leapClear),
		playing("vanish", "takes me out of the fight, with no sentence", "", func(a asked, s *rules.Step) {
			if s.Combatant(a.me.ID) != nil {
				rules.RemoveFromFight(s, a.me)
			}
		}),
	}
}
