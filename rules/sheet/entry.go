package sheet

import "riposte/rules/names"

// EntryKind is what sort of thing an Entry is.
type EntryKind string

// The kinds of entry.
const (
	Weapon  EntryKind = "weapon"
	Spell   EntryKind = "spell"
	Ability EntryKind = "ability"
	Item    EntryKind = "item"
	Gear    EntryKind = "gear"

	Spellbook EntryKind = "spellbook" // a spell that is not prepared: adding it as a spell replaces this
)

// EntryKinds lists every kind that a game may have.
var EntryKinds = []EntryKind{Weapon, Spell, Ability, Item, Gear, Goods, Skill, Trait, Spellbook}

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

	Passive bool // nobody uses one: having it is enough

	Vet     func(Entry) error         // if set, it refuses an entry whose fields make no sense together
	Respell func(stats string) string // if set, it puts the game's usual shorthand into fields, in a power's or a weapon's stats
}

// Declarations that several games share.
var (
	DamageField = Field{Name: Damage, Kind: Dice, Required: true, Help: "its dice"}
	RangeField  = Field{Name: Range, Min: 1, Optional: true, Help: "how far it reaches; without it, the neighboring squares"}
	HealField   = Field{Name: Healing, Kind: Dice, Optional: true, Help: "health that it gives back"}
	UsesField   = Field{Name: Uses, Max: MaxNumber, Default: 1, Help: "how often it can be used in a fight"}
)

// An Entry is a weapon, spell, ability, item or piece of gear.
type Entry struct {
	Kind  EntryKind `json:"kind"`
	Name  string    `json:"name"`
	Stats Stats     `json:"stats,omitempty"`
	Mods  Mods      `json:"mods,omitempty"`
	Off   bool      `json:"off,omitempty"`   // gear taken off in a fight
	Used  int       `json:"used,omitempty"`  // uses that one of the GM's combatants has spent, for a scene to give back
	Taken int       `json:"taken,omitempty"` // and what it has taken from a stock

	From   string `json:"from,omitempty"`  // the library's entry that it follows
	Typed  []Stat `json:"typed,omitempty"` // the fields and modifiers that were typed over that one's
	Nature Nature `json:"nature,omitempty"`

	Granted  bool `json:"granted,omitempty"`  // a stat such as a class gives it, and no sheet stores it
	Unplayed bool `json:"unplayed,omitempty"` // the game has no rules for it
	Imported bool `json:"imported,omitempty"` // it came with another program's file, and the next one may take it away

	Index *EntryIndex `json:"-"` // in a forecast, and else nil
}

// Unarmed is the name of the stand-in for having no weapon.
const Unarmed = "unarmed"

// Unarmed reports whether this is the stand-in for having no weapon.
func (e *Entry) Unarmed() bool { return e.Name == Unarmed }

// Has reports whether the entry has an optional field.
func (e *Entry) Has(stat Stat) bool { _, has := e.Field(stat); return has }

// Int is a number of the entry, or 0.
func (e *Entry) Int(stat Stat) int { v, _ := e.Field(stat); return v.N }

// Word is a word of the entry, such as its dice.
func (e *Entry) Word(stat Stat) string { v, _ := e.Field(stat); return v.Word }

func (e Entry) sameName(other Entry) bool { return names.Same(e.Name, other.Name) }

func entryName(e Entry) string { return e.Name }

// EntrySpec finds a kind of entry by name.
func (schema *Schema) EntrySpec(kind string) (EntrySpec, error) {
	return names.Pick(schema.game+" entry of the kind", kind, schema.entries, func(spec EntrySpec) string { return string(spec.Kind) })
}

// Defaults are the stats of an entry for which none were typed.
func (spec EntrySpec) Defaults() Stats {
	stats := Stats{}
	for _, f := range spec.Fields {
		if f.hasDefault() {
			stats[f.Name] = f.DefaultValue()
		}
	}
	return stats
}

// blank is an entry of this kind for which nothing has been typed.
func (spec EntrySpec) blank(name string) Entry {
	e := Entry{Kind: spec.Kind, Name: name, Stats: spec.Defaults()}
	if spec.Passive {
		e.Nature = Passive
	}
	return e
}
