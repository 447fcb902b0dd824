package pipeline

import (
	"slices"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// StockSummons hands a fight the members' sheets that its entries may summon.
func (c *Call) StockSummons(sys *rules.System, e *state.Encounter, afresh bool) (*state.Encounter, error) {
	shelves := map[state.UserID]map[string]string{} // each owner's sheet names, by their loose form
	return sys.StockSummons(e, afresh, func(ref state.SheetRef) (*sheet.Sheet, error) {
		collection := store.Collection{Guild: c.Place.Guild, Owner: ref.Owner, System: sys.Family()}
		r, err := c.namedSheet(sys, ref)
		if err != nil || !r.Damaged {
			return &r.Sheet, err
		}
		if shelves[ref.Owner] == nil {
			shelves[ref.Owner], err = c.looseNames(collection)
			if err != nil {
				return nil, err
			}
		}
		if name, found := shelves[ref.Owner][names.Loose(ref.Name)]; found {
			r, err = c.namedSheet(sys, state.SheetRef{Owner: ref.Owner, Name: name})
		}
		if r.Damaged {
			return nil, err
		}
		return &r.Sheet, err
	})
}

func (c *Call) looseNames(collection store.Collection) (map[string]string, error) {
	labels, err := c.Config.Store.SheetNames(c.Ctx, collection)
	byLoose := make(map[string]string, len(labels))
	for _, name := range slices.Backward(labels) { // the first wins
		byLoose[names.Loose(name)] = name
	}
	return byLoose, err
}

// Readable are the sheets of the records that are not damaged.
func Readable(records []store.SheetRecord) (sheets []sheet.Sheet) {
	for _, r := range records {
		if !r.Damaged {
			sheets = append(sheets, r.Sheet)
		}
	}
	return sheets
}

// usesPower reports whether an action may summon, and so should see the sheets as they are now.
func usesPower(sys *rules.System, action play.Action) bool {
	var verb state.VerbName
	switch deed := action.(type) {
	case play.TypedDeed:
		verb = deed.Verb
	case play.PressedDeed:
		verb = deed.Verb
	}
	return sys.UsesPower(verb)
}
