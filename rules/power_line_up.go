package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// mostLinedUp is how many enemies are tried in pairs, so that a crowd costs no more than a party.
const mostLinedUp = 6

// LineUp gives the move after which a cone or a line would catch several enemies, more than from here, and affect nobody else.
// Trying every square would cost too much, so it tries some of those from which one enemy stands behind another.
func (f *Fight) LineUp(c *state.Combatant, choice Choice, mayGo func(move Choice) bool) (move Choice, ok bool) {
	e, _ := c.Entry(choice.Entry)
	others := lists.Only(f.Known(c), func(other *state.Combatant) bool { return other != c && !other.At.IsZero() && Reaches(e, other) })
	enemies := lists.Only(others, func(other *state.Combatant) bool { return f.IsFairGame(c, other) })
	most := 1
	for _, aim := range f.CleanAims(c, choice) {
		most = max(most, f.preyAmong(c, aim.Caught))
	}
	if most >= len(enemies) {
		return move, false
	}
	others = f.withoutSafeFriends(c, e, others)
	_, length := e.Area()
	there := *c
	enemies = enemies[:min(len(enemies), mostLinedUp)]
	for _, front := range enemies {
		for _, back := range enemies {
			for _, there.At = range standsBefore(front.At, back.At, c.Space().Size, f.System.Squares(length)) {
				step := Choice{Verb: Move, Square: there.At}
				if n := f.preyCaught(&there, &e, back.At, others); n > most && there.At != c.At && mayGo(step) {
					move, most = step, n
				}
			}
		}
	}
	return move, move.Verb != ""
}

// preyAmong counts the enemies who stand, or is 0 if a friend or a bystander is caught too.
func (f *Fight) preyAmong(c *state.Combatant, caught []*state.Combatant) (n int) {
	for _, other := range caught {
		if other.Side == c.Side || f.Spares(c, other.Side) {
			return 0
		} else if other.Able() {
			n++
		}
	}
	return n
}

func (f *Fight) preyCaught(c *state.Combatant, e *sheet.Entry, aim grid.Square, others []*state.Combatant) int {
	if !f.State.Map.Contains(c.At) {
		return 0
	}
	area := f.areaOn(f.State.Map, c, e, aim)
	return f.preyAmong(c, lists.Only(others, func(other *state.Combatant) bool { return other.Space().Any(area.Covers) }))
}

// standsBefore lists places for someone of a size, the farthest first, from which so many squares reach past front to back.
func standsBefore(front, back grid.Square, size, reach int) (places []grid.Square) {
	cols, rows := front.Col-back.Col, front.Row-back.Row
	apart := max(cols, -cols, rows, -rows)
	if apart == 0 || apart >= reach {
		return nil
	}
	for _, far := range slices.Compact([]int{reach, (reach + apart + 1) / 2, min(apart+2, reach), apart + 1}) {
		at := grid.Square{Col: back.Col + cols*far/apart, Row: back.Row + rows*far/apart}
		if cols < 0 { // a space is named by its top left square
			at.Col -= max(size, 1) - 1
		}
		if rows < 0 {
			at.Row -= max(size, 1) - 1
		}
		places = append(places, at)
	}
	return places
}
