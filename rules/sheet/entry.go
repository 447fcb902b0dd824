package sheet

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/internal/refusal"
)

// EntryKind is what sort of thing an Entry is.
type EntryKind string

// The kinds of entry.
const (
	Weapon  EntryKind = "weapon"
	Spell   EntryKind = "spell"
	Ability EntryKind = "ability"
	Item    EntryKind = "item"
	Gear    EntryKind = "gear"
)

// EntryKinds lists every kind that a game may have.
var EntryKinds = []EntryKind{Weapon, Spell, Ability, Item, Gear}

// Fields of entries that the shared rules read.
const (
	Damage  Stat = "damage"
	Range   Stat = "range"
	Healing Stat = "heal"
	Uses    Stat = "uses"
	Rounds  Stat = "rounds"
)

// An EntrySpec declares what one kind of entry holds in a game.
type EntrySpec struct {
	Kind   EntryKind
	Fields []Field
	Mods   bool // it may also carry modifiers to sheet fields
}

// Declarations that several games share.
var (
	DamageField = Field{Name: Damage, Kind: Dice, Required: true, Help: "its dice"}
	RangeField  = Field{Name: Range, Min: 1, Optional: true, Help: "how far it reaches; without it, the neighboring squares"}
	HealField   = Field{Name: Healing, Kind: Dice, Optional: true, Help: "health that it gives back"}
	RoundsField = Field{Name: Rounds, Min: 1, Optional: true, Help: "how long its modifiers last; without it, the whole fight"}
	UsesField   = Field{Name: Uses, Max: MaxNumber, Default: 1, Help: "how often it can be used in a fight"}

	ItemSpec = EntrySpec{Kind: Item, Mods: true, Fields: []Field{HealField, UsesField, RoundsField}}
	GearSpec = EntrySpec{Kind: Gear, Mods: true}
)

// An Entry is a weapon, spell, ability, item or piece of gear.
type Entry struct {
	Kind  EntryKind `json:"kind"`
	Name  string    `json:"name"`
	Stats Stats     `json:"stats,omitempty"`
	Mods  Mods      `json:"mods,omitempty"`
	Off   bool      `json:"off,omitempty"` // gear taken off in a fight
}

// Unarmed is the name of the stand-in for having no weapon.
const Unarmed = "unarmed"

// Unarmed reports whether this is the stand-in for having no weapon.
func (e Entry) Unarmed() bool { return e.Name == Unarmed }

// Has reports whether the entry has an optional field.
func (e Entry) Has(stat Stat) bool { _, ok := e.Stats[stat]; return ok }

// Int is a number of the entry, or 0.
func (e Entry) Int(stat Stat) int { return e.Stats[stat].N }

// Word is a word of the entry, such as its dice.
func (e Entry) Word(stat Stat) string { return e.Stats[stat].Word }

func entryName(e Entry) string { return e.Name }

// EntrySpec finds a kind of entry by name.
func (schema *Schema) EntrySpec(kind string) (EntrySpec, error) {
	return names.Pick(schema.game+" entry of the kind", kind, schema.entries, func(spec EntrySpec) string { return string(spec.Kind) })
}

// NewEntry makes an entry from fields as they were typed.
func (schema *Schema) NewEntry(kind, name string, pairs []Pair) (Entry, error) {
	spec, err := schema.EntrySpec(kind)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Kind: spec.Kind, Stats: spec.Defaults()}
	if e.Name, err = names.Clean(name); err != nil {
		return e, err
	} else if names.Fold(name) == Unarmed {
		return e, refusal.New("Everyone has “unarmed” already, and its dice are the rule unarmed. Choose another name.")
	}
	fields := spec.Fields
	if spec.Mods {
		fields = slices.Concat(fields, schema.fields)
	}
	err = eachPair(fields, pairs, func(f *Field, text string) (err error) {
		if !slices.ContainsFunc(spec.Fields, func(own Field) bool { return own.Name == f.Name }) {
			return e.Mods.set(f, text)
		}
		e.Stats[f.Name], err = f.parse(text, Value{})
		return err
	})
	for _, f := range spec.Fields {
		if err == nil && f.Required && !e.Has(f.Name) {
			err = refusal.New("The %s %s needs %s (%s). Give it as %s=VALUE.", e.Kind, e.Name, f.Name, f.Help, f.Name)
		}
	}
	if len(e.Stats) == 0 {
		e.Stats = nil // as it reads back from the store
	}
	return e, err
}

// ParseEntry makes an entry from one line of stats.
func (schema *Schema) ParseEntry(kind, name, stats string) (Entry, error) {
	pairs, err := SplitPairs(stats)
	if err != nil {
		return Entry{}, err
	}
	return schema.NewEntry(kind, name, pairs)
}

// Defaults are the stats of an entry for which none were typed.
func (spec EntrySpec) Defaults() Stats {
	stats := Stats{}
	for _, f := range spec.Fields {
		if f.Default != 0 {
			stats[f.Name] = f.DefaultValue()
		}
	}
	return stats
}

// ParseEntries reads one entry a line, each like "weapon Sword: damage=1d8". A name with a colon goes in double quotes.
func (schema *Schema) ParseEntries(text string) ([]Entry, error) {
	var entries []Entry
	for line := range strings.Lines(text) {
		if line = names.Tidy(line); line == "" {
			continue
		}
		kind, rest, _ := strings.Cut(line, " ")
		name, stats, _ := strings.Cut(rest, ":")
		if quoted, err := strconv.QuotedPrefix(rest); err == nil && rest[0] == '"' {
			name, _ = strconv.Unquote(quoted)
			stats = strings.TrimLeft(rest[len(quoted):], " :")
		} else if strings.Contains(name, "=") && !strings.Contains(rest, ":") {
			return nil, refusal.New("%s needs a colon after the name, like this: weapon Sword: damage=1d8", markdown.Quote(line))
		}
		e, err := schema.ParseEntry(strings.TrimSuffix(kind, ":"), name, stats)
		if err != nil {
			return nil, refusal.New("In %s: %v", markdown.Quote(line), err)
		}
		if entries = append(entries, e); len(entries) > maxEntries {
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
		lines[i] = strings.TrimSpace(string(e.Kind) + " " + name + ": " + schema.EntryStats(e))
	}
	return strings.Join(lines, "\n")
}

// EntryStats writes an entry's stats and modifiers as they are typed.
func (schema *Schema) EntryStats(e Entry) string {
	spec, _ := schema.EntrySpec(string(e.Kind))
	return strings.TrimSpace(e.Stats.Text(spec.Fields) + " " + e.Mods.Text())
}
