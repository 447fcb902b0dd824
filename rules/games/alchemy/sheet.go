package alchemy

import "riposte/rules/sheet"

// Fields of a sheet.
const (
	level      sheet.Stat = "level"
	dex        sheet.Stat = "dex"
	con        sheet.Stat = "con"
	senses     sheet.Stat = "senses"
	spirit     sheet.Stat = "spirit"
	will       sheet.Stat = "will"
	dexDie     sheet.Stat = "dex-die"
	spiritDie  sheet.Stat = "spirit-die"
	ac         sheet.Stat = "ac"
	armor      sheet.Stat = "armor"
	durability sheet.Stat = "durability"
	boxing     sheet.Stat = "boxing"
	alchemy    sheet.Stat = "alchemy"
	dodgeFeat  sheet.Stat = "dodge-feat"
	move       sheet.Stat = "move"
)

// skill is a weapon's field.
const skill sheet.Stat = "skill"

const unrolled = "a modifier that no combat rule reads"

var fields = []sheet.Field{
	{Name: level, Min: 1, Max: 99, Default: 1, Help: "sets the character dice"},
	{Name: sheet.HP, Label: "HP", Kind: sheet.Pool, Min: 1, Default: 14, Vital: true, House: true, Help: "health"},
	{Name: "str", Aliases: []string{"strength"}, Help: unrolled},
	{Name: dex, Aliases: []string{"dexterity"}, Help: "added to weapon attacks and dodges, and to initiative if above `senses`"},
	{Name: con, Aliases: []string{"constitution"}, Help: "raises the bar for massive damage, and is added to its check"},
	{Name: "int", Aliases: []string{"intelligence"}, Help: unrolled},
	{Name: "cha", Aliases: []string{"charisma"}, Help: unrolled},
	{Name: senses, Help: "added to initiative, unless `dex` is higher"},
	{Name: spirit, Help: "added to alchemy attacks"},
	{Name: will, Optional: true, Help: "added to the massive damage check, if above `con`"},
	statDieField(dexDie, dex),
	statDieField(spiritDie, spirit),
	{Name: ac, DefaultText: "10 + `dex`", House: true, Help: "what an attack must beat",
		Derive: func(read sheet.Reader) sheet.Value { return sheet.Value{N: 10 + read(dex).N} }},
	{Name: armor, Aliases: []string{"armour"}, Max: sheet.MaxNumber, Adjust: unlessBroken, Help: "damage absorbed from each hit; 0 while `durability` is 0"},
	{Name: durability, Kind: sheet.Pool, DefaultText: "10 × `armor`", House: true, Help: "what the armor can absorb before it breaks",
		Derive: func(read sheet.Reader) sheet.Value { return sheet.Full(min(10*read(armor).N, sheet.MaxNumber)) }},
	{Name: boxing, Help: "the skill of unarmed attacks, in any fighting style (H)"},
	{Name: alchemy, Help: "the skill of alchemy attacks"},
	{Name: dodgeFeat, Max: 1, Help: "1 if the dodge feat is taken"},
	{Name: move, Max: sheet.MaxNumber, Default: 6, House: true, Help: "squares in a move"},
}

var entries = []sheet.EntrySpec{
	sheet.WeaponSpec(sheet.DamageField, sheet.Field{Name: skill, Help: "its wielder's skill with it"}, sheet.RangeField),
	sheet.PowerSpec(sheet.Spell),
	sheet.PowerSpec(sheet.Ability),
	sheet.PowerSpec(sheet.Item),
	sheet.GearSpec,
}

// unlessBroken makes armor useless once it has reached its breaking point.
func unlessBroken(read sheet.Reader, bonus sheet.Value) sheet.Value {
	if read(durability).N == 0 {
		return sheet.Value{}
	}
	return bonus
}

// statDice are the dice that a modifier may be a roll of (A).
var statDice = []struct {
	notation string
	most     int
}{{"d2", 2}, {"d4+1", 5}, {"d6+1", 7}, {"d8+2", 10}, {"d10+2", 12}, {"d12+3", 15}}

func statDieField(die, modifier sheet.Stat) sheet.Field {
	return sheet.Field{Name: die, Kind: sheet.Dice, Innate: true, House: true,
		Help: "the die behind `" + string(modifier) + "`", DefaultText: "the smallest stat die that reaches it",
		Derive: func(read sheet.Reader) sheet.Value { return sheet.Value{Word: smallestDie(read(modifier).N)} }}
}

// smallestDie is the first stat die that could have rolled a modifier, else the last (H).
func smallestDie(modifier int) string {
	for _, die := range statDice {
		if die.most >= modifier {
			return die.notation
		}
	}
	return statDice[len(statDice)-1].notation
}
