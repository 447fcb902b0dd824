package sheet

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/dice"
)

// Aside holds what a sheet has from another version of its game, or from a game that shares its sheets.
type Aside struct {
	Stats   Stats   `json:"stats,omitempty"`
	Entries []Entry `json:"entries,omitempty"`
	Fields  []Entry `json:"fields,omitempty"` // single stats and modifiers of the entries of these names
}

// Fit sets aside whatever of a sheet this game has no place for, and brings back whatever it has. Nothing is lost.
func (schema *Schema) Fit(sheet Sheet) Sheet {
	var was, now Aside
	if sheet.Aside != nil {
		was = *sheet.Aside
	}
	sheet.Stats, now.Stats = sift(sheet.Stats, was.Stats, func(stat Stat, v Value) bool { return schema.holds(schema.byName.Get(stat), v) })
	var entries []Entry
	for _, e := range slices.Concat(sheet.Entries, was.Entries) {
		var spare Entry
		if i := slices.IndexFunc(was.Fields, e.sameName); i >= 0 {
			spare = was.Fields[i]
		}
		fitted, rest, ok := schema.fitEntry(e, spare)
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
	if len(now.Stats)+len(now.Entries)+len(now.Fields) > 0 {
		sheet.Aside = &now
	}
	return sheet
}

// fitEntry reports false if the game lacks the entry's kind, or the entry a field that the game requires.
func (schema *Schema) fitEntry(e, spare Entry) (fitted, rest Entry, ok bool) {
	i := slices.IndexFunc(schema.entries, func(spec EntrySpec) bool { return spec.Kind == e.Kind })
	if i < 0 {
		return e, spare, false
	}
	spec := schema.entries[i]
	rest = Entry{Kind: e.Kind, Name: e.Name}
	e.Stats, rest.Stats = sift(e.Stats, spare.Stats, func(stat Stat, v Value) bool {
		f := fieldCalled(spec.Fields, string(stat))
		return f != nil && f.Name == stat && schema.holds(f, v)
	})
	e.Mods, rest.Mods = sift(e.Mods, spare.Mods, func(stat Stat, _ int) bool {
		f := schema.byName.Get(stat)
		return f != nil && f.Kind != Dice && f.Kind != Word && f.Kind != Pool
	})
	for _, f := range spec.Fields { // one that the game has gained since
		if f.hasDefault() && !e.Has(f.Name) && !f.Shared && !f.Later && f.Name != Uses {
			e.Stats = e.Stats.With(f.Name, f.DefaultValue())
		}
	}
	return e, rest, !slices.ContainsFunc(spec.Fields, func(f Field) bool { return f.Required && !e.Has(f.Name) })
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

// sift moves what does not fit from one map to the other, and what does fit back. It writes to neither.
func sift[M ~map[Stat]V, V any](inUse, aside M, fits func(Stat, V) bool) (kept, rest M) {
	kept, rest = maps.Clone(inUse), M{}
	maps.DeleteFunc(kept, func(stat Stat, v V) bool { return !fits(stat, v) })
	for stat, v := range aside {
		if _, taken := kept[stat]; taken || !fits(stat, v) {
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

// Names lists what is set aside, in order.
func (a *Aside) Names() (all []string) {
	for stat := range a.Stats {
		all = append(all, string(stat))
	}
	for _, e := range a.Entries {
		all = append(all, e.Name)
	}
	for _, e := range a.Fields {
		for _, stat := range slices.AppendSeq(slices.Collect(maps.Keys(e.Stats)), maps.Keys(e.Mods)) {
			all = append(all, e.Name+"'s "+string(stat))
		}
	}
	slices.Sort(all)
	return all
}
