package rules

import (
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file holds what a fight does with a counted item. The sheet has the stock, and the combatant a copy of the figure.

// CheckStock refuses a counted item of which none is left.
func CheckStock(c *state.Combatant, e sheet.Entry) error {
	if e.Counted() && e.Int(sheet.Count) == 0 {
		return Refuse("%s has no %s left.", c, e.Name)
	}
	return nil
}

// TakeStock takes one of a counted item, from a player's sheet too, and returns the entry as it then stands.
// The GM's sheets are patterns for foes, and keep theirs.
func (s *Step) TakeStock(c *state.Combatant, e sheet.Entry) sheet.Entry {
	if !e.Counted() {
		return e
	}
	left := e.Int(sheet.Count) - 1
	e.Stats = e.Stats.With(sheet.Count, sheet.Value{N: left})
	c.ReplaceEntry(e)
	if c.Hero && !s.Quiet {
		s.Explain("%s: %d → %d.", e.Name, left+1, left)
		if c.Sheet.Owner != "" {
			s.Resolution.Sheets = lists.With(s.Resolution.Sheets, state.SheetChange{Sheet: c.Sheet, Entry: e.Name, N: -1})
		}
	}
	return e
}
