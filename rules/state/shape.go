package state

import (
	"slices"

	"riposte/rules/sheet"
)

// An OwnShape is what a combatant was before it took another's shape. It is never written to.
type OwnShape struct {
	Taken   string        `json:"taken"` // the name of the other
	Stats   sheet.Stats   `json:"stats"`
	Entries []sheet.Entry `json:"entries,omitempty"`
	Holding string        `json:"holding,omitempty"`
	Kept    Retained      `json:"kept,omitzero"`
}

// A Retained is the stats, kinds of entry and single entries that stay a combatant's own in another shape.
type Retained struct {
	Stats []sheet.Stat      `json:"stats,omitempty"`
	Kinds []sheet.EntryKind `json:"kinds,omitempty"`
	Names []string          `json:"names,omitempty"`
}

// Holds reports whether an entry is kept.
func (r Retained) Holds(e sheet.Entry) bool {
	return slices.Contains(r.Kinds, e.Kind) || slices.Contains(r.Names, e.Name)
}
