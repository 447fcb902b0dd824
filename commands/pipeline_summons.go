package commands

import (
	"slices"

	"riposte/rules"
	"riposte/store"
)

// stockSummons hands a fight the members' sheets that its entries may summon.
func (c *call) stockSummons(sys *rules.System, e *rules.Encounter, afresh bool) (*rules.Encounter, error) {
	shelves := map[rules.UserID]map[string]string{} // each owner's sheet names, by their loose form
	return sys.StockSummons(e, afresh, func(ref rules.SheetRef) (*rules.Sheet, error) {
		shelf := store.Shelf{Guild: c.Place.Guild, Owner: ref.Owner, System: sys.ID}
		r, err := c.config.Store.NamedSheet(c.ctx, shelf, ref.Name)
		if err != nil || !r.Damaged {
			return &r.Sheet, err
		}
		if shelves[ref.Owner] == nil {
			if shelves[ref.Owner], err = c.looseNames(shelf); err != nil {
				return nil, err
			}
		}
		if name, found := shelves[ref.Owner][rules.Loose(ref.Name)]; found {
			r, err = c.config.Store.NamedSheet(c.ctx, shelf, name)
		}
		if r.Damaged {
			return nil, err
		}
		return &r.Sheet, err
	})
}

func (c *call) looseNames(shelf store.Shelf) (map[string]string, error) {
	names, err := c.config.Store.SheetNames(c.ctx, shelf)
	byLoose := make(map[string]string, len(names))
	for _, name := range slices.Backward(names) { // the first wins
		byLoose[rules.Loose(name)] = name
	}
	return byLoose, err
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
