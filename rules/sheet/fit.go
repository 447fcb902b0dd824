package sheet

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/dice"
)

// Fit sets aside whatever of a sheet this game has no place for, and brings back whatever it has. Nothing is lost.
func (schema *Schema) Fit(sheet Sheet) Sheet {
	var was, now Aside
	if sheet.Aside != nil {
		was = *sheet.Aside
	}
	var entries []Entry
	for n, e := range slices.Concat(sheet.Entries, was.Entries) {
		var spare Entry
		if i := slices.IndexFunc(was.Fields, e.sameName); i >= 0 {
			spare = was.Fields[i]
		}
		fitted, rest, ok := schema.fitEntry(e, spare, n >= len(sheet.Entries))
		if ok && len(entries) < maxEntries && !slices.ContainsFunc(entries, e.sameName) {
			entries = append(entries, fitted)
		} else {
			now.Entries, rest = append(now.Entries, e), spare
		}
		if len(rest.Stats)+len(rest.Mods) > 0 && !slices.ContainsFunc(now.Fields, e.sameName) {
			now.Fields = append(now.Fields, rest)
		}
	}
	sheet.Entries, sheet.Aside = entries, nil
	sheet.Stats, now.Stats = schema.fitStats(sheet, was.Stats)
	if now.Size() > 0 {
		sheet.Aside = &now
	}
	return sheet
}

// fitStats brings none back if the game would refuse the sheet for them.
func (schema *Schema) fitStats(sheet Sheet, aside Stats) (kept, rest Stats) {
	stays := func(stat Stat, v Value) bool { return schema.holds(schema.byName.Get(stat), v) }
	kept, rest = sift(sheet.Stats, aside, stays, func(stat Stat, v Value) bool { return schema.takes(schema.byName.Get(stat), v) })
	if len(aside) == 0 || schema.vet == nil {
		return kept, rest
	}
	passes := func(stats Stats) bool {
		sheet.Stats = stats
		_, _, err := schema.Revise(Draft{Sheet: sheet, ByGM: true, Dice: dice.Seeded(1)}, nil)
		return err == nil
	}
	if alone, all := sift(sheet.Stats, aside, stays, never); len(kept) > len(alone) && !passes(kept) && passes(alone) {
		return alone, all
	}
	return kept, rest
}

// fitEntry reports false if the game lacks the entry's kind, or the entry a field that the game requires.
// So it does if the entry makes no sense as it would return, or without what it loses. Spare fields wait until they make sense.
func (schema *Schema) fitEntry(e, spare Entry, returns bool) (fitted, rest Entry, ok bool) {
	i := slices.IndexFunc(schema.entries, func(spec EntrySpec) bool { return spec.Kind == e.Kind })
	if i < 0 {
		return e, spare, false
	}
	spec := schema.entries[i]
	by := func(test func(*Field, Value) bool) func(Stat, Value) bool {
		return func(stat Stat, v Value) bool {
			f := fieldCalled(spec.Fields, string(stat))
			return f != nil && f.Name == stat && test(f, v)
		}
	}
	stays := by(schema.holds)
	if returns {
		stays = by(schema.takes)
	}
	modifies := func(stat Stat, _ int) bool {
		f := schema.byName.Get(stat)
		return f != nil && f.Kind != Dice && f.Kind != Word && f.Kind != Pool
	}
	with := func(stat func(Stat, Value) bool, mod func(Stat, int) bool) {
		fitted, rest = e, Entry{Kind: e.Kind, Name: e.Name}
		fitted.Stats, rest.Stats = sift(e.Stats, spare.Stats, stays, stat)
		fitted.Mods, rest.Mods = sift(e.Mods, spare.Mods, modifies, mod)
		fitted = spec.withGained(fitted)
	}
	with(by(schema.takes), modifies)
	changes := returns || !allFit(e.Stats, stays) || !allFit(e.Mods, modifies)
	if (changes || spare.Name != "") && !schema.makesSense(spec, fitted) {
		with(never, never)
		if changes && !schema.makesSense(spec, fitted) {
			return e, spare, false
		}
	}
	return fitted, rest, !slices.ContainsFunc(spec.Fields, func(f Field) bool { return f.Required && !fitted.Has(f.Name) })
}

// makesSense reports whether an entry passes the checks of one that is typed.
func (schema *Schema) makesSense(spec EntrySpec, e Entry) bool {
	e.Stats = maps.Clone(e.Stats) // they write to it
	_, err := schema.complete(e, spec, nil, nil)
	return err == nil
}

// withGained gives an entry the default of each field that the game has gained since.
func (spec EntrySpec) withGained(e Entry) Entry {
	for _, f := range spec.Fields {
		if f.hasDefault() && !e.Has(f.Name) && !f.Shared && !f.Later && f.Name != Uses {
			e.Stats = e.Stats.With(f.Name, f.DefaultValue())
		}
	}
	return e
}

// holds reports whether a value is of a field's kind. The field may be nil.
func (schema *Schema) holds(f *Field, v Value) bool {
	switch {
	case f == nil:
		return false
	case f.Name == Save && strings.Contains(v.Word, "/"):
		stat, _, _ := strings.Cut(v.Word, "/")
		return schema.byName.Get(Stat(stat)) != nil
	case f.Check != nil:
		return v.N == 0
	case f.Kind == Dice:
		_, err := dice.Parse(v.Word)
		return err == nil
	case f.Kind == Word:
		return v.N == 0 && (f.Choices == nil || slices.Contains(f.Choices, v.Word))
	case f.IsPool():
		return v.Word == "" && v.N <= v.Max
	}
	return v.Word == "" && (v.Max == 0 || f.Name == Uses)
}

// takes is holds for a value that comes back. It may have come from a file, so it must be one that could be typed.
func (schema *Schema) takes(f *Field, v Value) bool {
	if !schema.holds(f, v) || f.ReadOnly {
		return false
	}
	low, high := f.bounds()
	switch {
	case f.Check != nil:
		word, err := f.Check(v.Word)
		return err == nil && word == v.Word
	case f.Kind == Dice || f.Kind == Word:
		return v.N == 0 && v.Max == 0
	case f.IsPool():
		return v.N >= 0 && low <= v.Max && v.Max <= high
	}
	return low <= v.N && v.N <= high
}

func allFit[M ~map[Stat]V, V any](fields M, fits func(Stat, V) bool) bool {
	for stat, v := range fields {
		if !fits(stat, v) {
			return false
		}
	}
	return true
}

func never[V any](Stat, V) bool { return false }

// sift moves what does not fit from one map to the other, and back what returns. It writes to neither.
func sift[M ~map[Stat]V, V any](inUse, aside M, fits, returns func(Stat, V) bool) (kept, rest M) {
	kept, rest = maps.Clone(inUse), M{}
	maps.DeleteFunc(kept, func(stat Stat, v V) bool { return !fits(stat, v) })
	for stat, v := range aside {
		if _, taken := kept[stat]; taken || !returns(stat, v) {
			rest[stat] = v
		} else if kept == nil {
			kept = M{stat: v}
		} else {
			kept[stat] = v
		}
	}
	for stat, v := range inUse {
		if !fits(stat, v) {
			rest[stat] = v
		}
	}
	return kept, rest
}
