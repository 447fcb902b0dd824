package fifth

import (
	"riposte/rules"
	"riposte/rules/state"
)

// The numbers that are read at every step, and that a forecast keeps with each Build.
const (
	speedFigure state.Figure = iota
	sizeFigure
	spanFigure
	exhaustionFigure
	attacksFigure
	flightFigure
	slotsFigure
	routinesFigure
	breathFigure
)

func figure(f *rules.Fight, c *state.Combatant, which state.Figure, work func(*rules.Fight, *state.Combatant) int) int {
	if n, known := c.Built.Known(which); known {
		return n
	}
	return c.WorkOut(which, func() int { return work(f, c) })
}

// attacksOf is how many attacks with any weapons an action holds.
func attacksOf(f *rules.Fight, c *state.Combatant) int {
	return figure(f, c, attacksFigure, func(f *rules.Fight, c *state.Combatant) int { return max(f.Int(c, attacks), 1) })
}
