package sheet

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// NewEntry makes an entry from fields as they were typed.
func (schema *Schema) NewEntry(kind, name string, pairs []Pair) (Entry, error) {
	return schema.newEntry(kind, name, pairs, nil)
}

// newEntry is NewEntry for one that may be among a sheet's old entries, typed again.
func (schema *Schema) newEntry(kind, name string, pairs []Pair, old []Entry) (Entry, error) {
	spec, err := schema.EntrySpec(kind)
	if err != nil {
		return Entry{}, err
	}
	e := spec.blank("")
	e.Name, err = names.Clean(name)
	if err != nil {
		return e, err
	} else if names.Fold(name) == Unarmed {
		return e, refusal.New("Everyone has “unarmed” already, and its dice are the rule unarmed. Choose another name.")
	}
	had, _ := Sheet{Entries: old}.Entry(e.Name)
	ready, pairs, err := schema.origin(spec, e.Name, pairs)
	if err != nil {
		return e, err
	}
	if ready != nil {
		pairs = withPlus(ready, spec, e.Name, pairs)
		e = schema.copyOf(ready, spec, e.Name, pairs)
	}
	e.Unplayed = had.Unplayed && had.Kind == e.Kind && ready == nil && len(pairs) == 0
	e.Imported = had.Imported && had.Kind == e.Kind
	return schema.complete(e, spec, pairs, had.Stats)
}

// complete gives an entry the fields that were typed, and refuses one that then makes no sense.
func (schema *Schema) complete(e Entry, spec EntrySpec, pairs []Pair, had Stats) (Entry, error) {
	err := schema.fill(&e, spec, pairs, had)
	for _, f := range spec.Fields {
		if err == nil && f.Required && !e.Has(f.Name) {
			err = refusal.New("The %s %s needs %s (%s). Give it as %s=VALUE.", e.Kind, e.Name, f.Name, f.Help, f.Name)
		}
	}
	if e.Counted() && !slices.ContainsFunc(pairs, func(p Pair) bool { return names.Fold(p.Key) == string(Uses) }) {
		delete(e.Stats, Uses)
	}
	if err == nil && spec.Powered() {
		err = schema.vetPower(spec, &e)
	}
	if err == nil && spec.Vet != nil {
		err = spec.Vet(e)
	}
	if len(e.Stats) == 0 {
		e.Stats = nil // as it reads back from the store
	}
	return e, err
}

// fill sets an entry's fields and modifiers. had is what it held before.
func (schema *Schema) fill(e *Entry, spec EntrySpec, pairs []Pair, had Stats) error {
	return eachPair(schema.fieldsOf(spec), pairs, func(f *Field, p Pair) (err error) {
		if !slices.ContainsFunc(spec.Fields, func(own Field) bool { return own.Name == f.Name }) {
			return e.Mods.set(f, p)
		} else if p.Op != Assign {
			return refusal.New("An entry is written whole, so %[1]s%[2]s= has nothing to start from. Give the new value, as %[1]s=VALUE.", f.Name, p.Op)
		}
		e.Stats[f.Name], err = f.parse(p.Text, had[f.Name])
		return err
	})
}

// fieldsOf lists all that may be typed on a kind of entry.
func (schema *Schema) fieldsOf(spec EntrySpec) []Field {
	if !spec.Mods {
		return spec.Fields
	}
	if all, declared := schema.withMods[spec.Kind]; declared {
		return all
	}
	return slices.Concat(spec.Fields, schema.fields)
}

// ParseEntry makes an entry from one line of stats.
func (schema *Schema) ParseEntry(kind, name, stats string) (Entry, error) {
	return schema.parseEntry(kind, name, stats, nil)
}

func (schema *Schema) parseEntry(kind, name, stats string, old []Entry) (Entry, error) {
	pairs, err := schema.EntryPairs(kind, stats)
	if err != nil {
		return Entry{}, err
	}
	return schema.newEntry(kind, name, pairs, old)
}

// ParseEntries reads one entry a line, each like "weapon Sword: damage=1d8". A name with a colon goes in double quotes.
func (schema *Schema) ParseEntries(text string) ([]Entry, error) {
	return schema.parseEntries(text, nil)
}

func (schema *Schema) parseEntries(text string, old []Entry) ([]Entry, error) {
	var entries []Entry
	for line := range strings.Lines(text) {
		line = names.Tidy(line)
		if line == "" {
			continue
		}
		kind, rest, _ := strings.Cut(schema.withKind(line), " ")
		name, stats, _ := strings.Cut(rest, ":")
		if quoted, err := strconv.QuotedPrefix(rest); err == nil && rest[0] == '"' {
			name, _ = strconv.Unquote(quoted)
			stats = strings.TrimLeft(rest[len(quoted):], " :")
		} else if strings.Contains(name, "=") && strings.HasSuffix(kind, ":") && !strings.Contains(rest, ":") {
			return nil, refusal.New("%s needs both a kind and a name, like this: weapon Sword: damage=1d8", markdown.Quote(line))
		} else if strings.Contains(name, "=") && !strings.Contains(rest, ":") {
			return nil, refusal.New("%s needs a colon after the name, like this: weapon Sword: damage=1d8", markdown.Quote(line))
		}
		for _, item := range schema.listed(strings.TrimSuffix(kind, ":"), name, stats) {
			e, err := schema.parseEntry(item.kind, item.name, stats, old)
			if err != nil {
				return nil, refusal.New("In %s: %v", markdown.Quote(line), err)
			}
			entries = append(entries, e)
		}
		if len(entries) > maxEntries {
			return nil, refusal.New("A sheet holds at most %d entries.", maxEntries)
		}
	}
	return entries, nil
}

// EntriesText writes entries as ParseEntries reads them.
func (schema *Schema) EntriesText(entries []Entry) string {
	lines := make([]string, len(entries))
	for i, e := range entries {
		name := e.Name
		if strings.ContainsAny(name, `:"`) {
			name = strconv.Quote(name)
		}
		lines[i] = strings.TrimSpace(string(e.Kind) + " " + name + ": " + schema.typedStats(e))
	}
	return strings.Join(lines, "\n")
}

// EntryStats writes an entry's stats and modifiers as they are typed.
func (schema *Schema) EntryStats(e Entry) string {
	spec, _ := schema.EntrySpec(string(e.Kind))
	return strings.TrimSpace(e.Stats.Text(spec.Fields) + " " + e.Mods.Text())
}
