// Package typed writes the fields of fifth edition sheets and entries as a player would type them, for the readers of other tools' files.
package typed

import (
	"slices"
	"strconv"

	"riposte/rules/sheet"
)

// Stats are fields as they would be typed.
type Stats []sheet.Pair

// Damage is dice of one type.
type Damage struct{ Dice, Type string }

// DamageTypes is the pattern of any type of damage.
const DamageTypes = `acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder`

// MostDamageTypes is how many an entry holds.
const MostDamageTypes = 3

// DamageFields names the fields for the dice and the type of one part of an entry's damage, from 0.
func DamageFields(part int) (dice, kind sheet.Stat) {
	if part == 0 {
		return sheet.Damage, "type"
	}
	number := sheet.Stat(strconv.Itoa(part + 1))
	return sheet.Damage + number, "type" + number
}

// Set gives a field a value. With no text it does nothing.
func (s *Stats) Set(key sheet.Stat, text string) {
	if text != "" {
		*s = append(slices.DeleteFunc(*s, func(p sheet.Pair) bool { return p.Key == string(key) }), sheet.Pair{Key: string(key), Text: text})
	}
}

// SetInt is Set for a number.
func (s *Stats) SetInt(key sheet.Stat, n int) { s.Set(key, strconv.Itoa(n)) }

// SetNonzero is SetInt for a field that is left out when it is 0.
func (s *Stats) SetNonzero(key sheet.Stat, n int) {
	if n != 0 {
		s.SetInt(key, n)
	}
}

// SetFlag is Set for a field that is 1 or left out.
func (s *Stats) SetFlag(key sheet.Stat, on bool) {
	if on {
		s.Set(key, "1")
	}
}

// Take removes a field, and gives its text.
func (s *Stats) Take(key sheet.Stat) (text string) {
	if i := slices.IndexFunc(*s, func(p sheet.Pair) bool { return p.Key == string(key) }); i >= 0 {
		text, *s = (*s)[i].Text, slices.Concat((*s)[:i], (*s)[i+1:])
	}
	return text
}

// Has reports whether any of some fields is set.
func (s Stats) Has(keys ...sheet.Stat) bool {
	return slices.ContainsFunc(s, func(p sheet.Pair) bool { return slices.Contains(keys, sheet.Stat(p.Key)) })
}

// Rolls reports whether there is any damage or healing.
func (s Stats) Rolls() bool { return s.Has(sheet.Damage, sheet.Healing, "temp") }

// SetDamage gives the fields of as many types as an entry holds.
func (s *Stats) SetDamage(parts []Damage) {
	for i, part := range parts[:min(len(parts), MostDamageTypes)] {
		dice, kind := DamageFields(i)
		s.Set(dice, part.Dice)
		s.Set(kind, part.Type)
	}
}

// SetSave gives the field of a save.
func (s *Stats) SetSave(score sheet.Stat, dc int) {
	s.Set(sheet.Save, string(score)+"/"+strconv.Itoa(dc))
}

// SetArea gives the field of a shape, by the name that the rules have for it.
func (s *Stats) SetArea(shape string, feet int) {
	switch shape {
	case "cone", "line":
		s.SetNonzero(sheet.Stat(shape), feet)
	case "sphere", "cylinder", "radius", "circle", "emanation":
		s.SetNonzero(sheet.Burst, feet)
	case "cube", "square":
		s.SetNonzero("cube", feet)
	}
}

// SetArmor gives the fields of light, medium or heavy armor, or of a shield.
func (s *Stats) SetArmor(kind string, ac int) {
	if kind == "shield" {
		s.SetNonzero("shield-ac", ac)
		s.Set(sheet.Worn, "arm")
	} else {
		s.SetNonzero(sheet.Stat(kind+"-armor"), ac)
		s.Set(sheet.Worn, "body")
	}
}
