package pipeline

import (
	"slices"

	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// amendSheets adds to a change what its resolution does to members' sheets, and announces it.
func (c *Call) amendSheets(change *store.Change, out *play.Outcome) (err error) {
	var read []store.SheetRecord
	for _, sheetChange := range out.Resolution.Sheets {
		ref := sheetChange.Sheet
		if slices.ContainsFunc(read, func(r store.SheetRecord) bool { return r.Is(ref) }) {
			continue
		}
		r, err := c.namedSheet(out.System, ref)
		if err != nil {
			return err
		}
		read = append(read, r)
	}
	change.Sheets, out.Resolution.Sheets, err = Amend(out.System, read, out.Resolution)
	if err != nil {
		return err
	}
	return c.announceFight(change, out, read)
}

// Amend applies a resolution to some sheets, and returns those that it names. took are the changes that
// took effect, so that an undo reverses no more than those.
func Amend(sys *rules.System, sheets []store.SheetRecord, r *state.Resolution) (changed []store.SheetRecord, took []state.SheetChange, _ error) {
	for _, change := range r.Sheets {
		is := func(r store.SheetRecord) bool { return r.Is(change.Sheet) && !r.Damaged }
		read := slices.IndexFunc(sheets, is)
		if read < 0 {
			continue
		} else if !slices.ContainsFunc(changed, is) {
			changed = append(changed, sheets[read])
		}
		record, amended := &changed[slices.IndexFunc(changed, is)], false
		record.Sheet, amended = sys.Amend(record.Sheet, change)
		if amended {
			took = append(took, change)
		} else if change.Entry != "" && change.Stat != sheet.Spent && change.N < 0 {
			return nil, nil, ShortageError{change}
		}
	}
	return changed, took, nil
}
