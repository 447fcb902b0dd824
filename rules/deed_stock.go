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

// WithStocks returns the encounter with a hero's stocks as their sheet now has them, since another fight or a gift may
// have moved them. With gains, the hero also takes up any that they lacked.
func (e *Encounter) WithStocks(hero ID, sheet Sheet, gains bool) *Encounter {
	i := slices.IndexFunc(e.State.Combatants, func(c *Combatant) bool { return c.ID == hero })
	had := Sheet{Entries: e.State.Combatants[i].Entries}
	entries, changed := slices.Clone(had.Entries), false
	for j, held := range entries {
		if kept, _ := sheet.Entry(held.Name); held.Counted() && kept.Int(Count) != held.Int(Count) {
			entries[j].Stats, changed = held.Stats.With(Count, Value{N: kept.Int(Count)}), true
		}
	}
	for _, kept := range sheet.Entries {
		if _, held := had.Entry(kept.Name); gains && kept.Counted() && !held {
			entries, changed = append(entries, kept), true
		}
	}
	if changed {
		e = e.snapshot()
		e.State.Combatants[i].Entries = entries
	}
	return e
}
