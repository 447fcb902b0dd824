package sheet

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// FromKey is typed among an entry's stats to start it from one of the library's.
const FromKey = "from"

// A LibraryEntry is one that a game has ready, so that its name is enough.
type LibraryEntry struct {
	Entry
	Choices []string // what it leaves its user to choose
}

// NewLibraryEntry makes the entry that a library has under a name.
func (schema *Schema) NewLibraryEntry(kind EntryKind, name, stats string, nature Nature) (Entry, error) {
	spec, err := schema.EntrySpec(string(kind))
	if err != nil {
		return Entry{}, err
	}
	pairs, err := schema.EntryPairs(string(kind), stats)
	if err != nil {
		return Entry{}, err
	}
	e := spec.blank(name)
	e.From, e.Nature = name, e.Nature|nature
	return schema.complete(e, spec, pairs, nil)
}

// WithLibrary gives a new schema its library, and returns it.
func (schema *Schema) WithLibrary(library []LibraryEntry) *Schema {
	schema.library = make(map[string][]*LibraryEntry, len(library))
	schema.inOrder = library
	for i := range library {
		key := libraryKey(library[i].Name)
		schema.library[key] = append(schema.library[key], &library[i])
	}
	return schema
}

var apostrophes = strings.NewReplacer("’", "", "'", "")

func libraryKey(name string) string { return apostrophes.Replace(names.Loose(names.Tidy(name))) }

// InLibrary finds the library's entry of a kind and a name, or nil. With no kind, it is the first of that name.
func (schema *Schema) InLibrary(kind EntryKind, name string) *LibraryEntry {
	if len(schema.library) == 0 {
		return nil
	}
	for _, ready := range schema.library[libraryKey(name)] {
		if kind == "" || ready.Kind == kind {
			return ready
		}
	}
	return schema.withoutPlus(kind, name)
}

// LibraryNames lists the library's entries of a kind, or with no kind all.
func (schema *Schema) LibraryNames(kind EntryKind) (all []string) {
	for i := range schema.inOrder {
		if e := &schema.inOrder[i]; kind == "" || e.Kind == kind {
			all = append(all, e.Name)
		}
	}
	return all
}

// origin finds the library entry that a typed one starts from, if any, and gives the pairs that are left to lay over it.
// Stats make a weapon or a power the player's own, unless they say from=.
func (schema *Schema) origin(spec EntrySpec, name string, pairs []Pair) (*LibraryEntry, []Pair, error) {
	i := slices.IndexFunc(pairs, func(p Pair) bool { return names.Fold(p.Key) == FromKey })
	if i < 0 || len(schema.library) == 0 || fieldCalled(spec.Fields, FromKey) != nil {
		if spec.Passive || lists.Without(pairs, isCount) == nil {
			return schema.InLibrary(spec.Kind, name), pairs, nil
		}
		return nil, pairs, nil
	}
	ready := schema.InLibrary(spec.Kind, pairs[i].Text)
	if ready == nil {
		return nil, nil, refusal.New("%s", schema.notInLibrary(spec.Kind, pairs[i].Text))
	}
	return ready, slices.Concat(pairs[:i], pairs[i+1:]), nil
}

func (schema *Schema) notInLibrary(kind EntryKind, name string) string {
	text := "The library has no " + string(kind) + " " + markdown.Quote(name) + "."
	if nearest := names.Nearest(name, schema.LibraryNames(kind)); nearest != "" {
		text += " The nearest is " + nearest + "."
	}
	return text
}

// copyOf is a library entry under some name, ready to take the fields that were typed over it.
func (schema *Schema) copyOf(ready *LibraryEntry, spec EntrySpec, name string, pairs []Pair) Entry {
	e := ready.Entry
	if libraryKey(name) != libraryKey(e.Name) {
		e.Name = name
	}
	e.Stats, e.Mods = Stats{}, maps.Clone(e.Mods)
	maps.Copy(e.Stats, ready.Stats)
	for _, p := range pairs {
		if f, err := FindField(schema.fieldsOf(spec), p.Key); err == nil { // fill refuses any other
			e.Typed = append(e.Typed, f.Name)
			delete(e.Mods, f.Name)
		}
	}
	slices.Sort(e.Typed)
	return e
}

// AsTyped is an entry with only what its owner typed, if the library has the rest. Otherwise it is whole, and from nowhere.
func (schema *Schema) AsTyped(e Entry) Entry {
	if e.From == "" {
		return e
	}
	if schema.InLibrary(e.Kind, e.From) == nil {
		e.From = ""
		return e
	}
	typed := Entry{Kind: e.Kind, Name: e.Name, From: e.From}
	typed.take(e)
	return typed
}

