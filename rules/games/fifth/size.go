package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const creatureSize sheet.Stat = "size"

var sizes = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}

// sizeRank is a creature's place among the sizes, whether that was typed or comes with its race.
func sizeRank(f *rules.Fight, c *state.Combatant) int {
	return figure(f, c, sizeFigure, func(f *rules.Fight, c *state.Combatant) int { return slices.Index(sizes, f.Stat(c, creatureSize).Word) })
}

// span is how many squares a creature of some size fills along each side.
func span(c *state.Combatant) int { return figure(nil, c, spanFigure, findSpan) }

func findSpan(_ *rules.Fight, c *state.Combatant) int {
	switch c.Stats[creatureSize].Word {
	case "large":
		return 2
	case "huge":
		return 3
	case "gargantuan":
		return 4
	}
	return 1
}
