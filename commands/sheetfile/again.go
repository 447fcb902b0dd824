package sheetfile

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// This file says what a sheet keeps when another program's file names it again: all that has happened in play.

// carriedOver is an imported sheet with the old one's wounds, loot and tactics. The notes tell of tactics that no longer fit.
func carriedOver(sys *rules.System, fresh, old sheet.Sheet) (_ sheet.Sheet, notes []string, err error) {
	fresh, err = withLoot(sys, fresh, old)
	if err != nil {
		return fresh, nil, err
	}
	for _, e := range slices.Concat(fresh.Entries, old.Entries) {
		now, _ := fresh.Entry(e.Name)
		had, _ := old.Entry(e.Name)
		fresh = sys.WithSpent(fresh, e.Name, had.Int(sheet.Spent)-now.Int(sheet.Spent))
	}
	for _, f := range sys.Fields {
		had, given := old.Stats[f.Name]
		switch {
		case f.IsPool():
			fresh = withWear(sys, fresh, old, &f)
		case (f.Lasts || f.Name == sheet.Dead) && given:
			fresh.Stats = fresh.Stats.With(f.Name, had)
		case f.Lasts:
			fresh.Stats = fresh.Stats.Without(f.Name)
		}
	}
	fresh.Effects, fresh.Tactics, fresh.Aside = old.Effects, old.Tactics, old.Aside
	fresh, notes = sys.PruneTactics(fresh)
	return fresh, notes, nil
}

// withWear takes from a pool what the old sheet's had lost. Nobody falls or gets up by it.
func withWear(sys *rules.System, fresh, old sheet.Sheet, pool *sheet.Field) sheet.Sheet {
	had, most := sys.Base(old, pool.Name), sys.Base(fresh, pool.Name).Max
	left := most - (had.Max - had.N)
	switch {
	case had.Max == 0 || most == 0:
		return fresh
	case pool.Vital && had.N == 0:
		left = 0
	case pool.Vital:
		left = max(left, 1)
	}
	return sys.WithPoolAt(fresh, pool.Name, left)
}

// withLoot keeps each stock as it stands, and the entries that came from no file and no class.
// Of a sheet that was typed, the file's entries come last, so that its armor is what is worn.
func withLoot(sys *rules.System, fresh, old sheet.Sheet) (sheet.Sheet, error) {
	granted := sheet.Sheet{Entries: sys.Granted(old.Stats)}
	kept := lists.Only(old.Entries, func(e sheet.Entry) bool {
		_, inFile := fresh.Entry(e.Name)
		_, ofClass := granted.Entry(e.Name)
		return !inFile && (e.Counted() || !e.Imported && !ofClass)
	})
	fresh.Entries = slices.Clone(fresh.Entries)
	for i, e := range fresh.Entries {
		if had, _ := old.Entry(e.Name); had.Counted() && e.Counted() {
			fresh.Entries[i].Stats = e.Stats.With(sheet.Count, had.Stats[sheet.Count])
		}
	}
	if !slices.ContainsFunc(old.Entries, func(e sheet.Entry) bool { return e.Imported }) {
		worn := func(e sheet.Entry) bool { return e.Has(sheet.Worn) }
		fresh.Entries, kept = slices.Concat(lists.Only(kept, worn), fresh.Entries), lists.Without(kept, worn)
	}
	return fresh.WithEntries(kept...)
}