// take lays over an entry what was typed on another, and its stock.
func (e *Entry) take(other Entry) {
	for _, stat := range lists.With(other.Typed, Count) {
		if v, ok := other.Stats[stat]; ok {
			e.Stats = e.Stats.With(stat, v)
		}
		if by, ok := other.Mods[stat]; ok {
			e.Mods = lists.WithKey(e.Mods, stat, by)
		}
	}
}

// Current gives entries as the library now has them, with what was typed. One that it no longer has stays as it was.
func (schema *Schema) Current(entries []Entry) []Entry {
	if len(schema.library) == 0 {
		return entries
	}
	entries = slices.Clone(entries)
	for i, was := range entries {
		ready := schema.InLibrary(was.Kind, was.From)
		if ready == nil {
			continue
		}
		e := &entries[i]
		e.From, e.Stats, e.Mods, e.Nature = ready.Name, ready.Stats, ready.Mods, ready.Nature
		e.take(was)
		if e.Counted() && !slices.Contains(e.Typed, Uses) {
			e.Stats = e.Stats.Without(Uses)
		}
	}
	return entries
}

// typedStats writes an entry's stats so that typing them again gives the same entry.
func (schema *Schema) typedStats(e Entry) string {
	typed := schema.AsTyped(e)
	stats := schema.EntryStats(typed)
	if typed.From == "" || stats == "" && typed.From == typed.Name {
		return stats
	}
	return strings.TrimSpace(FromKey + `="` + typed.From + `" ` + stats)
}

// A kindAndName is one item of a list of entries.
type kindAndName struct{ kind, name string }

// listed parts a name into those that its commas list, if it comes with no stats and the library has any of them.
// Each is of the kind given, unless the library has it only as another.
func (schema *Schema) listed(kind, name, stats string) []kindAndName {
	one := []kindAndName{{kind, name}}
	if strings.TrimSpace(stats) != "" || !strings.Contains(name, ",") || schema.InLibrary("", name) != nil {
		return one
	}
	spec, _ := schema.EntrySpec(kind) // making the entry refuses a wrong kind
	var list []kindAndName
	known := false
	for part := range strings.SplitSeq(name, ",") {
		item := kindAndName{kind, strings.TrimSpace(part)}
		ready := schema.InLibrary(spec.Kind, part)
		if ready == nil {
			ready = schema.InLibrary("", part)
		}
		known = known || ready != nil
		if ready != nil && spec.Kind != Spellbook {
			item.kind = string(ready.Kind)
		}
		if item.name != "" {
			list = append(list, item)
		}
	}
	if !known {
		return one
	}
	return list
}

// AddListed is Add for a name that may be a comma list. Its notes tell of names that the library lacks.
func (schema *Schema) AddListed(sheet Sheet, kind, name, stats string) (_ Sheet, notes []string, err error) {
	for _, item := range schema.listed(kind, name, stats) {
		old, _ := sheet.Entry(item.name)
		spec, _ := schema.EntrySpec(item.kind)
		unknown := strings.TrimSpace(stats) == "" && schema.InLibrary(spec.Kind, item.name) == nil && schema.LibraryNames(spec.Kind) != nil
		was := sheet
		sheet, err = schema.Add(was, item.kind, item.name, stats)
		if err != nil && unknown && old.Name == "" && schema.InLibrary("", item.name) == nil { // its kind needs stats, and a trait needs none
			sheet, err = schema.Add(was, string(Trait), item.name, "")
		}
		switch {
		case err != nil && unknown:
			return sheet, nil, refusal.New("%s %v", schema.notInLibrary(spec.Kind, item.name), err)
		case err != nil:
			return sheet, nil, err
		case unknown:
			notes = append(notes, schema.notInLibrary(spec.Kind, item.name)+" It is kept as text.")
		}
		_, kept := sheet.Entry(old.Name + " (gear)")
		if old.Name != "" && old.Kind != spec.Kind && !kept { // not an edit, but a clash of names
			notes = append(notes, "In place of "+schema.EntriesText([]Entry{old}))
		}
	}
	return sheet, notes, nil
}

// withKind begins a line with its kind, if it begins with a name from the library.
func (schema *Schema) withKind(line string) string {
	name, _, _ := strings.Cut(line, ":")
	ready := schema.InLibrary("", name)
	if ready == nil {
		first, _, _ := strings.Cut(name, ",")
		ready = schema.InLibrary("", first)
	}
	if ready == nil {
		return line
	}
	return string(ready.Kind) + " " + line
}
