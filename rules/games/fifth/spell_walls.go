package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives spells their words for squares and walls.

func wallWords() []script.NativeWord {
	const word, who, square = script.Word, script.Combatant, script.Square
	return []script.NativeWord{
		truthWord("is-square", "whether a square is one of the map's", func(a asked) bool { return !a.args[0].Square.IsZero() }, square),
		squareWord("center", "the middle of someone's area of some name", func(a asked) grid.Square {
			return centerOf(a.f, a.args[0].Word, a.args[1].Combatant)
		}, word, who),
		squareWord("beyond", "the square so many feet further from someone, or the last of the map on the way", func(a asked) grid.Square {
			return beyond(a.f, a.args[0].Square, a.args[1].Combatant, int(a.args[2].N)/feetInSquare)
		}, square, who, script.Number),
		numberWord("feet-between", "how far two squares are apart, or 0 with no map", func(a asked) int {
			from, to := a.args[0].Square, a.args[1].Square
			if from.IsZero() || to.IsZero() {
				return 0
			}
			return feetOf(a.f.System.Diagonal.Distance(from, to))
		}, square, square),
		truthWord("in-area", "whether an area of some name covers a square", func(a asked) bool {
			return slices.ContainsFunc(a.f.State.Areas, func(area state.Area) bool {
				return called(a.args[0].Word)(area) && slices.Contains(a.f.AreaSquares(&area), a.args[1].Square)
			})
		}, word, square),
		truthWord("behind", "whether an area of some name lies between two squares", func(a asked) bool {
			return crosses(a.f, called(a.args[0].Word), a.args[1].Square, a.args[2].Square)
		}, word, square, square),
		truthWord("between", "whether it lies between two combatants; with no map, whether just one is inside it", func(a asked) bool {
			return parts(a.f, called(a.args[0].Word), a.args[1].Combatant, a.args[2].Combatant)
		}, word, who, who),
		truthWord("open-path", "whether no area that blocks moves lies between two squares", func(a asked) bool {
			from, to, m := a.args[0].Square, a.args[1].Square, a.f.State.Map
			return from.IsZero() || to.IsZero() || !m.Sees(from, to) || a.f.Walled(m, from).Paint([]grid.Square{to}, grid.Open).Sees(from, to)
		}, square, square),
		truthWord("sheltered", "whether such areas keep a power's burst at some square from someone", func(a asked) bool {
			return sheltered(a.f, a.entry(0), a.args[1].Square, a.args[2].Combatant)
		}, script.Entry, square, who),
		truthWord("walled-off", "whether any area that blocks moves lies between two combatants", func(a asked) bool {
			return parts(a.f, blocksMoves, a.args[0].Combatant, a.args[1].Combatant)
		}, who, who),
	}
}

func blocksMoves(a state.Area) bool { return a.BlocksMoves }

func sheltered(f *rules.Fight, e sheet.Entry, center grid.Square, c *state.Combatant) bool {
	if c == nil || c.At.IsZero() || !slices.ContainsFunc(f.State.Areas, blocksMoves) {
		return false
	}
	feet := max(e.Int(sheet.Burst), feetOf(f.System.Apart(grid.Space{At: center}, c.Space()))) // a higher slot may have widened it
	burst := state.Area{Radius: feet / feetInSquare, Effect: state.Effect{Origin: &e}}
	return !slices.ContainsFunc(f.Spread(f.State.Map, &burst, center), c.Space().Contains)
}

func called(name string) func(state.Area) bool {
	return func(a state.Area) bool { return strings.EqualFold(a.Effect.Name, name) }
}

func centerOf(f *rules.Fight, name string, source *state.Combatant) grid.Square {
	for _, a := range f.State.Areas {
		if source == nil || a.Effect.Source != source.ID || !called(name)(a) {
			continue
		}
		if bearer := f.Combatant(a.Follows); bearer != nil {
			return bearer.At
		}
		return a.Center
	}
	return grid.Square{}
}

func beyond(f *rules.Fight, start grid.Square, from *state.Combatant, steps int) grid.Square {
	at := start
	if from == nil || from.At.IsZero() || start.IsZero() || from.At == start {
		return at
	}
	m := f.Walled(f.State.Map, start)
	for n := 1; n <= steps && m.At(grid.Onward(from.At, start, n)) != grid.Wall; n++ {
		at = grid.Onward(from.At, start, n)
	}
	return at
}

func squareToward(m *grid.Map, at grid.Square, way, steps int) grid.Square {
	for ; m != nil && !at.IsZero() && way >= 1 && way <= len(compass) && steps > 0; steps-- {
		next := grid.Square{Col: at.Col + compass[way-1].Col, Row: at.Row + compass[way-1].Row}
		if m.At(next) == grid.Wall {
			break
		}
		at = next
	}
	return at
}

func crosses(f *rules.Fight, match func(state.Area) bool, from, to grid.Square) bool {
	if from.IsZero() || to.IsZero() || f.State.Map == nil {
		return false
	}
	return slices.ContainsFunc(f.State.Areas, func(a state.Area) bool { return match(a) && liesBetween(f, &a, from, to) })
}

func liesBetween(f *rules.Fight, a *state.Area, from, to grid.Square) bool {
	return f.State.Map.Sees(from, to) && !f.State.Map.Paint(f.AreaSquares(a), grid.Wall).Sees(from, to)
}

func parts(f *rules.Fight, match func(state.Area) bool, one, other *state.Combatant) bool {
	if one == nil || other == nil {
		return false
	}
	measured := !one.At.IsZero() && !other.At.IsZero()
	return slices.ContainsFunc(f.State.Areas, func(a state.Area) bool {
		if !match(a) {
			return false
		}
		if in, otherIn := rules.IsInside(one, &a), rules.IsInside(other, &a); !measured || a.Fence && (in || otherIn) {
			return in != otherIn
		}
		return (a.BlocksMoves || !a.Fence) && liesBetween(f, &a, one.At, other.At)
	})
}
