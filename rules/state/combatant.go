package state

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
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
	PartySide Side = "party"
	Foes      Side = "foes"
)

// Condition is a word from a game's rules, such as prone.
type Condition string

// A Combatant is a copy of a sheet in a fight. Change it through its methods: those replace its maps and slices,
// so that one refused deed of several can be taken back cheaply, and they tell a Run that its Build has changed.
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

	Stats      sheet.Stats         `json:"stats"`
	Entered    sheet.Stats         `json:"entered,omitempty"` // a hero's pools and death as it entered, so that only the difference goes back to its sheet
	Entries    []sheet.Entry       `json:"entries,omitempty"`
	Holding    string              `json:"holding,omitempty"`
	Effects    []Effect            `json:"effects,omitempty"`
	Conditions []Condition         `json:"conditions,omitempty"`
	Down       bool                `json:"down,omitempty"`
	At         grid.Square         `json:"at,omitzero"`
	Span       int                 `json:"span,omitempty"`     // squares along each side, from At at its top left; 0 counts as 1
	Attacker   ID                  `json:"attacker,omitempty"` // the last enemy to aim a deed at it
	Wear       map[sheet.Stat]Wear `json:"wear,omitempty"`

	Brought []sheet.LastingEffect `json:"brought,omitempty"` // its sheet's effects as it entered
	Dormant []sheet.LastingEffect `json:"dormant,omitempty"` // those of them that wait for whoever keeps them up

	Cooldowns map[string]int `json:"cooldowns,omitempty"` // the round from which each entry can be used again
	Summoned  Summoning      `json:"summoned,omitzero"`
	Tactics   string         `json:"tactics,omitempty"` // its sheet's; Fight.TacticsOf gives those in force

	Own     *OwnShape `json:"own,omitempty"`      // while it is in another's shape
	OwnSide Side      `json:"own_side,omitempty"` // while it is made to fight for another

	// A Run's own, and else nil. They are exported so that combatants can still be compared field by field.
	Cache *StatCache `json:"-"`
	Built *Build     `json:"-"` // what Build found, until a method changes that
}

func (c *Combatant) String() string { return c.Name }

// Space is the squares that it fills.
func (c *Combatant) Space() grid.Space { return c.SpaceAt(c.At) }

// SpaceAt is those that it would fill from another square.
func (c *Combatant) SpaceAt(square grid.Square) grid.Space {
	return grid.Space{At: square, Size: c.Span}
}

// Object reports whether it is a door, a statue or the like.
func (c *Combatant) Object() bool {
	if c.Cached() {
		return c.Cache.object
	}
	return c.Stats[sheet.Object].N == 1
}

// Able reports whether it can take turns and defend.
func (c *Combatant) Able() bool { return !c.Down && !c.Object() }

// TrueSide is the side that it would fight for of its own will.
func (c *Combatant) TrueSide() Side {
	if c.OwnSide != "" {
		return c.OwnSide
	}
	return c.Side
}

// OwnedByGM reports whether it is one of the GM's own, rather than a player's.
func (c *Combatant) OwnedByGM() bool { return !c.Hero && c.Player == "" }

// Set changes a stat, before modifiers, for the rest of the fight. Pools move by Step.Hurt, Heal and Pay.
func (c *Combatant) Set(stat sheet.Stat, v sheet.Value) {
	c.noteWear(stat, v)
	c.SetStats(c.Stats.With(stat, v))
}

// SetEntries replaces its entries.
func (c *Combatant) SetEntries(entries []sheet.Entry) { c.Entries = entries; c.forgetBuild() }

// SetEffects replaces its effects. The new list may be written to until anything reads the combatant.
func (c *Combatant) SetEffects(effects []Effect) { c.Effects = effects; c.forgetBuild() }

// SetConditions replaces the conditions that it has with no effect.
func (c *Combatant) SetConditions(all []Condition) { c.Conditions = all; c.forgetBuild() }

// Hold puts the weapon of some name in its hand, or none.
func (c *Combatant) Hold(weapon string) { c.Holding = weapon; c.forgetBuild() }

// Is reports whether it has a condition, from the rules or from the GM.
func (c *Combatant) Is(condition Condition) bool {
	return len(c.Effects)+len(c.Conditions) > 0 && c.is(condition)
}

func (c *Combatant) is(condition Condition) bool {
	for i := range c.Effects {
		if c.Effects[i].Gives(condition) {
			return true
		}
	}
	return slices.Contains(c.Conditions, condition)
}

// Tagged reports whether one of its effects has a tag.
func (c *Combatant) Tagged(tag string) bool {
	for i := range c.Effects {
		if slices.Contains(c.Effects[i].Tags, tag) {
			return true
		}
	}
	return false
}

// Mark gives it a condition.
func (c *Combatant) Mark(condition Condition) {
	if !slices.Contains(c.Conditions, condition) {
		c.SetConditions(lists.With(c.Conditions, condition))
	}
}

