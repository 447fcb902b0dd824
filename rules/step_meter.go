package rules

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Meter hears of what a forecast adds up, as its quiet fights keep no events.
type Meter interface {
	// Damaged is told what gets through to someone who stands. by is nil if nobody dealt it.
	Damaged(by, to *state.Combatant, n int)
	Paid(c *state.Combatant, pool sheet.Stat, n int)
	// Used is told of one use, or one of a stock, of an entry that has only so many.
	Used(c *state.Combatant, entry string)
}
