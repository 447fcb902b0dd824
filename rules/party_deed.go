package rules

import (
	"slices"

	"riposte/rules/internal/markdown"
)

// Deeds are what a party has done between fights, as far back as undo reaches. The slices are replaced, never written to.
type Deeds struct {
	Done   []PartyDeed `json:"done,omitempty"`   // the latest last
	Undone []PartyDeed `json:"undone,omitempty"` // the last is the next to redo
}

// A PartyDeed is one command's changes to the party's sheets.
type PartyDeed struct {
	ID      uint64       `json:"id"` // of its interaction, which tells whether a fight has opened since
	Number  int          `json:"number"`
	Title   string       `json:"title"`
	Changes []DeedChange `json:"changes"`
}

// A DeedChange is a change to a sheet, with what tells whether its pool has moved since.
type DeedChange struct {
	SheetChange
	Lacks int `json:"lacks,omitempty"` // how far below its maximum it left a pool
}

// A SheetFinder gives one of the party's sheets, if the party still has it.
type SheetFinder func(SheetRef) (Sheet, bool)

// Took adds a resolution from between fights. after finds the sheets as it left them.
func (d Deeds) Took(sys *System, id uint64, r *Resolution, after SheetFinder) Deeds {
	deed := PartyDeed{ID: id, Number: 1, Title: r.Title(Viewer{})}
	if n := len(d.Done); n > 0 {
		deed.Number = d.Done[n-1].Number + 1
	}
	for _, change := range r.Sheets {
		sheet, _ := after(change.Sheet)
		deed.Changes = append(deed.Changes, DeedChange{change, sys.lacking(sheet, change)})
	}
	return Deeds{Done: with(d.Done[max(0, len(d.Done)+1-undoDepth):], deed)}
}

// lacking is how far below its maximum a sheet has the pool that a change moves, if it moves one.
func (sys *System) lacking(sheet Sheet, change SheetChange) int {
	if change.Op != MovePool {
		return 0
	}
	pool := sys.Base(sheet, change.Stat)
	return pool.Max - pool.N
}

// Since leaves out the deeds from before a fight was opened, which has built on them.
func (d Deeds) Since(fight FightID) Deeds {
	earlier := func(deed PartyDeed) bool { return deed.ID < uint64(fight) }
	return Deeds{Done: without(d.Done, earlier), Undone: without(d.Undone, earlier)}
}

// Without leaves out the changes to a member's sheets, and the deeds that had no others.
func (d Deeds) Without(user UserID) Deeds {
	strip := func(deeds []PartyDeed) (kept []PartyDeed) {
		for _, deed := range deeds {
			deed.Changes = without(deed.Changes, func(change DeedChange) bool { return change.Sheet.Owner == user })
			if len(deed.Changes) > 0 {
				kept = append(kept, deed)
			}
		}
		return kept
	}
	return Deeds{Done: strip(d.Done), Undone: strip(d.Undone)}
}

// Personal lists the changes to a member's sheets, undone ones too.
func (d Deeds) Personal(user UserID) (changes []DeedChange) {
	for _, deed := range slices.Concat(d.Done, d.Undone) {
		changes = append(changes, without(deed.Changes, func(change DeedChange) bool { return change.Sheet.Owner != user })...)
	}
	return changes
}

// A DeedRewind is an undo or a redo between fights.
type DeedRewind struct {
	Deeds []PartyDeed // in the order in which they are undone, or the one redone
	After Deeds
	redo  bool
}

// Undo plans going back through a deed, or through the latest if that is 0.
func (d Deeds) Undo(through int) (DeedRewind, error) {
	from := len(d.Done) - 1
	if from < 0 {
		return DeedRewind{}, Refuse("There is nothing to undo. Between fights, undo takes back /use, /cast and /gm commands since the last fight, whose end is final.")
	} else if through != 0 {
		from = slices.IndexFunc(d.Done, func(deed PartyDeed) bool { return deed.Number == through })
	}
	if from < 0 {
		return DeedRewind{}, Refuse("#%d is not a deed that can be undone. Those are the last %d at most since the last fight; to: suggests them.", through, undoDepth)
	}
	undone := slices.Clone(d.Done[from:])
	slices.Reverse(undone)
	return DeedRewind{Deeds: undone, After: Deeds{Done: d.Done[:from], Undone: with(d.Undone, undone...)}}, nil
}

// Redo plans bringing back the deed that was undone last.
func (d Deeds) Redo() (DeedRewind, error) {
	last := len(d.Undone) - 1
	if last < 0 {
		return DeedRewind{}, Refuse("There is nothing to redo. Redo follows /combat undo, until something new is done.")
	}
	return DeedRewind{Deeds: d.Undone[last:], After: Deeds{Done: with(d.Done, d.Undone[last]), Undone: d.Undone[:last]}, redo: true}, nil
}

// Resolve works out what the rewind does to the sheets as they stand. A pool that something else has moved since stays as it is,
// so that taking back a potion after a rest wounds nobody.
func (w DeedRewind) Resolve(sys *System, find SheetFinder) *Resolution {
	verb, sign := "undoes", -1
	if w.redo {
		verb, sign = "redoes", 1
	}
	r := &Resolution{Events: []Event{{Kind: eventHeadline, Text: "The GM " + verb + " " + markdown.Plural(len(w.Deeds), "deed")}}}
	for _, deed := range w.Deeds {
		r.Note(deed.Title)
		earlier := slices.Clip(r.Sheets)
		for _, change := range deed.Changes {
			sheet, found := find(change.Sheet)
			if !found {
				r.Note(change.Sheet.Name + " has left the party, and that sheet stays as it is.")
				continue
			}
			if change.Op == MovePool && sys.lacking(sys.amended(sheet, change.Sheet, earlier), change.SheetChange) != w.expects(change) {
				r.Note(sheet.Name + "'s " + sys.Field(change.Stat).Title() + " has changed since, and stays as it is.")
				continue
			}
			change.N *= sign
			r.Sheets = append(r.Sheets, change.SheetChange)
		}
	}
	r.Events = slices.CompactFunc(r.Events, func(a, b Event) bool { return len(w.Deeds) == 1 && a.Text == b.Text })
	return r
}

// expects is what a pool lacks if nothing but the deed, or its undoing, has moved it.
func (w DeedRewind) expects(change DeedChange) int {
	if w.redo {
		return change.Lacks + change.N
	}
	return change.Lacks
}

// amended is a sheet after those of some changes that are for it.
func (sys *System) amended(sheet Sheet, ref SheetRef, changes []SheetChange) Sheet {
	for _, change := range changes {
		if change.Sheet == ref {
			sheet, _ = sys.Amend(sheet, change)
		}
	}
	return sheet
}
