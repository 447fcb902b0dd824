package sheet

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
)

// A power is a spell, an ability or an item. These fields, and the powers themselves, are a house ruling in every game.
const (
	Targets  Stat = "targets"
	Burst    Stat = "burst"
	Cone     Stat = "cone"
	Line     Stat = "line"
	Save     Stat = "save"
	Half     Stat = "half"
	Effect   Stat = "effect"
	Tick     Stat = "tick"
	Regen    Stat = "regen"
	Skip     Stat = "skip"
	Clears   Stat = "clears"
	Cooldown Stat = "cooldown"
	Summon   Stat = "summon"
)

// Shapes that a game may give its powers.
const (
	Cube Stat = "cube" // its side
	Wall Stat = "wall" // its length

	Width   Stat = "width"   // of a line
	Corners Stat = "corners" // a burst spreads around them
)

// PowerFields are what every game's powers hold.
var PowerFields = shared(
	Field{Name: Damage, Kind: Dice, Help: "its dice, rolled once for all"},
	HealField,
	RangeField,
	Field{Name: Targets, Min: 1, Max: 100, DefaultText: "1", Help: "how many it can land on"},
	Field{Name: Burst, Min: 1, Help: "an area: all within this distance of a square, friends too"},
	Field{Name: Cone, Min: 1, Help: "an area: this long from the user, and as wide as it is long"},
	Field{Name: Line, Min: 1, Help: "an area: this long from the user, and one square wide"},
	Field{Name: Save, Kind: Word, Check: asTyped, Help: "`FIELD/N`: each target rolls that field against N, and success avoids it all"},
	Field{Name: Half, Max: 1, Help: "1 if a successful save takes half the damage"},
	Field{Name: Effect, Kind: Word, Check: checkName, Help: "the name of the effect that lands, or one of the game's conditions"},
	Field{Name: Tick, Kind: Dice, Help: "damage that nothing lessens, as the bearer's first turn of each round comes up"},
	Field{Name: Regen, Kind: Dice, Help: "healing, as the bearer's first turn of each round comes up"},
	Field{Name: Skip, Max: 1, Help: "1 if the bearer loses its turns, and cannot defend"},
	Field{Name: Rounds, Min: 1, Help: "how long its effect or summons lasts; without it, the whole fight"},
	Field{Name: Clears, Kind: Word, Check: checkName, Help: "an effect or condition that it takes off"},
	Field{Name: Summon, Kind: Word, Check: checkName, Help: "a built-in, or a sheet of the user's owner, that joins the user's side"},
	Field{Name: Cooldown, Min: 1, Help: "rounds until it can be used again"},
	Field{Name: Uses, Max: MaxNumber, DefaultText: "no limit, but 1 for an item", Help: UsesField.Help},
	Field{Name: Rest, Kind: Word, Choices: []string{string(ShortRest), string(LongRest)}, Help: "its uses last from fight to fight, and come back with this rest"},
	Field{Name: Spent, Max: MaxNumber, Help: "how many of those are gone"},
)

// asTyped leaves a save to vetPower, which knows the sheet's fields.
func asTyped(text string) (string, error) { return text, nil }

func shared(fields ...Field) []Field {
	for i := range fields {
		fields[i].Optional, fields[i].Shared = true, true
	}
	return fields
}

func powerFields(names ...Stat) []Field {
	return lists.Without(PowerFields, func(f Field) bool { return !slices.Contains(names, f.Name) })
}

// PowerSpec declares a game's spell, ability or item. Its own fields come first, and replace shared ones of their names.
func PowerSpec(kind EntryKind, own ...Field) EntrySpec {
	fields := slices.Clone(PowerFields)
	if kind == Item {
		uses := fieldCalled(fields, string(Uses))
		uses.Optional, uses.Default = false, UsesField.Default
	}
	return specOf(kind, own, fields)
}

// WeaponSpec declares a game's weapon, which may carry a rider.
func WeaponSpec(own ...Field) EntrySpec {
	common := powerFields(Save, Effect, Tick, Skip, Rounds)
	if fieldCalled(own, string(Uses)) != nil {
		common = append(common, powerFields(Rest, Spent)...)
	}
	return specOf(Weapon, own, common)
}