// Unmark takes a condition off it.
func (c *Combatant) Unmark(condition Condition) {
	c.SetConditions(lists.Without(c.Conditions, func(other Condition) bool { return other == condition }))
	c.SetEffects(lists.Without(c.Effects, func(e Effect) bool { return e.Imposes == condition }))
	for i := range c.Effects { // the list is new
		c.Effects[i].Also = lists.Without(c.Effects[i].Also, func(other Condition) bool { return other == condition })
	}
}

// Entry finds an entry by its exact name.
func (c *Combatant) Entry(name string) (sheet.Entry, bool) {
	for i := range c.Entries {
		if lists.Same(c.Entries[i].Name, name) {
			return c.Entries[i], true
		}
	}
	return sheet.Entry{}, false
}

// EntriesOf lists its entries of some kinds.
func (c *Combatant) EntriesOf(kinds ...sheet.EntryKind) []sheet.Entry {
	return lists.Without(c.Entries, func(e sheet.Entry) bool { return !slices.Contains(kinds, e.Kind) })
}

// ReplaceEntry puts an entry in place of the one with its name, which must be there.
func (c *Combatant) ReplaceEntry(e sheet.Entry) {
	i := slices.IndexFunc(c.Entries, func(other sheet.Entry) bool { return other.Name == e.Name })
	if had := c.Entries[i]; !c.Hero {
		e.Used = had.Used + had.Int(sheet.Uses) - e.Int(sheet.Uses)
		e.Taken = had.Taken + had.Int(sheet.Count) - e.Int(sheet.Count)
	}
	if most := c.Entries[i].Stats[sheet.Uses].Max; most > 0 && e.Has(sheet.Uses) && e.Stats[sheet.Uses].Max == 0 {
		e.Stats = e.Stats.With(sheet.Uses, sheet.Value{N: e.Int(sheet.Uses), Max: most})
	}
	c.SetEntries(slices.Clone(c.Entries))
	c.Entries[i] = e
}

// CombatantName is a combatant's name, for lists and matching.
func CombatantName(c *Combatant) string { return c.Name }

// EntryName is an entry's name, for lists and matching.
func EntryName(e sheet.Entry) string { return e.Name }

// Modifier is what its effects and gear add to a stat.
func (c *Combatant) Modifier(stat sheet.Stat) int {
	return sheet.Sheet{Entries: c.Entries}.Modifier(stat) + c.effectsModifier(stat)
}

// Mention is the markup that names a member.
func (user UserID) Mention() string {
	if user == Nobody {
		return "*nobody (an admin can take over)*"
	}
	return "<@" + string(user) + ">"
}

// UnmarshalText gives the usual sides the very texts of their constants, which compare at a glance.
func (side *Side) UnmarshalText(text []byte) error {
	switch Side(text) {
	case PartySide:
		*side = PartySide
	case Foes:
		*side = Foes
	default:
		*side = Side(text)
	}
	return nil
}

func (side Side) String() string { return string(side) }

// A SheetRef names a member's sheet. The zero value stands for a built-in character.
type SheetRef struct {
	Owner UserID `json:"owner"`
	Name  string `json:"name"`
}

// A Summoning is how a combatant came to be called into the fight.
type Summoning struct {
	By    ID     `json:"by"`
	Entry string `json:"entry"`
	Until int    `json:"until,omitempty"` // the round in which it leaves, or 0 for never
	Place Place  `json:"place,omitzero"`  // where in that round

	Last    int  `json:"last,omitempty"`    // the last round in which it acts, however initiative falls
	Overdue bool `json:"overdue,omitempty"` // its place has gone by, and it stays only for its last turns

	While EffectKey `json:"while,omitzero"` // the effect that it leaves with
	With  ID        `json:"with,omitempty"` // whose initiative it shares
}

// A Summonable is a member's sheet that an entry in the fight may summon. The fight keeps a copy, as resolving reads no store.
type Summonable struct {
	Ref   SheetRef     `json:"ref"`             // with the name as the entry gives it
	Sheet *sheet.Sheet `json:"sheet,omitempty"` // nil if the member has none of that name
}

// SameHero reports whether another is this character. Each player may have their own copy of a built-in one.
func (c *Combatant) SameHero(other *Combatant) bool {
	return other.Hero && other.Sheet.Owner == c.Sheet.Owner && names.Same(other.Sheet.Name, c.Sheet.Name) &&
		(c.Sheet.Owner != "" || other.Player == c.Player)
}

// IDs is how stored state refers to some combatants.
func IDs(all []*Combatant) []ID {
	ids := make([]ID, len(all))
	for i, c := range all {
		ids[i] = c.ID
	}
	return ids
}

// SidesOf lists the sides of some combatants, in the order met.
func SidesOf(all []*Combatant) []Side {
	var sides []Side
	for _, c := range all {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// NameList names some combatants in a sentence, or says "nobody".
func NameList(all []*Combatant) string {
	if len(all) == 0 {
		return "nobody"
	}
	return markdown.List(lists.Each(all, CombatantName))
}
