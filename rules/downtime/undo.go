package downtime

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A SheetFinder gives one of the party's sheets, if the party still has it.
type SheetFinder func(state.SheetRef) (sheet.Sheet, bool)

// lacking is how far below its maximum a sheet has the pool that a change moves, if it moves one.
func lacking(sys *rules.System, sheet sheet.Sheet, change state.SheetChange) int {
	if change.Op != state.MovePool {
		return 0
	}
	pool := sys.Base(sheet, change.Stat)
	return pool.Max - pool.N
}

// A DeedRewind is an undo or a redo between fights.
type DeedRewind struct {
	Deeds []state.PartyDeed // in the order in which they are undone, or the one redone
	After state.Deeds
	Redo  bool
}

// Resolve works out what the rewind does to the sheets as they stand. A pool that something else has moved since stays as it is,
// so that taking back a potion after a rest wounds nobody.
func (w DeedRewind) Resolve(sys *rules.System, find SheetFinder) *state.Resolution {
	verb, sign := "undoes", -1
	if w.Redo {
		verb, sign = "redoes", 1
	}
	r := &state.Resolution{Events: []state.Event{{Kind: state.EventHeadline, Text: "The GM " + verb + " " + markdown.Plural(len(w.Deeds), "deed")}}}
	for _, deed := range w.Deeds {
		r.Note(deed.Title)
		// An effect comes off before its replacement goes on, as the two may differ only in the time that is left.
		takesOff := func(change state.DeedChange) bool { return change.Effect != nil && change.N*sign < 0 }
		earlier := slices.Clip(r.Sheets)
		for _, change := range lists.First(deed.Changes, takesOff) {
			sheet, found := find(change.Sheet)
			if !found {
				r.Note(change.Sheet.Name + " has left the party, and that sheet stays as it is.")
				continue
			}
			if change.Op == state.MovePool && lacking(sys, amended(sys, sheet, change.Sheet, earlier), change.SheetChange) != w.expects(change) {
				r.Note(sheet.Name + "'s " + sys.Field(change.Stat).Title() + " has changed since, and stays as it is.")
				continue
			}
			change.N *= sign
			r.Sheets = append(r.Sheets, change.SheetChange)
		}
	}
	r.Events = slices.CompactFunc(r.Events, func(a, b state.Event) bool { return len(w.Deeds) == 1 && a.Text == b.Text })
	return r
}

// expects is what a pool lacks if nothing but the deed, or its undoing, has moved it.
func (w DeedRewind) expects(change state.DeedChange) int {
	if w.Redo {
		return change.Lacks + change.N
	}
	return change.Lacks
}

// amended is a sheet after those of some changes that are for it.
func amended(sys *rules.System, sheet sheet.Sheet, ref state.SheetRef, changes []state.SheetChange) sheet.Sheet {
	for _, change := range changes {
		if change.Sheet == ref {
			sheet, _ = sys.Amend(sheet, change)
		}
	}
	return sheet
}

// Record adds a resolution from between fights, as a deed that has its ids already. after finds the sheets as it left them.
func Record(d state.Deeds, sys *rules.System, deed state.PartyDeed, r *state.Resolution, after SheetFinder) state.Deeds {
	deed.Number, deed.Title = 1, rules.Title(r, rules.Viewer{})
	if n := len(d.Done); n > 0 {
		deed.Number = d.Done[n-1].Number + 1
	}
	for _, change := range r.Sheets {
		sheet, _ := after(change.Sheet)
		deed.Changes = append(deed.Changes, state.DeedChange{SheetChange: change, Lacks: lacking(sys, sheet, change)})
	}
	return state.Deeds{Done: lists.With(d.Done[max(0, len(d.Done)+1-state.UndoDepth):], deed)}
}

// Undo plans going back through a deed, or through the latest if that is 0.
func Undo(d state.Deeds, through int) (DeedRewind, error) {
	from := len(d.Done) - 1
	if from < 0 {
		return DeedRewind{}, rules.Refuse("There is nothing to undo. Between fights, undo takes back /use, /cast and /gm commands since the last fight, whose end is final.")
	} else if through != 0 {
		from = slices.IndexFunc(d.Done, func(deed state.PartyDeed) bool { return deed.Number == through })
	}
	if from < 0 {
		return DeedRewind{}, rules.Refuse("#%d is not a deed that can be undone. Those are the last %d at most since the last fight; to: suggests them.", through, state.UndoDepth)
	}
	undone := slices.Clone(d.Done[from:])
	slices.Reverse(undone)
	return DeedRewind{Deeds: undone, After: state.Deeds{Done: d.Done[:from], Undone: lists.With(d.Undone, undone...)}}, nil
}

// Redo plans bringing back the deed that was undone last.
func Redo(d state.Deeds) (DeedRewind, error) {
	last := len(d.Undone) - 1
	if last < 0 {
		return DeedRewind{}, rules.Refuse("There is nothing to redo. Redo follows /combat undo, until something new is done.")
	}
	return DeedRewind{Deeds: d.Undone[last:], After: state.Deeds{Done: lists.With(d.Done, d.Undone[last]), Undone: d.Undone[:last]}, Redo: true}, nil
}
