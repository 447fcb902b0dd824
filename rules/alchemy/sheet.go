package alchemy

import (
	"riposte/rules"
	"riposte/rules/sheet"
)

// Fields of a sheet.
const (
	level      rules.Stat = "level"
	dex        rules.Stat = "dex"
	con        rules.Stat = "con"
	senses     rules.Stat = "senses"
	spirit     rules.Stat = "spirit"
	will       rules.Stat = "will"
	dexDie     rules.Stat = "dex-die"
	spiritDie  rules.Stat = "spirit-die"
	ac         rules.Stat = "ac"
	armor      rules.Stat = "armor"
	durability rules.Stat = "durability"
	boxing     rules.Stat = "boxing"
	alchemy    rules.Stat = "alchemy"
	dodgeFeat  rules.Stat = "dodge-feat"
	move       rules.Stat = "move"
)

// skill is a weapon's field.
const skill rules.Stat = "skill"

const unrolled = "a modifier that no combat rule reads"

var fields = []rules.Field{
	{Name: level, Min: 1, Max: 99, Default: 1, Help: "sets the character dice"},
	{Name: rules.HP, Label: "HP", Kind: rules.Pool, Min: 1, Default: 14, Vital: true, House: true, Help: "health"},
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
		Derive: func(read rules.Reader) rules.Value { return rules.Value{N: 10 + read(dex).N} }},
	{Name: armor, Aliases: []string{"armour"}, Max: rules.MaxNumber, Adjust: unlessBroken, Help: "damage absorbed from each hit; 0 while `durability` is 0"},
	{Name: durability, Kind: rules.Pool, DefaultText: "10 × `armor`", House: true, Help: "what the armor can absorb before it breaks",
		Derive: func(read rules.Reader) rules.Value { return rules.Full(min(10*read(armor).N, rules.MaxNumber)) }},
	{Name: boxing, Help: "the skill of unarmed attacks, in any fighting style (H)"},
	{Name: alchemy, Help: "the skill of alchemy attacks"},
	{Name: dodgeFeat, Max: 1, Help: "1 if the dodge feat is taken"},
	{Name: move, Max: rules.MaxNumber, Default: 6, House: true, Help: "squares in a move"},
}

var entries = []rules.EntrySpec{
	sheet.WeaponSpec(rules.DamageField, rules.Field{Name: skill, Help: "its wielder's skill with it"}, rules.RangeField),
	sheet.PowerSpec(rules.Spell),
	sheet.PowerSpec(rules.Ability),
	sheet.PowerSpec(rules.Item),
	rules.GearSpec,
}

// unlessBroken makes armor useless once it has reached its breaking point.
func unlessBroken(read rules.Reader, bonus rules.Value) rules.Value {
	if read(durability).N == 0 {
		return rules.Value{}
	}
	return bonus
}

// statDice are the dice that a modifier may be a roll of (A).
var statDice = []struct {
	notation string
	most     int
}{{"d2", 2}, {"d4+1", 5}, {"d6+1", 7}, {"d8+2", 10}, {"d10+2", 12}, {"d12+3", 15}}

func statDieField(die, modifier rules.Stat) rules.Field {
	return rules.Field{Name: die, Kind: rules.Dice, Innate: true, House: true,
		Help: "the die behind `" + string(modifier) + "`", DefaultText: "the smallest stat die that reaches it",
		Derive: func(read rules.Reader) rules.Value { return rules.Value{Word: smallestDie(read(modifier).N)} }}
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
