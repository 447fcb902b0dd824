package fifth

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The six scores.
const (
	strength     sheet.Stat = "str"
	dexterity    sheet.Stat = "dex"
	constitution sheet.Stat = "con"
	intelligence sheet.Stat = "int"
	wisdom       sheet.Stat = "wis"
	charisma     sheet.Stat = "cha"
)

// The other fields of a sheet.
const (
	temporary   sheet.Stat = "temp"
	ac          sheet.Stat = "ac"
	speed       sheet.Stat = "speed"
	fly         sheet.Stat = "fly"
	swim        sheet.Stat = "swim"
	initiative  sheet.Stat = "initiative"
	proficiency sheet.Stat = "proficiency"
	attacks     sheet.Stat = "attacks"
	multiattack sheet.Stat = "multiattack"
	sneak       sheet.Stat = "sneak"
	toHit       sheet.Stat = "to-hit"
	allSaves    sheet.Stat = "saves"
	resistant   sheet.Stat = "resistant"
	immune      sheet.Stat = "immune"
	vulnerable  sheet.Stat = "vulnerable"
	traits      sheet.Stat = "traits"
	exhaustion  sheet.Stat = "exhaustion"
)

// A trait is a feature that a sheet has or lacks.
type trait string

const (
	cunningAction   trait = "cunning-action"
	magicResistance trait = "magic-resistance"
	packTactics     trait = "pack-tactics"
)

const (
	feetInSquare = 5
	maxFeet      = 10_000
	maxLevel     = 9
)

var scores = []struct {
	stat, save sheet.Stat
	name, help string
}{
	{strength, "str-save", "Strength", "Strength, typed whole, as all six are"},
	{dexterity, "dex-save", "Dexterity", "Dexterity"},
	{constitution, "con-save", "Constitution", "Constitution"},
	{intelligence, "int-save", "Intelligence", "Intelligence"},
	{wisdom, "wis-save", "Wisdom", "Wisdom"},
	{charisma, "cha-save", "Charisma", "Charisma"},
}

// slots names the pool of each level of spell. Cantrips have none.
var slots = [maxLevel + 1]sheet.Stat{"", "slots1", "slots2", "slots3", "slots4", "slots5", "slots6", "slots7", "slots8", "slots9"}

var fields = slices.Concat(scoreFields(), []sheet.Field{
	{Name: sheet.HP, Label: "HP", Kind: sheet.Pool, Min: 1, Default: 10, Vital: true, House: true, Help: "hit points"},
	{Name: temporary, Aliases: []string{"thp", "temp-hp", "temphp", "temporary"}, Max: sheet.MaxNumber, Optional: true, Fixed: true,
		Help: "temporary hit points; a sheet's are what it starts each fight with (H)"},
	{Name: ac, DefaultText: "10 + Dexterity modifier", Help: "Armor Class", Derive: fromScore(dexterity, 10)},
	{Name: speed, Aliases: []string{"walk"}, Max: maxFeet, Default: 30, Help: "feet of movement in a turn"},
	{Name: fly, Max: maxFeet, Optional: true, Help: "a flying speed, used if it is the faster; height is not kept (H)"},
	{Name: swim, Max: maxFeet, Optional: true, Help: "a swimming speed, used by what cannot walk (H)"},
	{Name: initiative, Aliases: []string{"init"}, DefaultText: "Dexterity modifier", Help: "added to the initiative roll", Derive: fromScore(dexterity, 0)},
	{Name: proficiency, Aliases: []string{"prof"}, Default: 2, Help: "added to unarmed strikes; a weapon's `attack` has it in already"},
}, saveFields(), []sheet.Field{
	{Name: allSaves, Optional: true, Help: "added to every saving throw, as by a blessing"},
	{Name: toHit, Optional: true, Help: "added to every attack roll"},
	{Name: attacks, Min: 1, Max: maxAttacks, Optional: true, DefaultText: "1", Help: "attacks in one action, with any weapons"},
	{Name: multiattack, Kind: sheet.Word, Check: checkMultiattack, Optional: true, Help: "a monster's attacks in one action: `\"Bite + 2 Claw/Tail or 2 Longbow\"`"},
	{Name: sneak, Aliases: []string{"sneak-attack"}, Kind: sheet.Dice, Optional: true, Help: "Sneak Attack dice"},
	{Name: resistant, Aliases: []string{"resistance", "resistances", "resist"}, Kind: sheet.Word, Check: listOf("damage type", guards), Optional: true,
		Help: "damage types that are halved: `fire,cold`. `nonmagical` is bludgeoning, piercing and slashing from plain weapons"},
	{Name: immune, Aliases: []string{"immunity", "immunities"}, Kind: sheet.Word, Check: listOf("damage type or condition", slices.Concat(guards, lists.Words(conditions))),
		Optional: true, Help: "damage types and conditions that do nothing"},
	{Name: vulnerable, Aliases: []string{"vulnerability", "vulnerabilities"}, Kind: sheet.Word, Check: listOf("damage type", guards), Optional: true,
		Help: "damage types that are doubled"},
	{Name: traits, Aliases: []string{"trait"}, Kind: sheet.Word, Check: listOf("trait", []trait{cunningAction, magicResistance, packTactics}), Optional: true,
		Help: "any of `cunning-action`, `magic-resistance` and `pack-tactics`"},
	{Name: exhaustion, Max: 6, Optional: true, Help: "levels of exhaustion"},
}, slotFields())

func scoreFields() (all []sheet.Field) {
	for _, score := range scores {
		all = append(all, sheet.Field{Name: score.stat, Aliases: []string{strings.ToLower(score.name)}, Min: 1, Max: 30, Default: 10, Help: score.help})
	}
	return all
}

func saveFields() (all []sheet.Field) {
	for _, score := range scores {
		short := string(score.stat)
		all = append(all, sheet.Field{Name: score.save, Aliases: []string{"save-" + short, short + "save"},
			DefaultText: "its modifier", Help: "the whole bonus to `" + short + "` saves", Derive: fromScore(score.stat, 0)})
	}
	return all
}

func slotFields() (all []sheet.Field) {
	for level := 1; level <= maxLevel; level++ {
		n := strconv.Itoa(level)
		all = append(all, sheet.Field{Name: slots[level], Aliases: []string{"slot" + n}, Label: "L" + n + " slots", Kind: sheet.Pool, Max: 99, Optional: true, Help: "spell slots of level " + n})
	}
	return all
}

// modifier is half of what a score has over 10, rounded down.
func modifier(score int) int { return score/2 - 5 }

func fromScore(score sheet.Stat, plus int) func(sheet.Reader) sheet.Value {
	return func(read sheet.Reader) sheet.Value { return sheet.Value{N: plus + modifier(read(score).N)} }
}

func has(c *state.Combatant, t trait) bool { return listsWord(c, traits, t) }
