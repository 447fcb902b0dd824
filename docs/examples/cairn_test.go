package examples_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

const spear = "weapon Spear: damage=d8"

// cairn has two heroes, who have passed their first saves, against an Orc.
func cairn(t *testing.T, orc string, entries ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, load(t, "cairn")).Hero("Aria", "hp=4", spear, "spell Ember: damage=1").Hero("Bram", "", spear)
	return table.Foe("Orc", orc, append(entries, spear)...).Start("", 1, 1)
}

func TestCairnHeroesGoFirstOnADexSave(t *testing.T) {
	table := rulestest.New(t, load(t, "cairn")).Foe("Orc", "").Hero("Aria", "").Hero("Bram", "dex=25").Hero("Cy", "")
	table.Start("", 10, 20, 11).Want("up Aria").Do("Aria", "move distance:40").Do("Aria", "wait").Want("up Orc").Do("Orc", "wait").Want("up Aria, Bram, Cy")
}

func TestCairnAttacksAlwaysHit(t *testing.T) {
	table := cairn(t, "hp=20 armor=1")
	table.Fork().Do("Aria", "attack target:Orc", 8).Want("Orc hp 13")
	table.Fork().Do("Aria", "attack target:Orc edge:impaired", 4).Want("says d4")
	table.Fork().Do("Aria", "attack target:Orc with:unarmed", 4).Want("says d4")
	table.Do("Aria", "attack target:Orc edge:enhanced", 12).Want("Orc hp 9")
}

func TestCairnKeepsTheHighestOfSeveralAttackers(t *testing.T) {
	table := cairn(t, "hp=20 armor=1").Do("Aria", "attack target:Orc", 5).Want("Orc hp 16")
	table.Fork().Do("Bram", "attack target:Orc", 4).Want("Orc hp 16")
	table.Do("Bram", "attack target:Orc", 8).Want("Orc hp 13")
}

func TestCairnDetachments(t *testing.T) {
	table := cairn(t, "hp=20 detachment=1").Do("Aria", "attack target:Orc", 4).Want("says d4").Refuse("Bram", "attack target:Orc,Aria", "Only a blast")
	table.Do("Bram", "wait").Do("Orc", "attack target:party", 1, 2).Want("says d12", "Aria hp 3", "Bram hp 2")
}

func TestCairnCriticalDamage(t *testing.T) {
	table := cairn(t, "hp=2", "ability Devour")
	table.Fork().Do("Aria", "attack target:Orc", 5, 8).Want("Orc str 7", "Orc is dead")
	table.GM(damage("Orc", "1", "")).Do("Aria", "wait").Do("Bram", "wait")
	table.Fork().Do("Orc", "attack target:Aria", 4).Want("Aria hp 0", "Aria is not down", "says scar 4: a broken limb")
	table.Fork().Do("Orc", "attack target:Aria", 7, 7).Want("Aria str 7", "Aria is not down", "omits scar")
	table.Do("Orc", "attack target:Aria", 7, 8, 1).Want("Aria is down", "Aria is dying", "Orc hp 2")
}

func TestCairnAttributesAtZero(t *testing.T) {
	cairn(t, "").GM(damage("Aria", "10", "str")).Want("Aria is dead").GM(damage("Bram", "10", "dex")).Want("Bram is down", "Bram is paralysed")
	cairn(t, "").GM(damage("Aria", "10", "wil")).Want("Aria is delirious")
}

func TestCairnMorale(t *testing.T) {
	cairn(t, "hp=2").Do("Aria", "attack target:Orc", 2, 11).Want("says Orc flees.", "Orc is down")
	table := rulestest.New(t, load(t, "cairn")).Hero("Aria", "")
	for _, name := range []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"} {
		table.Foe(name, "")
	}
	table.Start("", 1).GM(damage("Ann", "10", "str"), 1, 1, 1, 1, 11).Want("Fay is fled", "Eve is not fled")
	table.GM(damage("Bob", "10", "str")).GM(damage("Cat", "10", "str"), 1, 11).Want("Eve is fled")
}

func TestCairnMoraleTellsNothingOfASecretAlly(t *testing.T) {
	table := cairn(t, "hp=2")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", ""), Secret: true})
	table.Fork().GM(damage("Spy", "10", "str")).Want("omits morale")
	table.Do("Aria", "attack target:Orc", 2, 11).Want("says Orc flees.")
}

func TestCairnRetreatAndFatigue(t *testing.T) {
	cairn(t, "").Do("Aria", "cast spell:Ember target:Orc").Want("Aria fatigue 1").Do("Bram", "retreat", 10).Want("Bram is fled")
}
