package xel

import (
	"riposte/rules"
	"riposte/rules/sheet"
)

// Fields of a sheet.
const (
	actions    rules.Stat = "actions"
	reflex     rules.Stat = "reflex"
	agility    rules.Stat = "agi"
	strength   rules.Stat = "strength"
	strike     rules.Stat = "strike" // a weapon has one too
	dodge      rules.Stat = "dodge"
	parry      rules.Stat = "parry"
	ar         rules.Stat = "ar"
	deflection rules.Stat = "deflection"
	soak       rules.Stat = "soak"
	move       rules.Stat = "move"
	helm       rules.Stat = "helm"
	casting    rules.Stat = "casting"
	resistance rules.Stat = "resistance"
)

// Fields of entries.
const (
	difficulty rules.Stat = "difficulty"
	natural    rules.Stat = "natural"
)

const defaultMove = 6

var fields = []rules.Field{
	{Name: rules.HP, Aliases: []string{"life"}, Label: "HP", Kind: rules.Pool, Min: 1, Default: 30, Vital: true, House: true, Help: "life points"},
	{Name: actions, Min: 1, Max: 10, Default: 2, House: true, Help: "actions in a round, from 1 to 10"},
	{Name: reflex, House: true, Help: "Reflex Adjustment, added to initiative"},
	{Name: agility, Aliases: []string{"agility"}, Default: 10, House: true, Help: "Agility, which breaks ties in the order"},
	{Name: strength, House: true, Help: "bonus to trip, to stay on one's feet and to keep hold of a weapon"},
	{Name: strike, House: true, Help: "bonus to attack rolls"},
	{Name: dodge, House: true, Help: "bonus to dodge rolls"},
	{Name: parry, House: true, Help: "weapon skill bonus, added to parry rolls"},
	{Name: ar, House: true, Help: "AR, added to the number that an attack needs; full plate is 9 (A)"},
	{Name: deflection, House: true, Help: "deflection bonus, added like AR"},
	{Name: soak, Max: rules.MaxNumber, House: true, Help: "comes off damage before life points do (A)"},
	{Name: move, Max: rules.MaxNumber, Default: defaultMove, House: true, Help: "squares in one move action",
		// Leg wounds can outlast the bonus that made room for them.
		Adjust: func(_ rules.Reader, v rules.Value) rules.Value { return rules.Value{N: max(v.N, 0)} }},
	{Name: helm, Max: 1, House: true, Help: "1 if wearing one"},
	{Name: casting, House: true, Later: true, Help: "bonus to casting rolls"},
	{Name: resistance, House: true, Later: true, Help: "bonus to resist a harmful spell"},
}

var entries = []rules.EntrySpec{
	sheet.WeaponSpec([]rules.Field{
		rules.DamageField,
		{Name: difficulty, Default: 10, House: true, Help: "weapon difficulty; an unarmed attack has the default"},
		{Name: strike, Help: "added to the sheet's strike bonus"},
		{Name: natural, Max: 1, House: true, Help: "1 for teeth or claws, which cannot be disarmed"},
		{Name: rules.Range, Kind: rules.Word, Optional: true, Check: checkRanges,
			Help: "`SHORT/MEDIUM/LONG/MAX` in squares, for a ranged weapon; a fifth number stretches the last band (H)"}}...),
	sheet.PowerSpec(rules.Spell, rules.Field{Name: difficulty, Default: 10, House: true, Help: "what its casting roll must reach"}),
	sheet.PowerSpec(rules.Ability),
	sheet.PowerSpec(rules.Item),
	rules.GearSpec,
}
