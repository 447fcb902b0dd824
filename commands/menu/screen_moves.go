package menu

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// addMoves lists where to go: toward or away from someone, enemies first, or to a square.
func (t *turn) addMoves(s *Screen, aims []rules.Choice) {
	c := t.actors[0]
	squares := lists.Only(aims, func(choice rules.Choice) bool { return !choice.Square.IsZero() && choice.Square != c.At })
	var items, friendly []item
	for _, choice := range aims {
		if choice.Target == 0 && choice.Square.IsZero() {
			items = append(items, item{label: t.plainLabel(choice), to: t.at.with(do, choice)})
		}
	}
	others := slices.SortedStableFunc(slices.Values(t.Known(c)), func(a, b *state.Combatant) int { return cmp.Compare(t.Gap(c, a).Length, t.Gap(c, b).Length) })
	for _, other := range others {
		list := &friendly
		if other.Side != c.Side && other.Able() {
			list = &items
		}
		if i := slices.IndexFunc(aims, func(choice rules.Choice) bool { return choice.Target == other.ID }); i >= 0 {
			*list = append(*list, item{label: "Toward " + other.Name, about: t.about(other), to: t.at.with(do, aims[i])})
		}
		if away, ok := t.farthest(squares, other); ok {
			*list = append(*list, item{label: "Away from " + other.Name, about: t.about(other) + " · moves to " + away.Square.String(), to: t.at.with(do, away)})
		}
	}
	if t.at.square.IsZero() || squares == nil {
		s.addList("Toward or away from someone", append(items, friendly...))
	}
	t.addSquares(s, squares)
	if squares != nil {
		s.Map, s.Mover = true, c
	}
}

// farthest is the move that ends farthest from someone, and of those the one farthest from the nearest enemy.
func (t *turn) farthest(squares []rules.Choice, from *state.Combatant) (rules.Choice, bool) {
	c, distance := t.actors[0], t.System.Diagonal.Distance
	if squares == nil || from == c || from.At.IsZero() || from.Down {
		return rules.Choice{}, false
	}
	best := slices.MaxFunc(squares, func(a, b rules.Choice) int {
		if by := cmp.Compare(distance(a.Square, from.At), distance(b.Square, from.At)); by != 0 {
			return by
		}
		_, toA := t.nearestEnemy(a.Square)
		_, toB := t.nearestEnemy(b.Square)
		return cmp.Compare(toA, toB)
	})
	return best, distance(best.Square, from.At) > distance(c.At, from.At)
}

func (t *turn) nearestEnemy(square grid.Square) (nearest *state.Combatant, least grid.Length) {
	c := t.actors[0]
	for _, other := range t.Known(c) {
		if other.Side == c.Side || !other.Able() || other.At.IsZero() {
			continue
		}
		if length := t.System.Diagonal.Distance(square, other.At); nearest == nil || length < least {
			nearest, least = other, length
		}
	}
	return nearest, least
}

// addSquares lists some squares. If they are too many for one menu, their column is chosen first.
func (t *turn) addSquares(s *Screen, squares []rules.Choice) {
	slices.SortFunc(squares, func(a, b rules.Choice) int { return cmp.Or(a.Square.Col-b.Square.Col, a.Square.Row-b.Square.Row) })
	if len(squares) > maxOptions {
		s.addList("A square: which column?", t.columnItems(squares))
		squares = lists.Only(squares, func(choice rules.Choice) bool { return choice.Square.Col == t.at.square.Col })
	}
	var items []item
	for _, choice := range squares {
		items = append(items, item{label: choice.Square.String(), about: t.aboutSquare(choice), to: t.at.with(do, choice)})
	}
	s.addList("Which square?", items)
}

func (t *turn) columnItems(squares []rules.Choice) (items []item) {
	var top string
	for i, choice := range squares {
		square := choice.Square
		if i == 0 || square.Col != squares[i-1].Square.Col {
			to := t.at
			top = square.String()
			to.square = grid.Square{Col: square.Col}
			to.part = part{}
			items = append(items, item{"Column " + strings.TrimRight(top, "0123456789"), top, to, square.Col == t.at.square.Col})
		} else {
			items[len(items)-1].about = top + " to " + square.String()
		}
	}
	return items
}
