package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/games/fifth/respell"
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

// The other fields that Go reads.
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
	resistant   sheet.Stat = "resistant"
	immune      sheet.Stat = "immune"
	vulnerable  sheet.Stat = "vulnerable"
	traits      sheet.Stat = "traits"
	exhaustion  sheet.Stat = "exhaustion"
	class       sheet.Stat = "class"
	shieldAC    sheet.Stat = "shield-ac"
)

// A trait is a feature that a sheet has or lacks.
type trait string

const (
	cunningAction   trait = "cunning-action"
	magicResistance trait = "magic-resistance"
	packTactics     trait = "pack-tactics"
	metalArmor      trait = "metal-armor"
	organic         trait = "organic"
)

const (
	feetInSquare = 5
	maxLevel     = 9
)

var scores = []struct{ stat, save sheet.Stat }{
	{strength, "str-save"}, {dexterity, "dex-save"}, {constitution, "con-save"},
	{intelligence, "int-save"}, {wisdom, "wis-save"}, {charisma, "cha-save"},
}

// slots names the pool of each level of spell. Cantrips have none.
var slots = [maxLevel + 1]sheet.Stat{"", "slots1", "slots2", "slots3", "slots4", "slots5", "slots6", "slots7", "slots8", "slots9"}

// declareSheet gives the file's fields the readers that it cannot name.
func declareSheet(sys *rules.System) {
	sys.Span, sys.WeaponChoices = span, weaponChoices
	declareReady(sys)
	guards := guardsOf(sys)
	setChecks(sys.Fields, map[sheet.Stat]check{
		multiattack: checkMultiattack,
		resistant:   listOf("damage type", guards),
		vulnerable:  listOf("damage type", guards),
		immune:      listOf("damage type or condition", slices.Concat(guards, lists.Words(sys.Conditions))),
		proficient:  listOf("kind of weapon or armor", proficiencies),
		expertise:   checkExpertise,
		traits:      listOf("trait", []trait{cunningAction, magicResistance, packTactics, metalArmor, organic}),
	})
	for i := range sys.Entries {
		spec := &sys.Entries[i]
		spec.Vet, spec.Respell = vetEntry, respell.Power
		if spec.Kind == sheet.Weapon {
			spec.Respell = respell.Weapon
		}
		setChecks(spec.Fields, map[sheet.Stat]check{charge: checkCharge, properties: listOf("weapon property", weaponProperties), note: checkNote, sheet.Save: asTyped})
	}
}

// A check gives a word's proper spelling, or refuses it.
type check = func(typed string) (string, error)

func setChecks(fields []sheet.Field, checks map[sheet.Stat]check) {
	for i := range fields {
		if f := &fields[i]; checks[f.Name] != nil && f.Kind == sheet.Word && !f.Shared {
			f.Check = checks[f.Name]
		}
	}
}

// guardsOf lists what one can be resistant, immune or vulnerable to.
func guardsOf(sys *rules.System) (guards []string) {
	for _, spec := range sys.Entries {
		for _, f := range spec.Fields {
			if spec.Kind == sheet.Weapon && f.Name == damageType {
				guards = f.Choices
			}
		}
	}
	return lists.With(guards, "all", "nonmagical", "nonmagical-bludgeoning", "nonmagical-piercing", "nonmagical-slashing")
}

// modifier is half of what a score has over 10, rounded down.
func modifier(score int) int { return score/2 - 5 }

func has(c *state.Combatant, t trait) bool { return listsWord(c, traits, t) }

// numbersRead are those that a file which extends the game cannot remove.
func numbersRead() []sheet.Stat {
	read := slices.Concat([]sheet.Stat{sheet.HP, ac, speed, fly, swim, initiative, proficiency, attacks, exhaustion,
		shieldAC, darkvision, blindsight, truesight, tremorsense}, slots[1:])
	for _, score := range scores {
		read = append(read, score.stat)
	}
	return read
}
