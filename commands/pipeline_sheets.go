package commands

import (
	"slices"

	"riposte/rules"
	"riposte/store"
)

// amendSheets applies what a resolution does to members' sheets. It keeps in the resolution only the changes that
// took effect, so that an undo reverses no more than those.
func (c *call) amendSheets(out *rules.Outcome) (changed []store.SheetRecord, err error) {
	var took []rules.SheetChange
	for _, change := range out.Resolution.Sheets {
		shelf := store.Shelf{Guild: c.Place.Guild, Owner: change.Sheet.Owner, System: out.SystemID}
		is := func(r store.SheetRecord) bool {
			return r.Shelf == shelf && rules.Fold(r.Name) == rules.Fold(change.Sheet.Name) && !r.Damaged
		}
		if !slices.ContainsFunc(changed, is) {
			sheets, err := c.config.Store.Sheets(c.ctx, shelf)
			if err != nil {
				return nil, err
			}
			changed = append(changed, slices.DeleteFunc(sheets, func(r store.SheetRecord) bool { return !is(r) })...)
		}
		if i := slices.IndexFunc(changed, is); i >= 0 {
			var amended bool
			if changed[i].Sheet, amended = out.System.Amend(changed[i].Sheet, change); amended {
				took = append(took, change)
			}
		}
	}
	out.Resolution.Sheets = took
	return changed, nil
}
