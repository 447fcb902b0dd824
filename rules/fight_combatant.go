package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/sheet"
)

// ID names a combatant, a turn or a question within one fight. It is never given out twice.
type ID int

// UserID is a member's Discord id.
type UserID string

// Side is the name of a side.
type Side string

// The sides that combatants join unless told otherwise.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// Condition is a word from a game's rules, such as prone.
type Condition string

// A Combatant is a copy of a sheet in a fight. Change it through its methods: those replace its maps and slices,
// so that one refused deed of several can be taken back cheaply.
type Combatant struct {
	ID     ID       `json:"id"`
	Name   string   `json:"name"`
	Side   Side     `json:"side"`
	Player UserID   `json:"player,omitempty"` // who controls it; nobody means whoever is the GM
	Hero   bool     `json:"hero,omitempty"`   // a player character, whoever controls it now
	Sheet  SheetRef `json:"sheet,omitzero"`
	Secret bool     `json:"secret,omitempty"`

	Revealed bool `json:"revealed,omitempty"` // it entered as a secret, and a scene keeps it so

	Formerly []string `json:"formerly,omitempty"` // its earlier names, which tactics may still use

	Stats      Stats         `json:"stats"`
	Entered    Stats         `json:"entered,omitempty"` // a hero's pools and death as it entered, so that only the difference goes back to its sheet
	Entries    []Entry       `json:"entries,omitempty"`
	Holding    string        `json:"holding,omitempty"`
	Effects    []Effect      `json:"effects,omitempty"`
	Conditions []Condition   `json:"conditions,omitempty"`
	Down       bool          `json:"down,omitempty"`
	At         grid.Square   `json:"at,omitzero"`
	Attacker   ID            `json:"attacker,omitempty"` // the last enemy to aim a deed at it
	Wear       map[Stat]Wear `json:"wear,omitempty"`

	Cooldowns map[string]int `json:"cooldowns,omitempty"` // the round from which each entry can be used again
	Summoned  Summoning      `json:"summoned,omitzero"`
	Tactics   string         `json:"tactics,omitempty"` // its sheet's; Fight.TacticsOf gives those in force

	Cache *statCache `json:"-"` // a Run's own, and else nil; exported so that combatants can still be compared field by field
}

func (c *Combatant) String() string { return c.Name }

// Object reports whether it is a door, a statue or the like.
func (c *Combatant) Object() bool {
	if c.cached() {
		return c.Cache.object
	}
	return c.Stats[sheet.Object].N == 1
}

// Able reports whether it can take turns and defend.
func (c *Combatant) Able() bool { return !c.Down && !c.Object() }

// GMs reports whether it is one of the GM's own, rather than a player's.
func (c *Combatant) GMs() bool { return !c.Hero && c.Player == "" }

// Set changes a stat, before modifiers, for the rest of the fight. Pools move by Step.Hurt, Heal and Pay.
func (c *Combatant) Set(stat Stat, v Value) {
	c.noteWear(stat, v)
	c.setStats(c.Stats.With(stat, v))
}

// Is reports whether it has a condition, from the rules or from the GM.
func (c *Combatant) Is(condition Condition) bool {
	for i := range c.Effects {
		if c.Effects[i].Imposes == condition {
			return true
		}
	}
	return slices.Contains(c.Conditions, condition)
}

// Mark gives it a condition.
func (c *Combatant) Mark(condition Condition) {
	if !slices.Contains(c.Conditions, condition) {
		c.Conditions = with(c.Conditions, condition)
	}
}

// Unmark takes a condition off it.
func (c *Combatant) Unmark(condition Condition) {
	c.Conditions = without(c.Conditions, func(other Condition) bool { return other == condition })
	c.Effects = without(c.Effects, func(e Effect) bool { return e.Imposes == condition })
}

// Entry finds an entry by its exact name.
func (c *Combatant) Entry(name string) (Entry, bool) {
	for i := range c.Entries {
		if c.Entries[i].Name == name {
			return c.Entries[i], true
		}
	}
	return Entry{}, false
}

// EntriesOf lists its entries of some kinds.
func (c *Combatant) EntriesOf(kinds ...EntryKind) []Entry {
	return without(c.Entries, func(e Entry) bool { return !slices.Contains(kinds, e.Kind) })
}

func (c *Combatant) replaceEntry(e Entry) {
	i := slices.IndexFunc(c.Entries, func(other Entry) bool { return other.Name == e.Name })
	if had := c.Entries[i]; !c.Hero {
		e.Used = had.Used + had.Int(Uses) - e.Int(Uses)
		e.Taken = had.Taken + had.Int(Count) - e.Int(Count)
	}
	c.Entries = slices.Clone(c.Entries)
	c.Entries[i] = e
}

// spent reports whether a pool that the combatant cannot stand without is empty.
func (sys *System) spent(c *Combatant) bool { return sys.health(c).share == 0 }

func combatantName(c *Combatant) string { return c.Name }
func entryName(e Entry) string          { return e.Name }

// Modifier is what its effects and gear add to a stat.
func (c *Combatant) Modifier(stat Stat) int {
	sum := Sheet{Entries: c.Entries}.Modifier(stat)
	for i := range c.Effects {
		sum += c.Effects[i].Mods[stat]
	}
	return sum
}

// newCombatant makes a combatant of a sheet, with its first weapon in hand.
func (sys *System) newCombatant(sheet Sheet) *Combatant {
	c := &Combatant{Name: sheet.Name, Stats: sheet.Stats, Entries: sheet.Entries, Tactics: sheet.Tactics}
	c.unshare()
	if weapons := c.EntriesOf(Weapon); weapons != nil {
		c.Holding = weapons[0].Name
	}
	sys.fillPools(c)
	c.Down = c.takeDeath() || sys.spent(c)
	return c
}

func (sys *System) fillPools(c *Combatant) {
	if filled := sys.WithPools(c.Stats, c); len(filled) > len(c.Stats) {
		c.setStats(filled)
	}
}
