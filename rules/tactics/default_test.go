package tactics_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestTheDefaultHealsAndCasts(t *testing.T) {
	table := band(t).Start("party")
	auto(t, table.GM(damage("Bram", "30")), "Ilsa", "").Want("says attacks")
	auto(t, table.GM(damage("Bram", "20")), "Ilsa", "").Want("Bram hp 7")

	table = rulestest.New(t, games.TAR().System).Foe("Orc", "hp=99 dc=1")
	table.Hero("Mia", "str=0", "weapon Staff: damage=1", "spell Spark: damage=9 cost=1", "ability Aim: free=1 dex=+2 rounds=1").Start("party")
	auto(t, table, "Mia", "").Want("says Mia uses Aim", "says Mia casts Spark on Orc", "up Orc")
}

func TestTheDefaultWaitsForStamina(t *testing.T) {
	table := rulestest.New(t, games.TAR().System).Foe("Ogre", "sp=1/12", "weapon Club: damage=2d6 cost=2").Hero("Ann", "").Start("foes")
	auto(t, table, "Ogre", "").Want("says Ogre waits", "Ogre sp 12")
}

func TestTheDefaultDoesNotDitherBetweenWeapons(t *testing.T) {
	table := onMap(band(t), map[string]string{"Ilsa": "E6", "Bram": "A1", "Orc 1": "H6", "Orc 2": "L1", "Orc 3": "L2"}).Start("party")
	table.GM(damage("Orc 1", "310"))
	auto(t, table, "Ilsa", "").Want("Ilsa at G6") // one move brings her axe to bear
	table = auto(t, table.GM(actions.PlaceAt{Target: "Orc 1", At: "L6"}), "Ilsa", "").Want("says takes up Bow")
	apply(t, table, play.NextRound{}).Want("says with Bow")
	apply(t, table.GM(actions.PlaceAt{Target: "Orc 1", At: "F6"}), play.NextRound{}).Want("says takes up Axe")
	for range 3 {
		apply(t, table, play.NextRound{}).Want("says attacks Orc 1 with Axe")
	}
}

func TestTheDefaultInXel(t *testing.T) {
	table := rulestest.New(t, xel.Rulebook().System).Foe("Orc", "actions=2", "weapon Axe: damage=1d6").Hero("Ann", "hp=99").Order("Ann", state.Take).Start("", 10, 1)
	if text := auto(t, table, "Orc", "").Text(); strings.Count(text, "full attack") != 2 {
		t.Errorf("it does not make a full attack in both slots:\n%s", text)
	}
	for condition, want := range map[string]string{"prone": "stands up", "disarmed": "Axe", "full-defensive": "takes no stance"} {
		auto(t, table.Fork().GM(actions.AddEffect{Target: "Orc", Name: condition}), "Orc", "").Want("says "+want, "says Orc attacks Ann with Axe")
	}
}

func TestTheDefaultInXceptionalMovesToUseItsBestStyle(t *testing.T) {
	table := rulestest.New(t, games.Xceptional().System).Hero("Ann", "class=brawler")
	table.Foe("Thug", "class=brawler advances=6").Foe("Gunman", "class=shooter advances=6")
	onMap(table, map[string]string{"Ann": "H3", "Thug": "L3", "Gunman": "G3"}).Start("", 1, 5, 4).Order("Ann", state.Take)
	auto(t, table, "foes", "").Want("Thug at I3", "says Thug attacks Ann with Strike", "says Gunman moves", "says Gunman attacks Ann with Aim", "up Ann")
}

func TestTheDefaultWeighsASlowSpellByTheRoundsThatItTakes(t *testing.T) {
	mage := func(storm string) *rulestest.Table {
		return rulestest.New(t, games.TAR().System).Foe("Orc", "hp=99").Foe("Imp", "hp=99").
			Hero("Mia", "", "spell Spark: damage=20 resist=0", "spell Storm: targets=2 resist=0 "+storm).Start("party")
	}
	auto(t, mage("damage=30 time=1"), "Mia", "").Want("Mia is casting")
	auto(t, mage("damage=30 time=3"), "Mia", "").Want("says Mia casts Spark")
}
