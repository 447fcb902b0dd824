package tar

import (
	"riposte/rules"
	"riposte/rules/sheet"
)

// Fields of a sheet.
const (
	str       rules.Stat = "str"
	dex       rules.Stat = "dex"
	end       rules.Stat = "end"
	intellect rules.Stat = "int"
	dc        rules.Stat = "dc"
	armor     rules.Stat = "armor"
	attack    rules.Stat = "attack"
	magic     rules.Stat = "magic"
	speed     rules.Stat = "speed"
	detection rules.Stat = "detection"
)

// Fields of entries.
const (
	bonus      rules.Stat = "bonus"
	cost       rules.Stat = "cost"
	restore    rules.Stat = "restore"
	castTime   rules.Stat = "time"
	free       rules.Stat = "free"
	resistible rules.Stat = "resist"
)

var fields = []rules.Field{
	{Name: str, Aliases: []string{"strength"}, Default: 10, Help: "added to melee damage"},
	{Name: dex, Aliases: []string{"dexterity"}, Default: 10, Help: "added to attack rolls and ranged damage"},
	{Name: end, Aliases: []string{"endurance"}, Default: 10, Help: "stamina regained by waiting"},
	{Name: intellect, Aliases: []string{"intelligence"}, Default: 10, Help: "added to resistance rolls, and stamina regained by waiting"},
	{Name: rules.HP, Label: "HP", Kind: rules.Pool, Min: 1, Default: 50, Vital: true, House: true, Help: "health"},
	{Name: rules.SP, Label: "SP", Kind: rules.Pool, Default: 30, House: true, Help: "stamina points"},
	{Name: rules.Stamina, Kind: rules.Pool, Optional: true, House: true, Help: "a second pool, which then pays for everything but attacks"},
	{Name: dc, DefaultText: "10 + `dex`", House: true, Help: "Dodge Class",
		Derive: func(read rules.Reader) rules.Value { return rules.Value{N: 10 + read(dex).N} }},
	{Name: armor, Aliases: []string{"armour"}, Help: "comes off all damage but a spell's"},
	{Name: attack, Help: "Attack Bonus, added to weapon damage"},
	{Name: magic, Help: "Magic level, added to resistance rolls"},
	{Name: speed, Max: rules.MaxNumber, Default: 6, Help: "meters in a move"},
	{Name: detection, Max: rules.MaxNumber, Default: 8, Help: "meters within which someone it is focused on cannot hide"},
}

// powerFields are TAR's own on spells, abilities and items (H).
var powerFields = []rules.Field{
	{Name: cost, Max: rules.MaxNumber, Help: "stamina that it takes"},
	{Name: restore, Kind: rules.Dice, Optional: true, Help: "stamina that it gives back"},
	{Name: castTime, Max: 100, Help: "rounds of casting"},
	{Name: free, Max: 1, Help: "1 if it is a free action"},
	{Name: resistible, Max: 1, Optional: true, DefaultText: "1", Help: "0 for a spell that cannot be resisted"},
}

var entries = []rules.EntrySpec{
	sheet.WeaponSpec(
		rules.DamageField,
		rules.Field{Name: bonus, Help: "added to its damage"},
		rules.Field{Name: cost, Max: rules.MaxNumber, Default: 1, Help: "SP for each attack; any but 1 is (H)"},
		rules.RangeField),
	sheet.PowerSpec(rules.Spell, powerFields...),
	sheet.PowerSpec(rules.Ability, powerFields...),
	sheet.PowerSpec(rules.Item, powerFields...),
	rules.GearSpec,
}

// staminaPool is the pool that pays for everything but attacks.
func staminaPool(f *rules.Fight, c *rules.Combatant) rules.Stat {
	if f.Has(c, rules.Stamina) {
		return rules.Stamina
	}
	return rules.SP
}
