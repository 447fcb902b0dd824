package tar_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

const watchAria = "focus target:Orc on:Aria"

// hiding is a brawl in which Aria has hidden, and Bram is up.
func hiding(t *testing.T) *rulestest.Table { return brawl(t).Do("Aria", "hide") }

func TestOneMustBeOutsideTheDetectionOfAFocusedCreatureToHide(t *testing.T) {
	mapped(t, "I1").GM(set("Orc", "detection=7")).Do("", watchAria).Refuse("Aria", "hide", "detects within 8").
		GM(place("Orc", "I2")).Do("Aria", "hide").Want("Aria is hidden", "up Orc")
}

func TestWithNoMapAFocusedEnemyAlwaysDetects(t *testing.T) {
	duel(t).Do("", watchAria).Refuse("Aria", "hide", "Orc is focused")
}

func TestTheGMDecidesWhoIsFocusedAndAFocusReplacesTheLast(t *testing.T) {
	mapped(t, "B1").Do("Aria", "hide")
	brawl(t).Do("", watchAria).Do("", "focus target:Orc on:Bram").Do("Aria", "hide").Refuse("Bram", "hide", "focused").
		Do("", "focus target:Orc").Do("Bram", "hide")
}

func TestOnlyAStandingEnemysFocusCounts(t *testing.T) {
	brawl(t).Do("", `focus target:"Orc, Bram" on:Aria`).GM(down("Orc")).Do("Aria", "hide").Want("Aria is hidden")
}

func TestFocusGivesNoSecretCombatantAway(t *testing.T) {
	table := duel(t)
	table.GM(actions.Add{Sheet: table.Sheet("Ghost", ""), Secret: true})
	for _, line := range []string{"focus target:Orc on:Ghost", "focus target:Ghost on:Aria"} {
		if rules.Shows(table.Do("", line).Last.Resolution, table.Public()) {
			t.Errorf("%s shows the players:\n%s", line, table.Text())
		}
	}
	table.Do("Aria", "hide").Want("Aria is hidden", "omits Ghost").Refuse("Orc", "attack target:Aria", "hidden").
		Do("Ghost", "attack target:Aria", 1).Want("says Ghost attacks Aria")
}

func TestSomeoneHiddenIsNoTargetForEnemies(t *testing.T) {
	hiding(t).GM(pass).Refuse("Orc", "attack target:Aria", "hidden").Refuse("Orc", "cast spell:Spark target:Aria", "hidden").
		Do("Orc", "cast spell:Spark target:party", 20, 1, 1, 1).Want("Aria hp 30", "Bram hp 28")
}

func TestAlliesMayTargetSomeoneHidden(t *testing.T) {
	hiding(t).Do("Bram", "cast spell:Mend target:Aria", 1).Want("Aria is hidden")
}

func TestACastAlreadyBegunStillLandsOnSomeoneHidden(t *testing.T) {
	duel(t).GM(pass).Do("Orc", "cast spell:Meteor target:Aria").Do("Aria", "hide").GM(pass, 20, 1, 5).Want("Aria hp 25", "Aria is hidden")
}

func TestAnAttackACastOrAnyHostileEntryEndsHiding(t *testing.T) {
	for line, faces := range map[string][]int{strike: {2}, "cast spell:Mend": {1}, meteor: nil, "use what:Kick target:Orc": {1}} {
		hiding(t).GM(play.NextRound{}).Do("Aria", line, faces...).Want("Aria is not hidden")
	}
}

func TestOtherDeedsLeaveOneHiddenUntilTheGMClearsIt(t *testing.T) {
	for line, faces := range map[string][]int{"move": nil, "wait": nil, "act": nil, "equip what:Bow": nil, "use what:Aim": nil, "use what:Potion": {1, 1}} {
		hiding(t).GM(play.NextRound{}).Do("Aria", line, faces...).Want("Aria is hidden").
			GM(actions.Clear{Target: "Aria", Name: "hidden"}).Want("Aria is not hidden")
	}
}
