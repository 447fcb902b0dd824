package sheet

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// This file completes a sheet's entries from its stats and the library.

// Fields that a game's entries may have, and that the shared rules then read.
const (
	Plus Stat = "plus" // of "Longsword +1"
	Worn Stat = "worn" // of several entries with the same word, only the last is on
)

// An Outfitter is the part of a game that says what follows from a sheet's stats.
type Outfitter interface {
	// Granted lists the entries that stats such as a class give.
	Granted(Stats) []Entry
	// GivenBy lists those that come with an entry.
	GivenBy(Entry) []Entry
	// Derived gives a sheet's entries with the figures that follow from its stats.
	Derived(Sheet) []Entry
	// HasFeature reports whether an entry does something by its name alone.
	HasFeature(name string) bool
}

// WithOutfitter gives a new schema its Outfitter, which may be nil, and returns it.
func (schema *Schema) WithOutfitter(outfitter Outfitter) *Schema {
	schema.outfitter = outfitter
	return schema
}

// Granted lists the entries that a sheet has by its stats alone.
func (schema *Schema) Granted(stats Stats) []Entry {
	if schema.outfitter == nil {
		return nil
	}
	return schema.outfitter.Granted(stats)
}

// WithGranted lists a sheet's own entries, and then those that its stats give. One that it has been granted already stays as it is.
func (schema *Schema) WithGranted(sheet Sheet) []Entry {
	granted := schema.grantedTo(sheet)
	lost := func(e Entry) bool { return e.Granted && !slices.ContainsFunc(granted, e.sameName) }
	had := func(e Entry) bool { return slices.ContainsFunc(sheet.Entries, e.sameName) }
	return append(lists.Without(sheet.Entries, lost), lists.Without(granted, had)...)
}

// grantedTo lists what a sheet's stats give it, and what comes with that or with its own entries.
func (schema *Schema) grantedTo(sheet Sheet) []Entry {
	return besideSpells(schema.withGiven(schema.Granted(sheet.Stats), sheet.Entries), sheet.Entries)
}

// withGiven adds to what is granted the entries that come with it, or with a sheet's own.
func (schema *Schema) withGiven(granted, own []Entry) []Entry {
	if schema.outfitter == nil {
		return granted
	}
	for _, giver := range slices.Concat(granted, lists.Without(own, func(e Entry) bool { return e.Granted })) {
		for _, e := range schema.outfitter.GivenBy(giver) {
			if !slices.ContainsFunc(granted, e.sameName) {
				granted = append(granted, e)
			}
		}
	}
	return granted
}

// Outfit gives a sheet's entries as they enter a fight.
func (schema *Schema) Outfit(sheet Sheet) []Entry {
	entries := schema.outfitted(sheet)
	for i := range entries {
		entries[i] = entries[i].LessSpent()
	}
	return entries
}

func (schema *Schema) outfitted(sheet Sheet) []Entry {
	sheet.Entries = schema.Current(sheet.Entries)
	return schema.Refit(sheet)
}

// Refit brings entries up to date with stats that have changed, in a list of their own. What is spent stays so.
func (schema *Schema) Refit(sheet Sheet) []Entry {
	if schema.outfitter == nil {
		return slices.Clone(sheet.Entries)
	}
	sheet.Entries = schema.WithGranted(sheet)
	for i, e := range sheet.Entries {
		displaces := func(later Entry) bool { return later.Word(Worn) == e.Word(Worn) }
		e.Off = e.Off || e.Has(Worn) && slices.ContainsFunc(sheet.Entries[i+1:], displaces)
		sheet.Entries[i] = schema.withNamesakes(e)
	}
	return schema.outfitter.Derived(sheet)
}

// withNamesakes gives a player's own entry the fields that go with its name in the library, unless they were typed.
func (schema *Schema) withNamesakes(e Entry) Entry {
	if e.From != "" {
		return e
	}
	ready := schema.InLibrary(e.Kind, e.Name)
	if plain, _, remarked := strings.Cut(e.Name, "("); ready == nil && remarked && e.Kind == Weapon { // Longbow (150/600)
		ready = schema.InLibrary(e.Kind, plain)
	}
	if ready == nil {
		return e
	}
	fields := schema.fieldsOfKind(e.Kind)
	for i := range fields {
		if f := &fields[i]; f.ByName && ready.Has(f.Name) && !e.Has(f.Name) {
			e.Stats = e.Stats.With(f.Name, ready.Stats[f.Name])
		}
	}
	return e
}

