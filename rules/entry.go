package rules

import (
	"slices"
	"strconv"
	"strings"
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

const unarmed = "unarmed"

// Unarmed reports whether this is the stand-in for having no weapon.
func (e Entry) Unarmed() bool { return e.Name == unarmed }

// Has reports whether the entry has an optional field.
func (e Entry) Has(stat Stat) bool { _, ok := e.Stats[stat]; return ok }

// Int is a number of the entry, or 0.
func (e Entry) Int(stat Stat) int { return e.Stats[stat].N }

// Word is a word of the entry, such as its dice.
func (e Entry) Word(stat Stat) string { return e.Stats[stat].Word }

func entryName(e Entry) string { return e.Name }

// EntrySpec finds a kind of entry by name.
func (sys *System) EntrySpec(kind string) (EntrySpec, error) {
	return Pick(sys.Name+" entry of the kind", kind, sys.Entries, func(spec EntrySpec) string { return string(spec.Kind) })
}

// NewEntry makes an entry from fields as they were typed.
func (sys *System) NewEntry(kind, name string, pairs []Pair) (Entry, error) {
	spec, err := sys.EntrySpec(kind)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Kind: spec.Kind, Stats: spec.defaults()}
	if e.Name, err = CleanName(name); err != nil {
		return e, err
	} else if Fold(name) == unarmed {
		return e, Refuse("Everyone has “unarmed” already, and its dice are the rule unarmed. Choose another name.")
	}
	fields := spec.Fields
	if spec.Mods {
		fields = slices.Concat(fields, sys.Fields)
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
			err = Refuse("The %s %s needs %s (%s). Give it as %s=VALUE.", e.Kind, e.Name, f.Name, f.Help, f.Name)
		}
	}
	if len(e.Stats) == 0 {
		e.Stats = nil // as it reads back from the store
	}
	return e, err
}

// ParseEntry makes an entry from one line of stats.
func (sys *System) ParseEntry(kind, name, stats string) (Entry, error) {
	pairs, err := splitPairs(stats)
	if err != nil {
		return Entry{}, err
	}
	return sys.NewEntry(kind, name, pairs)
}

func (spec EntrySpec) defaults() Stats {
	stats := Stats{}
	for _, f := range spec.Fields {
		if f.Default != 0 {
			stats[f.Name] = f.defaultValue()
		}
	}
	return stats
}

// ParseEntries reads one entry a line, each like "weapon Sword: damage=1d8". A name with a colon goes in double quotes.
func (sys *System) ParseEntries(text string) ([]Entry, error) {
	var entries []Entry
	for line := range strings.Lines(text) {
		if line = tidy(line); line == "" {
			continue
		}
		kind, rest, _ := strings.Cut(line, " ")
		name, stats, _ := strings.Cut(rest, ":")
		if quoted, err := strconv.QuotedPrefix(rest); err == nil && rest[0] == '"' {
			name, _ = strconv.Unquote(quoted)
			stats = strings.TrimLeft(rest[len(quoted):], " :")
		} else if strings.Contains(name, "=") && !strings.Contains(rest, ":") {
			return nil, Refuse("%s needs a colon after the name, like this: weapon Sword: damage=1d8", Quote(line))
		}
		e, err := sys.ParseEntry(strings.TrimSuffix(kind, ":"), name, stats)
		if err != nil {
			return nil, Refuse("In %s: %v", Quote(line), err)
		}
		if entries = append(entries, e); len(entries) > maxEntries {
			return nil, Refuse("A sheet holds at most %d entries.", maxEntries)
		}
	}
	return entries, nil
}

// EntriesText writes entries as ParseEntries reads them.
func (sys *System) EntriesText(entries []Entry) string {
	lines := make([]string, len(entries))
	for i, e := range entries {
		name := e.Name
		if strings.ContainsAny(name, `:"`) {
			name = strconv.Quote(name)
		}
		lines[i] = strings.TrimSpace(string(e.Kind) + " " + name + ": " + sys.entryStats(e))
	}
	return strings.Join(lines, "\n")
}

func (sys *System) entryStats(e Entry) string {
	spec, _ := sys.EntrySpec(string(e.Kind))
	return strings.TrimSpace(e.Stats.text(spec.Fields) + " " + e.Mods.text())
}
