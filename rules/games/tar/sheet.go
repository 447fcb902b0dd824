package tar

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Fields of a sheet.
const (
	str       sheet.Stat = "str"
	dex       sheet.Stat = "dex"
	end       sheet.Stat = "end"
	intellect sheet.Stat = "int"
	dc        sheet.Stat = "dc"
	armor     sheet.Stat = "armor"
	attack    sheet.Stat = "attack"
	magic     sheet.Stat = "magic"
	speed     sheet.Stat = "speed"
	detection sheet.Stat = "detection"
)

// Fields of entries.
const (
	bonus      sheet.Stat = "bonus"
	cost       sheet.Stat = "cost"
	restore    sheet.Stat = "restore"
	castTime   sheet.Stat = "time"
	free       sheet.Stat = "free"
	resistible sheet.Stat = "resist"
)

var fields = []sheet.Field{
	{Name: str, Aliases: []string{"strength"}, Default: 10, Help: "added to melee damage"},
	{Name: dex, Aliases: []string{"dexterity"}, Default: 10, Help: "added to attack rolls and ranged damage"},
	{Name: end, Aliases: []string{"endurance"}, Default: 10, Help: "stamina regained by waiting"},
	{Name: intellect, Aliases: []string{"intelligence"}, Default: 10, Help: "added to resistance rolls, and stamina regained by waiting"},
	{Name: sheet.HP, Label: "HP", Kind: sheet.Pool, Min: 1, Default: 50, Vital: true, House: true, Help: "health"},
	{Name: sheet.SP, Label: "SP", Kind: sheet.Pool, Default: 30, House: true, Help: "stamina points"},
	{Name: sheet.Stamina, Kind: sheet.Pool, Optional: true, House: true, Help: "a second pool, which then pays for everything but attacks"},
	{Name: dc, DefaultText: "10 + `dex`", House: true, Help: "Dodge Class",
		Derive: func(read sheet.Reader) sheet.Value { return sheet.Value{N: 10 + read(dex).N} }},
	{Name: armor, Aliases: []string{"armour"}, Help: "comes off all damage but a spell's"},
	{Name: attack, Help: "Attack Bonus, added to weapon damage"},
	{Name: magic, Help: "Magic level, added to resistance rolls"},
	{Name: speed, Max: sheet.MaxNumber, Default: 6, Help: "meters in a move"},
	{Name: detection, Max: sheet.MaxNumber, Default: 8, Help: "meters within which someone it is focused on cannot hide"},
}

// powerFields are TAR's own on spells, abilities and items (H).
var powerFields = []sheet.Field{
	{Name: cost, Max: sheet.MaxNumber, Help: "stamina that it takes"},
	{Name: restore, Kind: sheet.Dice, Optional: true, Help: "stamina that it gives back"},
	{Name: castTime, Max: 100, Help: "rounds of casting"},
	{Name: free, Max: 1, Help: "1 if it is a free action"},
	{Name: resistible, Max: 1, Optional: true, DefaultText: "1", Help: "0 for a spell that cannot be resisted"},
}

var entries = []sheet.EntrySpec{
	sheet.WeaponSpec(
		sheet.DamageField,
		sheet.Field{Name: bonus, Help: "added to its damage"},
		sheet.Field{Name: cost, Max: sheet.MaxNumber, Default: 1, Help: "SP for each attack; any but 1 is (H)"},
		sheet.RangeField),
	sheet.PowerSpec(sheet.Spell, powerFields...),
	sheet.PowerSpec(sheet.Ability, powerFields...),
	sheet.PowerSpec(sheet.Item, powerFields...),
	sheet.GearSpec,
}

// staminaPool is the pool that pays for everything but attacks.
func staminaPool(f *rules.Fight, c *state.Combatant) sheet.Stat {
	if f.Has(c, sheet.Stamina) {
		return sheet.Stamina
	}
	return sheet.SP
}
