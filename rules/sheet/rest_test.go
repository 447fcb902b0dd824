package sheet_test

import (
	"testing"

	"riposte/rules/sheet"
)

// giver has any gear come with an ability that can be used twice between rests.
type giver struct{}

func (giver) Granted(sheet.Stats) []sheet.Entry   { return nil }
func (giver) Derived(s sheet.Sheet) []sheet.Entry { return s.Entries }
func (giver) HasFeature(string) bool              { return false }

func (giver) GivenBy(e sheet.Entry) []sheet.Entry {
	if e.Kind != sheet.Gear {
		return nil
	}
	return []sheet.Entry{{Kind: sheet.Ability, Name: "Flash", From: "Flash", Granted: true, Stats: sheet.Stats{sheet.Uses: {N: 2}, sheet.Rest: {Word: "long"}}}}
}

func TestUsesOfAnEntryThatComesWithAnotherLastUntilARest(t *testing.T) {
	schema := sheet.NewSchema("Test", fields, []sheet.EntrySpec{{Kind: sheet.Gear}, sheet.PowerSpec(sheet.Ability)}, nil).WithOutfitter(giver{})
	left := func(s sheet.Sheet) int {
		flash, _ := sheet.Sheet{Entries: schema.Outfit(s)}.Entry("Flash")
		return flash.Int(sheet.Uses)
	}
	spent := schema.WithSpent(sheet.Sheet{Entries: []sheet.Entry{{Kind: sheet.Gear, Name: "Ring"}}}, "Flash", 1)
	if left(spent) != 1 {
		t.Errorf("%d uses are left of 2, after one was spent", left(spent))
	}
	if rested := schema.AfterRest(spent, sheet.LongRest); left(rested) != 2 || len(rested.Entries) != 1 {
		t.Errorf("after a rest the sheet has %+v", rested.Entries)
	}
}
