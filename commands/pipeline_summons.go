package commands

import (
	"riposte/rules"
	"riposte/store"
)

// stockSummons hands a fight the members' sheets that its entries may summon.
func (c *call) stockSummons(sys *rules.System, e *rules.Encounter, afresh bool) (*rules.Encounter, error) {
	return sys.StockSummons(e, afresh, func(owner rules.UserID) ([]rules.Sheet, error) {
		records, err := c.config.Store.Sheets(c.ctx, store.Shelf{Guild: c.Place.Guild, Owner: owner, System: sys.ID})
		records = only(records, func(r store.SheetRecord) bool { return !r.Damaged })
		return each(records, func(r store.SheetRecord) rules.Sheet { return r.Sheet }), err
	})
}

// usesPower reports whether an action may summon, and so should see the sheets as they are now.
func usesPower(action rules.Action) bool {
	act, ok := action.(rules.Act)
	return ok && (act.Verb == rules.Cast || act.Verb == rules.Use)
}
