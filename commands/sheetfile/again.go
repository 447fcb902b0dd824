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
	fresh, err = withLoot(fresh, old)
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

// withLoot keeps each stock as it stands, and the entries that came from no file. Of a sheet that was never imported, those are its items and goods.
func withLoot(fresh, old sheet.Sheet) (sheet.Sheet, error) {
	again := slices.ContainsFunc(old.Entries, func(e sheet.Entry) bool { return e.Imported })
	kept := lists.Only(old.Entries, func(e sheet.Entry) bool {
		_, inFile := fresh.Entry(e.Name)
		return !inFile && (e.Counted() || !e.Imported && !e.Has(sheet.Spent) && (again || e.Kind == sheet.Item))
	})
	fresh.Entries = slices.Clone(fresh.Entries)
	for i, e := range fresh.Entries {
		if had, _ := old.Entry(e.Name); had.Counted() && e.Counted() {
			fresh.Entries[i].Stats = e.Stats.With(sheet.Count, had.Stats[sheet.Count])
		}
	}
	return fresh.WithEntries(kept...)
}
