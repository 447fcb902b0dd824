package xel

import "riposte/rules/sheet"

// Fields of a sheet.
const (
	actions    sheet.Stat = "actions"
	reflex     sheet.Stat = "reflex"
	agility    sheet.Stat = "agi"
	strength   sheet.Stat = "strength"
	strike     sheet.Stat = "strike" // a weapon has one too
	dodge      sheet.Stat = "dodge"
	parry      sheet.Stat = "parry"
	ar         sheet.Stat = "ar"
	deflection sheet.Stat = "deflection"
	soak       sheet.Stat = "soak"
	move       sheet.Stat = "move"
	helm       sheet.Stat = "helm"
	casting    sheet.Stat = "casting"
	resistance sheet.Stat = "resistance"
)

// Fields of entries.
const (
	difficulty sheet.Stat = "difficulty"
	natural    sheet.Stat = "natural"
)

const defaultMove = 6

var fields = []sheet.Field{
	{Name: sheet.HP, Aliases: []string{"life"}, Label: "HP", Kind: sheet.Pool, Min: 1, Default: 30, Vital: true, House: true, Help: "life points"},
	{Name: actions, Min: 1, Max: 10, Default: 2, House: true, Help: "actions in a round, from 1 to 10"},
	{Name: reflex, House: true, Help: "Reflex Adjustment, added to initiative"},
	{Name: agility, Aliases: []string{"agility"}, Default: 10, House: true, Help: "Agility, which breaks ties in the order"},
	{Name: strength, House: true, Help: "bonus to trip, to stay on one's feet and to keep hold of a weapon"},
	{Name: strike, House: true, Help: "bonus to attack rolls"},
	{Name: dodge, House: true, Help: "bonus to dodge rolls"},
	{Name: parry, House: true, Help: "weapon skill bonus, added to parry rolls"},
	{Name: ar, House: true, Help: "AR, added to the number that an attack needs; full plate is 9 (A)"},
	{Name: deflection, House: true, Help: "deflection bonus, added like AR"},
	{Name: soak, Max: sheet.MaxNumber, House: true, Help: "comes off damage before life points do (A)"},
	{Name: move, Max: sheet.MaxNumber, Default: defaultMove, House: true, Help: "squares in one move action",
		// Leg wounds can outlast the bonus that made room for them.
		Adjust: func(_ sheet.Reader, v sheet.Value) sheet.Value { return sheet.Value{N: max(v.N, 0)} }},
	{Name: helm, Max: 1, House: true, Help: "1 if wearing one"},
	{Name: casting, House: true, Later: true, Help: "bonus to casting rolls"},
	{Name: resistance, House: true, Later: true, Help: "bonus to resist a harmful spell"},
}

var entries = []sheet.EntrySpec{
	sheet.WeaponSpec([]sheet.Field{
		sheet.DamageField,
		{Name: difficulty, Default: 10, House: true, Help: "weapon difficulty; an unarmed attack has the default"},
		{Name: strike, Help: "added to the sheet's strike bonus"},
		{Name: natural, Max: 1, House: true, Help: "1 for teeth or claws, which cannot be disarmed"},
		{Name: sheet.Range, Kind: sheet.Word, Optional: true, Check: checkRanges,
			Help: "`SHORT/MEDIUM/LONG/MAX` in squares, for a ranged weapon; a fifth number stretches the last band (H)"}}...),
	sheet.PowerSpec(sheet.Spell, sheet.Field{Name: difficulty, Default: 10, House: true, Help: "what its casting roll must reach"}),
	sheet.PowerSpec(sheet.Ability),
	sheet.PowerSpec(sheet.Item),
	sheet.GearSpec,
}
