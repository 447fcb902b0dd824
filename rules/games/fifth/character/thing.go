package character

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/sheet"
)

// A Thing is a weapon, a spell, a feature or something carried. All but its names and its stock count only if the library lacks it.
type Thing struct {
	Kind sheet.EntryKind // a feature is a trait, or an ability if it is used
	Name string
	Base string // what it is a kind of: "Longsword" for a Flame Tongue

	Count      int // of goods and items
	Uses       int
	Rest       sheet.RestKind
	Spent      int
	Plus       int
	Unprepared bool
	Innate     bool // a spell that takes no slot

	Arms    *Arms // of a weapon
	Own     Stats // its fields, as they would be typed
	Bonuses map[sheet.Stat]int
	Guards  Guards
	Unread  []string // what of it could not be worked out
}

// Bonuses that go to weapons, and not to a stat.
const (
	MeleeAttack  sheet.Stat = "melee attack"
	MeleeDamage  sheet.Stat = "melee damage"
	RangedAttack sheet.Stat = "ranged attack"
	RangedDamage sheet.Stat = "ranged damage"
)

// Add raises one of the thing's bonuses.
func (t *Thing) Add(stat sheet.Stat, n int) {
	if t.Bonuses == nil {
		t.Bonuses = map[sheet.Stat]int{}
	}
	t.Bonuses[stat] += n
}

// Guard gives the thing's owner a resistance or the like.
func (t *Thing) Guard(stat sheet.Stat, word string) {
	if t.Guards == nil {
		t.Guards = Guards{}
	}
	t.Guards[stat] = append(t.Guards[stat], word)
}

// Arms say how a weapon hits.
type Arms struct {
	Damage     []Damage // the first without the modifier
	Versatile  string
	Properties []string
	Score      sheet.Stat // if it is not the usual one
	Untrained  bool
	NoModifier bool // on its damage

	ToHit, ExtraDamage int // besides its Plus
	Override           *int

	Reach, Range, LongRange int
}

// Damage is dice of one type.
type Damage struct{ Dice, Type string }

// Stats are fields as they would be typed.
type Stats []sheet.Pair

// Set gives a field a value. With no text it does nothing.
func (s *Stats) Set(key sheet.Stat, text string) {
	if text != "" {
		*s = append(slices.DeleteFunc(*s, func(p sheet.Pair) bool { return p.Key == string(key) }), sheet.Pair{Key: string(key), Text: text})
	}
}

// SetNumber is Set for a number, of which 0 does nothing.
func (s *Stats) SetNumber(key sheet.Stat, n int) {
	if n != 0 {
		s.Set(key, strconv.Itoa(n))
	}
}

// SetFlag is Set for a field that is 1 or left out.
func (s *Stats) SetFlag(key sheet.Stat, on bool) {
	if on {
		s.Set(key, "1")
	}
}

// SetDamage gives the fields of as many types as an entry holds.
func (s *Stats) SetDamage(parts []Damage) {
	for i, suffix := range []sheet.Stat{"", "2", "3"} {
		if i < len(parts) {
			s.Set(sheet.Damage+suffix, parts[i].Dice)
			s.Set("type"+suffix, parts[i].Type)
		}
	}
}

// SetSave gives the field of a save.
func (s *Stats) SetSave(score sheet.Stat, dc int) {
	s.Set(sheet.Save, string(score)+"/"+strconv.Itoa(dc))
}

// SetArea gives the field of a shape, by the name that the rules have for it. A cube bursts to half its side.
func (s *Stats) SetArea(shape string, feet int) {
	switch shape {
	case "cone", "line":
		s.SetNumber(sheet.Stat(shape), feet)
	case "sphere", "cylinder", "radius", "circle", "emanation":
		s.SetNumber("burst", feet)
	case "cube", "square":
		s.SetNumber("burst", max(feet/10*5, 5))
	}
}

// Has reports whether any of some fields is set.
func (s *Stats) Has(keys ...sheet.Stat) bool {
	return slices.ContainsFunc(*s, func(p sheet.Pair) bool { return slices.Contains(keys, sheet.Stat(p.Key)) })
}

// Plus writes dice with a number added.
func Plus(dice string, n int) string {
	switch {
	case dice == "":
		return strconv.Itoa(n)
	case n > 0:
		return dice + "+" + strconv.Itoa(n)
	case n < 0:
		return dice + strconv.Itoa(n)
	}
	return dice
}

// SetArmor gives the fields of light, medium or heavy armor, or of a shield.
func (s *Stats) SetArmor(kind string, ac int) {
	if kind == "shield" {
		s.SetNumber("shield-ac", ac)
		s.Set(sheet.Worn, "arm")
	} else {
		s.SetNumber(sheet.Stat(kind+"-armor"), ac)
		s.Set(sheet.Worn, "body")
	}
}

// Times writes so many times as many of one kind of dice. Any other stays as it is.
func Times(dice string, n int) string {
	count, sides, _ := strings.Cut(dice, "d")
	many, err := strconv.Atoi(count)
	if err != nil || sides == "" {
		return dice
	}
	return strconv.Itoa(many*n) + "d" + sides
}
