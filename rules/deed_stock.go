package rules

import "slices"

// This file holds what a fight does with a counted item. The sheet has the stock, and the combatant a copy of the figure.

func (c *Combatant) checkStock(e Entry) error {
	if e.Counted() && e.Int(Count) == 0 {
		return Refuse("%s has no %s left.", c, e.Name)
	}
	return nil
}

// takeStock takes one of a counted item, from a player's sheet too, and returns the entry as it then stands.
// The GM's sheets are patterns for foes, and keep theirs.
func (s *Step) takeStock(c *Combatant, e Entry) Entry {
	if !e.Counted() {
		return e
	}
	left := e.Int(Count) - 1
	e.Stats = e.Stats.With(Count, Value{N: left})
	if c.replaceEntry(e); c.Hero && !s.quiet {
		s.Note("%s: %d → %d.", e.Name, left+1, left)
		if c.Sheet.Owner != "" {
			s.resolution.Sheets = with(s.resolution.Sheets, SheetChange{Sheet: c.Sheet, Entry: e.Name, N: -1})
		}
	}
	return e
}

// A Shortage is a stock of which a sheet has less than a fight supposed, as it was spent elsewhere.
type Shortage struct {
	Sheet SheetRef
	Entry string
	Left  int
}

// WithShortage returns the encounter with a hero's figure for a stock brought down to its sheet's.
func (e *Encounter) WithShortage(short Shortage) *Encounter {
	e = e.snapshot()
	i := slices.IndexFunc(e.State.Combatants, func(c *Combatant) bool { return c.Hero && c.Sheet == short.Sheet })
	if i < 0 {
		return e
	}
	if stock, ok := e.State.Combatants[i].Entry(short.Entry); ok {
		stock.Stats = stock.Stats.With(Count, Value{N: short.Left})
		e.State.Combatants[i].replaceEntry(stock)
	}
	return e
}