func (schema *Schema) fieldsOfKind(kind EntryKind) []Field {
	for i := range schema.entries {
		if schema.entries[i].Kind == kind {
			return schema.entries[i].Fields
		}
	}
	return nil
}

var (
	needlessSigns = strings.NewReplacer("+-", "-", "--", "+", "++", "+")
	addedZero     = regexp.MustCompile(`(\d)[-+]0$`)
)

// WithFigure returns an entry with a field or a modifier that has been worked out, as it would be typed. Nothing leaves the field off.
func (schema *Schema) WithFigure(e Entry, stat Stat, text string) (Entry, error) {
	text = addedZero.ReplaceAllString(needlessSigns.Replace(text), "$1")
	f := fieldCalled(schema.fieldsOfKind(e.Kind), string(stat))
	switch {
	case f == nil && schema.byName.Get(stat) == nil:
		return e, refusal.New("%s has no field %s.", e.Name, stat)
	case f == nil:
		by, err := ParseNumber(string(stat), text, -MaxNumber, MaxNumber)
		e.Mods = lists.WithKey(e.Mods, stat, by)
		return e, err
	case text == "":
		e.Stats = e.Stats.Without(f.Name)
		return e, nil
	}
	had := e.Stats[f.Name]
	v, err := f.parse(text, had)
	if err == nil && f.Name == Save {
		v, err = schema.parseSave(text)
	}
	if err != nil {
		return e, err
	}
	if f.Name == Uses {
		v = Value{N: max(v.N-max(had.Max-had.N, 0), 0), Max: v.N}
	}
	e.Stats = e.Stats.With(f.Name, v)
	return e, nil
}

var plusPattern = regexp.MustCompile(`^\+(\d) +(.+)$|^(.+?),? *\(?\+(\d)\)?$`)

// cutPlus parts "Longsword +1" or "+1 Longsword" into its name and its number, which is "" if it has none.
func cutPlus(name string) (plain, plus string) {
	if !strings.Contains(name, "+") {
		return name, ""
	}
	m := plusPattern.FindStringSubmatch(names.Tidy(name))
	if m == nil {
		return name, ""
	}
	return m[2] + m[3], m[1] + m[4]
}

// withoutPlus finds the library's entry that a name with a plus means, or nil.
func (schema *Schema) withoutPlus(kind EntryKind, name string) *LibraryEntry {
	plain, plus := cutPlus(name)
	if plus == "" {
		return nil
	}
	for _, ready := range schema.library[libraryKey(plain)] {
		if (kind == "" || ready.Kind == kind) && fieldCalled(schema.fieldsOfKind(ready.Kind), string(Plus)) != nil {
			return ready
		}
	}
	return nil
}

// withPlus adds to what was typed over a library entry the plus in its name.
func withPlus(ready *LibraryEntry, spec EntrySpec, name string, pairs []Pair) []Pair {
	_, plus := cutPlus(name)
	_, own := cutPlus(ready.Name)
	typed := slices.ContainsFunc(pairs, func(p Pair) bool { return names.Fold(p.Key) == string(Plus) })
	if plus == "" || own != "" || typed || fieldCalled(spec.Fields, string(Plus)) == nil {
		return pairs
	}
	return lists.With(pairs, Pair{Key: string(Plus), Text: plus})
}

// plainlyNamed reports whether an entry is the library's, with nothing typed but a name that fits in a list.
func (schema *Schema) plainlyNamed(e Entry) bool {
	known := e.Name == e.From || e.Kind == Spellbook && schema.InLibrary(Spell, e.Name) != nil
	return known && schema.typedStats(e) == "" && !strings.ContainsAny(e.Name, `,:"`)
}

// listedText is EntriesText, with those in a row that need only their names on one line.
func (schema *Schema) listedText(entries []Entry) string {
	var lines []string
	for i, e := range entries {
		if i > 0 && entries[i-1].Kind == e.Kind && schema.plainlyNamed(entries[i-1]) && schema.plainlyNamed(e) {
			lines[len(lines)-1] = strings.TrimSuffix(lines[len(lines)-1], ":") + ", " + e.Name
			continue
		}
		lines = append(lines, schema.EntriesText(entries[i:i+1]))
	}
	return strings.Join(lines, "\n")
}
