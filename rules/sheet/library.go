package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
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
	Help    string
	Choices []string // what it leaves its user to choose
	Open    bool     // any other choice may be typed too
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
	if noun, sort, _ := strings.Cut(name, ","); len(schema.library[libraryKey(sort+" "+noun)]) > 0 && sort != "" { // a price list has "Crossbow, light"
		return schema.InLibrary(kind, sort+" "+noun)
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
	all := schema.LibraryNames(kind)
	nearest, _ := names.Closest(name, sharingMostWords(name, all))
	if nearest = cmp.Or(nearest, names.Nearest(name, all), names.Nearest(name, schema.LibraryNames(""))); nearest != "" {
		text += " The nearest is " + nearest + "."
	}
	return text
}

// sharingMostWords narrows some names to those with the most of another's words, in any order. It may leave none.
func sharingMostWords(name string, all []string) (best []string) {
	words, most := strings.Fields(libraryKey(name)), 0
	for _, other := range all {
		shared := len(lists.Only(strings.Fields(libraryKey(other)), func(word string) bool { return len(word) > 3 && slices.Contains(words, word) }))
		if shared > most {
			best, most = nil, shared
		}
		if shared == most && most > 0 {
			best = append(best, other)
		}
	}
	return best
}

// copyOf is a library entry under some name, ready to take the fields that were typed over it.
func (schema *Schema) copyOf(ready *LibraryEntry, spec EntrySpec, name string, pairs []Pair) Entry {
	e := ready.Entry
	if noun, sort, _ := strings.Cut(name, ","); libraryKey(sort+" "+noun) != libraryKey(e.Name) {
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

// listed parts a name into those that its commas list, if it comes with no stats, and is of spells or the library has any of them.
func (schema *Schema) listed(kind, name, stats string) []kindAndName {
	one := []kindAndName{{kind, name}}
	if strings.TrimSpace(stats) != "" || !strings.Contains(name, ",") || schema.InLibrary("", name) != nil {
		return one
	}
	var list []kindAndName
	spec, _ := schema.EntrySpec(kind)
	known := len(schema.library) > 0 && (spec.Kind == Spell || spec.Kind == Spellbook)
	for parts := strings.Split(name, ","); len(parts) > 0; parts = parts[1:] {
		part := parts[0]
		if len(parts) > 1 && schema.InLibrary("", part) == nil && schema.InLibrary("", part+","+parts[1]) != nil {
			part, parts = part+","+parts[1], parts[1:]
		}
		item, found := schema.meant(kind, strings.TrimSpace(part))
		known = known || found
		if item.name != "" {
			list = append(list, item)
		}
	}
	if !known || list == nil {
		return one
	}
	return list
}

var inventor = regexp.MustCompile(`^\pL+['’]s `)

// WithoutInventor is a spell's name with no wizard's in front, as a library has it.
func WithoutInventor(spell string) string { return inventor.ReplaceAllString(spell, "") }

// meant finds a name in the library: under the kind given, or else under another. “Fighting Style: Archery” is Archery,
// and a spell may have its inventor's name in front.
func (schema *Schema) meant(kind, name string) (_ kindAndName, found bool) {
	spec, _ := schema.EntrySpec(kind) // making the entry refuses a wrong kind
	typed := kindAndName{kind, name}
	if heading, rest, cut := strings.Cut(name, ":"); cut && cmp.Or(schema.InLibrary(Trait, heading), schema.InLibrary(Trait, heading+"s")) != nil {
		name = strings.TrimSpace(rest)
	}
	if plain := WithoutInventor(name); spec.Kind == Spell && schema.InLibrary("", name) == nil && schema.InLibrary(Spell, plain) != nil {
		name = plain
	}
	ready := cmp.Or(schema.InLibrary(spec.Kind, name), schema.InLibrary(Ability, name), schema.InLibrary("", name))
	switch {
	case ready == nil:
		return typed, false
	case spec.Kind == Spellbook || spec.Kind == "":
		return typed, true
	}
	return kindAndName{string(ready.Kind), name}, true
}

// AddListed is Add for a name that may be a comma list. Its notes tell of names that the library lacks, and of what was replaced.
func (schema *Schema) AddListed(sheet Sheet, kind, name, stats string) (_ Sheet, notes []string, err error) {
	items := schema.listed(kind, name, stats)
	for i, item := range items {
		was, said := sheet, ""
		before := len(lists.Only(items[:i], func(other kindAndName) bool { return names.Same(other.name, item.name) }))
		switch {
		case before > 0 && item.kind == string(Weapon) && schema.InLibrary(Weapon, item.name) != nil: // one for each hand
			plain, plus := cutPlus(item.name)
			sheet, err = schema.Add(was, item.kind, strings.TrimSuffix(fmt.Sprintf("%s %d +%s", plain, before+1, plus), " +"), FromKey+`="`+plain+`"`)
		case strings.TrimSpace(stats) == "":
			sheet, said, err = schema.addByName(was, item)
		default:
			sheet, said, err = schema.addTyped(was, item, stats)
		}
		if err != nil {
			return was, nil, err
		}
		notes = append(notes, lists.Without([]string{said, schema.replaced(was, sheet)}, func(note string) bool { return note == "" })...)
	}
	return sheet, notes, nil
}

// addTyped adds an entry with stats. If it bears a library name and they do not make it do anything, they were likely meant to go over the library's.
func (schema *Schema) addTyped(was Sheet, item kindAndName, stats string) (_ Sheet, note string, _ error) {
	sheet, err := schema.Add(was, item.kind, item.name, stats)
	spec, _ := schema.EntrySpec(item.kind)
	ready := schema.InLibrary(spec.Kind, item.name)
	if ready == nil || !spec.Powered() || strings.Contains(stats, FromKey) {
		return sheet, "", err
	}
	hint := `With stats it is your own; to start from the library's, add from="` + ready.Name + `".`
	if err != nil {
		return sheet, "", refusal.New("%v %s", err, hint)
	} else if e, _ := sheet.Entry(item.name); e.From != "" || e.Has(Damage) || e.Has(Healing) || e.LeavesEffect() {
		hint = ""
	}
	return sheet, hint, nil
}

// addByName adds the library's entry, or else keeps the name as text and says so.
func (schema *Schema) addByName(was Sheet, item kindAndName) (_ Sheet, note string, _ error) {
	spec, _ := schema.EntrySpec(item.kind)
	shelf := spec.Kind
	if shelf == Spellbook {
		shelf = Spell
	}
	if schema.LibraryNames(shelf) == nil {
		sheet, err := schema.Add(was, item.kind, item.name, "")
		return sheet, "", err
	}
	item, found := schema.meant(item.kind, item.name)
	sheet, err := schema.Add(was, item.kind, item.name, "")
	if found || err == nil && schema.outfitter != nil && schema.outfitter.HasFeature(item.name) {
		return sheet, "", err
	}
	if _, taken := was.Entry(item.name); err != nil && !taken { // its kind needs stats, and a trait needs none
		sheet, err = schema.Add(was, string(Trait), item.name, "")
	}
	if err != nil {
		return was, "", refusal.New("%s %v", schema.notInLibrary(shelf, item.name), err)
	}
	if e, _ := sheet.Entry(names.Tidy(item.name)); e.Kind != Spellbook && e.Kind != Skill && e.Kind != Goods && e.Name != "" {
		e.Unplayed = true
		sheet, err = sheet.WithEntries(e)
	}
	return sheet, schema.notInLibrary(shelf, item.name) + " It is kept as text.", err
}

// replaced tells of an entry whose name has gone to one of another kind.
func (schema *Schema) replaced(was, now Sheet) string {
	for i, old := range was.Entries[:min(len(was.Entries), len(now.Entries))] {
		switch e := now.Entries[i]; {
		case e.Kind == old.Kind || !e.sameName(old):
		case old.Kind == Spellbook && e.Kind == Spell:
			return e.Name + " is prepared."
		case old.Kind == Spell && e.Kind == Spellbook && schema.plainlyNamed(old):
			return e.Name + " is no longer prepared."
		default:
			return "In place of " + strings.TrimSuffix(schema.EntriesText([]Entry{old}), ":")
		}
	}
	return ""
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
