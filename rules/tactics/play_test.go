package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestTheFirstLineThatHoldsAndIsLegal(t *testing.T) {
	const text = "if me below 30%: use Potion; if ally below 50%: cast Mend on ally; attack Orc 2"
	table := band(t).Start("party")
	auto(t, table, "Ilsa", text).Want("says Ilsa attacks Orc 2 with Axe", "says By tactics, line 3: attack Orc 2.", "answered privately")
	auto(t, table.GM(damage("Bram", "25")), "Ilsa", text).Want("says line 3")
	auto(t, table.GM(damage("Bram", "1")), "Ilsa", text).Want("says line 2: if ally below 50%: cast Mend on ally.", "Bram hp 28")
	auto(t, table.GM(damage("Bram", "24")), "Ilsa", text).Want("Bram is not down")
	auto(t, table.GM(damage("Ilsa", "36")), "Ilsa", text).Want("says line 1", "Ilsa hp 21")
	auto(t, table.GM(damage("Orc 2", "200")), "Ilsa", "attack Orc 2; if round 2: wait").Want("says By default tactics.")
}

func TestConditions(t *testing.T) {
	table := onMap(band(t), map[string]string{"Ilsa": "E5", "Bram": "A1", "Orc 1": "F6", "Orc 3": "H5"}).Start("party")
	table.GM(damage("Orc 2", "200")).GM(actions.AddEffect{Target: "Bram", Name: "Cursed"})
	for condition, holds := range map[string]bool{
		"round 1": true, "round 2": false, "round 1 and me below 100%": false,
		"Orc 2 is down": true, "Orc 1 is down": false, "Orc 1 is not down": true, "enemy is down": true, "ally is down": false,
		"Orc 2 below 50%": false, "Orc 2 is not hidden": false,
		"ally is cursed": true, "me is cursed": false, "ally is not cursed": false,
		"enemy within 1": true, "Orc 3 within 2": false, "Orc 3 within 3": true, "ally within 2": false,
		"enemy below 50% and within 1": false, "enemy below 50% and within 3": true,
		"Orc 3 below 40%": false, // it has a third left, but a player reads only bloodied
	} {
		claim := map[bool]string{true: "says line 1", false: "says line 2"}[holds]
		t.Run(condition, func(t *testing.T) { auto(t, table, "Ilsa", "if "+condition+": hide; wait").Want(claim) })
	}
	auto(t, band(t).Start("party"), "Ilsa", "if enemy within 9: flee; keep 3 away; wait").Want("says line 3")
}

func TestFoesAreComparedByWhatFoeHealthShows(t *testing.T) {
	for shown, want := range map[string][2]string{"exact": {"Orc 2", "Orc 1"}, "words": {"Orc 3", "Orc 1"}, "hidden": {"Orc 1", "Orc 1"}} {
		table := band(t).Set("foe-health", shown).Start("party")
		auto(t, table, "Ilsa", "attack weakest").Want("says attacks " + want[0])
		auto(t, table, "Ilsa", "attack strongest").Want("says attacks " + want[1])
	}
	auto(t, band(t).Set("foe-health", "hidden").Start("party"), "Ilsa", "if enemy below 99%: hide; wait").Want("says line 2")
}

func TestTargets(t *testing.T) {
	table := band(t).Start("foes")
	auto(t, table, "Orc 1", "attack attacker; attack nearest").Want("says line 2", "says attacks Ilsa")
	table.Do("Orc 1", "wait").Do("Orc 2", "wait").Do("Orc 3", "attack target:Ilsa", 1)
	auto(t, table, "Ilsa", "attack attacker").Want("says attacks Orc 3")
	auto(t, table, "Ilsa", "if enemy below 50%: attack").Want("says attacks Orc 3")
	table.Fork().Apply("Ilsa", actions.SetTactics{Rules: "attack random", Auto: on}, 2, 1).Want("says attacks Orc 2")
	auto(t, table.Fork().GM(actions.AddEffect{Target: "Orc 1", Name: "hidden"}), "Ilsa", "attack nearest").Want("says attacks Orc 2")
	auto(t, table.Fork().Foe("Weakest", "hp=999"), "Ilsa", "attack weakest").Want("says attacks Weakest")
	auto(t, table.GM(actions.SetStats{Target: "Bram", Stats: "hp=60/70"}), "Ilsa", "cast Mend on weakest").Want("Bram hp 64")
}

func TestTheWeakestInXceptionalHasTheLowestScore(t *testing.T) {
	table := rulestest.New(t, games.Xceptional().System).Foe("Thug", "class=brawler")
	table.Hero("Ann", "rage=3 precognition=3 grace=3 class=brawler").Hero("Bo", "rage=4 precognition=2 grace=4 class=brawler").Start("", 5, 1, 1)
	auto(t, table, "Thug", "attack weakest").Want("says attacks Bo")
}

func TestAWeaponIsTakenUpFirst(t *testing.T) {
	table := auto(t, band(t).Start("party"), "Ilsa", "attack Orc 1 with Bow").Want("says Ilsa takes up Bow", "says line 1")
	apply(t, table, play.NextRound{}).Want("says Ilsa attacks Orc 1 with Bow")
}

func TestOnAMap(t *testing.T) {
	table := onMap(band(t), map[string]string{"Ilsa": "B2", "Bram": "K1", "Orc 1": "D2", "Orc 2": "L6", "Orc 3": "L5"}).Start("party")
	auto(t, table, "Ilsa", "attack nearest").Want("Ilsa at B5", "says line 1") // round the wall
	auto(t, table, "Ilsa", "keep 2 away; wait").Want("says line 2")
	auto(t, table, "Ilsa", "keep 3 away").Want("Ilsa at A2")
	auto(t, table, "Ilsa", "flee").Want("Ilsa at A4")
	auto(t, table, "Ilsa", "move to E6").Want("Ilsa at B5")
}

func TestAFreeStepIsTakenOnceInATurn(t *testing.T) {
	table := rulestest.New(t, xel.Rulebook().System).Foe("Orc", "actions=1").Hero("Ann", "hp=99").Start("", 9, 1)
	auto(t, table, "Orc", "stance defensive; stance none; wait").Want("up Ann", "says takes a defensive stance", "says Orc waits")
	guarded := auto(t, table, "Orc", "stance full-defensive").Want("up Ann", "Orc is full-defensive", "says Orc waits")
	guarded.Do("Ann", "wait").Want("Orc is full-defensive")
}

func TestWhatThePostTellsOfTheGMsLines(t *testing.T) {
	table := band(t)
	table.GM(actions.Add{Sheet: table.Sheet("Shade", ""), Secret: true}).Start("foes")
	auto(t, table, "Orc 3", "if me below 34% and Shade is not down: attack Bram").Want("says line 1: attack Bram.", "omits 34", "omits Shade")
	auto(t, table, "Orc 3", "move toward Shade").Want("says By tactics, line 1.", "omits Shade")
}

func TestAPlayersTacticsNeverMeetASecret(t *testing.T) {
	table := band(t)
	table.GM(actions.Add{Sheet: table.Sheet("Shade", "hp=1/99"), Secret: true}).Set("foe-health", "exact").Start("party")
	auto(t, table, "Ilsa", "if enemy below 5%: hide; attack weakest").Want("says attacks Orc 2")
	auto(t, table, "Ilsa", "none").Want("says attacks Orc 2")
}