func specOf(kind EntryKind, own, common []Field) EntrySpec {
	common = slices.DeleteFunc(common, func(f Field) bool { return fieldCalled(own, string(f.Name)) != nil })
	return EntrySpec{Kind: kind, Mods: true, Fields: slices.Concat(own, common)}
}

// Powered reports whether the kind was declared by PowerSpec or WeaponSpec.
func (spec EntrySpec) Powered() bool {
	return slices.ContainsFunc(spec.Fields, func(f Field) bool { return f.Shared })
}

// ParseEffect reads what an effect does: modifiers, tick, regen and skip.
func (schema *Schema) ParseEffect(text string) (e Entry, err error) {
	pairs, err := schema.EntryPairs(string(Ability), text)
	if err == nil {
		e.Stats = Stats{}
		err = schema.fill(&e, EntrySpec{Mods: true, Fields: powerFields(Tick, Regen, Skip)}, pairs, nil)
	}
	return e, err
}

// Area gives an entry's shape and size, or "" if it is no area.
func (e *Entry) Area() (shape Stat, size int) {
	if e.indexed() {
		return e.Index.shape, e.Index.size
	}
	for _, shape := range [...]Stat{Burst, Cone, Line} {
		if size := e.Int(shape); size > 0 {
			return shape, size
		}
	}
	switch side := e.Int(Cube); { // it is aimed as the shape that it is most like
	case e.Has(Wall):
		return Burst, max(e.Int(Wall)/2, 1)
	case side > 0 && e.Has(Range):
		return Burst, max(side/2, 1)
	case side > 0:
		return Cone, side
	}
	return "", 0
}

// IsArea reports whether an entry is a burst, a cone or a line.
func (e *Entry) IsArea() bool {
	shape, _ := e.Area()
	return shape != ""
}

// Save gives the field that targets roll and the number that they need, or "" if there is no save.
func (e *Entry) Save() (field Stat, against int) {
	name, number, _ := strings.Cut(e.Word(Save), "/")
	if name != "" {
		against, _ = strconv.Atoi(number) // checked when it was written
	}
	return Stat(name), against
}

// LeavesEffect reports whether an entry gives an effect to those on whom it lands.
func (e *Entry) LeavesEffect() bool {
	return len(e.Mods) > 0 || e.Is(Bestows) || e.hasEffectField() || !e.Is(Scripted) && e.Has(Rounds) && !e.Has(Summon)
}

func (e *Entry) hasEffectField() bool {
	if e.indexed() {
		return e.Index.leaves
	}
	return e.Has(Effect) || e.Has(Tick) || e.Has(Regen) || e.Int(Skip) == 1
}

// EffectName is what an entry's effect is called.
func (e *Entry) EffectName() string {
	if e.Has(Effect) {
		return e.Word(Effect)
	}
	return e.Name
}

// OnlySummons reports whether a power calls someone in, and lands on nobody.
func (e *Entry) OnlySummons() bool {
	return (e.Has(Summon) || e.Is(Summons) && e.Is(OnSelf)) && !e.Damaging() && !e.Healing() && !e.Has(Clears) && !e.LeavesEffect()
}

// Harmful reports whether a power wounds, stuns, is saved against, or does nothing but lower stats.
func (e *Entry) Harmful() bool {
	if e.Is(Harms | Aids) {
		return e.Is(Harms) || !e.Is(Scripted) && e.Has(Damage)
	}
	return e.hasHarmfulField() || e.modifies(-1) && !e.Helpful()
}

func (e *Entry) hasHarmfulField() bool {
	if e.indexed() {
		return e.Index.harms
	}
	return e.Has(Damage) || e.Has(Tick) || e.Has(Save) || e.Int(Skip) == 1
}

// Helpful reports whether a power heals, cures, or raises a stat.
func (e *Entry) Helpful() bool {
	return e.Is(Aids) || e.hasHelpfulField() || e.modifies(+1)
}

func (e *Entry) hasHelpfulField() bool {
	if e.indexed() {
		return e.Index.helps
	}
	return e.Has(Healing) || e.Has(Regen) || e.Has(Clears)
}

func (e *Entry) modifies(sign int) bool {
	if len(e.Mods) == 0 { // even an empty map is slow to go over
		return false
	}
	for _, by := range e.Mods {
		if by*sign > 0 {
			return true
		}
	}
	return false
}
