package alchemy_test

import (
	"strconv"
	"testing"

	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestASheetsDefaults(t *testing.T) {
	rulestest.New(t, system).Hero("Hero", "").Want("Hero level 1", "Hero hp 14", "Hero ac 10", "Hero armor 0", "Hero durability 0", "Hero move 6")
}

func TestLevelRunsFrom1To99(t *testing.T) {
	seat(t, "", "").Deny(gm, set("Hero", "level=0"), "from 1 to 99").Deny(gm, set("Hero", "level=100"), "from 1 to 99")
}

func TestACIs10PlusCurrentDexUnlessGiven(t *testing.T) {
	seat(t, "dex=3", "dex=3 ac=15").GM(effect("Hero, Foe", "dex=-2")).Want("Hero ac 11", "Foe ac 15")
}

func TestAStatDieIsTheFirstThatReachesTheModifier(t *testing.T) {
	for modifier, die := range map[int]string{-1: "d2", 2: "d2", 3: "d4+1", 5: "d4+1", 6: "d6+1", 7: "d6+1", 8: "d8+2", 10: "d8+2", 11: "d10+2", 12: "d10+2", 13: "d12+3", 16: "d12+3"} {
		n := strconv.Itoa(modifier)
		seat(t, "dex="+n, "spirit="+n).Want("Hero dex-die "+die, "Foe spirit-die "+die)
	}
}

func TestAStatDieIgnoresEffectsAndGear(t *testing.T) {
	seat(t, "dex=2", "", "gear Boots: dex=+3").GM(effect("Hero", "dex=+4")).Want("Hero dex 9", "Hero dex-die d2")
}

func TestDurabilityIsTenTimesArmorWithWornGear(t *testing.T) {
	seat(t, "armor=1", "armor=2 durability=7", "gear Mail: armor=+2").Want("Hero armor 3", "Hero durability 30", "Foe durability 7")
}

func TestArmorGivenNoDurabilityIsUseless(t *testing.T) {
	seat(t, "armor=3 durability=0", "armor=3 durability=0/9").Want("Hero armor 0", "Foe armor 0")
}

func TestArmorThatArrivesLaterBringsItsDurability(t *testing.T) {
	for _, arrival := range []play.Action{set("Foe", "armor=2"), effect("Foe", "armor=+2")} {
		table := heroUp(t, "", "", sword).GM(arrival).Want("Foe armor 2", "Foe durability 20")
		strike(table, 5).Want("Foe hp 197", "Foe durability 18", "Foe armor 2")
	}
}

func TestCharacterDiceGrowWithLevel(t *testing.T) {
	for level, dice := range map[string][]int{"1": {19}, "9": {19}, "10": {9, 9}, "19": {9, 9}, "20": {9, 11}, "29": {9, 11}, "30": {11, 11}, "99": {11, 11}} {
		total := 0
		for _, face := range dice {
			total += face
		}
		seat(t, "level="+level, "object=1").Start("", dice...).Want("says initiative " + strconv.Itoa(total))
	}
}

func TestFromLevel10EachDieExplodesBeforeTheNextIsRolled(t *testing.T) {
	seat(t, "level=9", "object=1").Start("", 20).Want("says initiative 20")
	seat(t, "level=19", "object=1").Start("", 10, 10, 2, 10, 1).Want("says initiative 33")
	seat(t, "level=20", "object=1").Start("", 10, 3, 12, 10).Want("says initiative 35")
	seat(t, "level=29", "object=1").Start("", 10, 3, 10).Want("says initiative 23")
	seat(t, "level=30", "object=1").Start("", 10, 12, 12, 1).Want("says initiative 35")
}
