package commands

import (
	"riposte/rules"
	"riposte/store"
)

// stockSummons hands a fight the members' sheets that its entries may summon.
func (c *call) stockSummons(sys *rules.System, e *rules.Encounter, afresh bool) (*rules.Encounter, error) {
	return sys.StockSummons(e, afresh, func(owner rules.UserID) ([]rules.Sheet, error) {
		records, err := c.config.Store.Sheets(c.ctx, store.Shelf{Guild: c.Place.Guild, Owner: owner, System: sys.ID})
		return readable(records), err
	})
}

// readable are the sheets of the records that are not damaged.
func readable(records []store.SheetRecord) (sheets []rules.Sheet) {
	for _, r := range records {
		if !r.Damaged {
			sheets = append(sheets, r.Sheet)
		}
	}
	return sheets
}

// usesPower reports whether an action may summon, and so should see the sheets as they are now.
func usesPower(action rules.Action) bool {
	act, ok := action.(rules.Act)
	return ok && (act.Verb == rules.Cast || act.Verb == rules.Use)
}
