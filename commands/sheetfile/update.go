package sheetfile

import (
	"maps"
	"slices"
	"strconv"

	"riposte/rules/names"
	"riposte/rules/sheet"
)

// This file says what a sheet keeps when a table names it: all that the table has no column for.

func hasRole(columns []column, r role) bool {
	return slices.ContainsFunc(columns, func(col column) bool { return col.role == r })
}

// uncovered is a sheet less the stats and tactics that the columns give anew. A blank cell thus means the default.
func uncovered(old sheet.Sheet, columns []column) sheet.Sheet {
	old.Stats = maps.Clone(old.Stats)
	for _, col := range columns {
		switch {
		case col.role == tacticsLines:
			old.Tactics = ""
		case col.role == sheetField && !col.field.ReadOnly:
			delete(old.Stats, col.field.Name)
		}
	}
	return old
}

// otherFigure completes a pool of which a table has only the current figure, or only the most. Wounds stay, and so does full health.
func otherFigure(had sheet.Value, now, most string) (_, _ string) {
	left, badNow := strconv.Atoi(decimals.ReplaceAllString(now, "$1"))
	limit, badMost := strconv.Atoi(decimals.ReplaceAllString(most, "$1"))
	switch {
	case badNow == nil && most == "" && left < had.Max:
		most = strconv.Itoa(had.Max)
	case badMost == nil && now == "" && had.N < min(had.Max, limit):
		now = strconv.Itoa(had.N)
	}
	return now, most
}

// uncoveredPairs are the fields of a weapon that have no column.
func uncoveredPairs(weapon sheet.Entry, columns []column) (pairs []sheet.Pair) {
	covered := func(stat sheet.Stat) bool {
		return slices.ContainsFunc(columns, func(col column) bool { return col.role == weaponField && col.field.Name == stat })
	}
	for _, stat := range slices.Sorted(maps.Keys(weapon.Stats)) {
		if !covered(stat) {
			pairs = append(pairs, sheet.Pair{Key: string(stat), Text: weapon.Stats[stat].String()})
		}
	}
	for _, stat := range slices.Sorted(maps.Keys(weapon.Mods)) {
		pairs = append(pairs, sheet.Pair{Key: string(stat), Text: strconv.Itoa(weapon.Mods[stat])})
	}
	return pairs
}

// weaponCalled finds a sheet's weapon by name, or its first if none is given. It is the zero Entry if there is none.
func weaponCalled(character sheet.Sheet, name string) sheet.Entry {
	for _, e := range character.Entries {
		if e.Kind == sheet.Weapon && (name == "" || names.Same(e.Name, name)) {
			return e
		}
	}
	return sheet.Entry{}
}

// uncoveredEntries are those of a sheet that stay. The column entries lists all but the first weapon, which has the column weapon.
func uncoveredEntries(old sheet.Sheet, columns []column) []sheet.Entry {
	first := weaponCalled(old, "")
	switch {
	case !hasRole(columns, entryLines):
		return old.Entries
	case !hasRole(columns, weaponName) && first.Name != "":
		return []sheet.Entry{first}
	}
	return nil
}

// keepsAll reports whether a sheet still has an entry of each of these names.
func keepsAll(character sheet.Sheet, entries []sheet.Entry) bool {
	return !slices.ContainsFunc(entries, func(old sheet.Entry) bool {
		return !slices.ContainsFunc(character.Entries, func(e sheet.Entry) bool { return e.Name == old.Name })
	})
}
