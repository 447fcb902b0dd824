package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestConditionsGiveAdvantageAndDisadvantage(t *testing.T) {
	for _, condition := range []string{"blinded", "frightened", "poisoned", "prone", "restrained"} {
		duel(t, "", sword).GM(give("Ilsa", condition)).Do("Ilsa", strike, 19, 2).Want("Ogre hp 50")
	}
	for _, condition := range []string{"blinded", "prone", "restrained", "stunned"} {
		duel(t, "", sword).GM(give("Ogre", condition)).Do("Ilsa", strike, 2, 19, 1).Want("Ogre hp 46")
	}
	duel(t, "", sword).GM(give("Ilsa", "invisible")).Do("Ilsa", strike, 2, 19, 1).Do("Ogre", bash, 19, 2).Want("Ogre hp 46", "Ilsa hp 20")
	duel(t, "", bow).GM(give("Ogre", "prone")).Do("Ilsa", strike, 19, 2).Want("Ogre hp 50")
}

func TestAHitOnTheHelplessWithin5FeetIsCritical(t *testing.T) {
	for _, condition := range []string{"paralyzed", "unconscious"} {
		duel(t, "", sword).GM(give("Ogre", condition)).Do("Ilsa", strike, 2, 19, 1, 1).Want("Ogre hp 45")
	}
	duel(t, "", bow).GM(give("Ogre", "paralyzed")).Do("Ilsa", strike, 2, 19, 1).Want("Ogre hp 49")
}

func TestThePetrifiedResistEverything(t *testing.T) {
	duel(t, "", sword+" damage2=9 type2=poison").GM(give("Ogre", "petrified")).Do("Ilsa", strike, 2, 19, 4).Want("Ogre hp 47")
}

func TestTheIncapacitatedLoseTheirTurns(t *testing.T) {
	for _, condition := range []string{"incapacitated", "paralyzed", "petrified", "stunned", "unconscious"} {
		duel(t, "").GM(give("Ogre", condition)).Do("Ilsa", "wait").Want("round 2", "up Ilsa", "says loses the turn")
	}
	onMap(duel(t, ""), "Ilsa", "A1", "Ogre", "P1").GM(give("Ilsa", "incapacitated")).Refuse("Ilsa", "dodge", "can take no actions").
		Do("Ilsa", "move to:G1").Want("up Ogre")
}

func TestAFightOfTheHelplessPauses(t *testing.T) {
	if !duel(t, "").GM(give("Ilsa, Ogre", "petrified")).Table.Paused {
		t.Error("it is not paused")
	}
}

func TestImmunityRefusesACondition(t *testing.T) {
	duel(t, "immune=prone").Deny("gm", give("Ilsa", "prone"), "immune")
}

func TestStandingUpTakesHalfOnesSpeed(t *testing.T) {
	table := onMap(duel(t, "").GM(give("Ilsa", "prone")), "Ilsa", "A1", "Ogre", "P1")
	table.Fork().Do("Ilsa", "move").Want("Ilsa is not prone", "says 15 feet")
	table.Refuse("Ilsa", "move to:E1", "has 15").Do("Ilsa", "move to:D1").Want("Ilsa is not prone")
}

func TestCrawlingCostsDouble(t *testing.T) {
	onMap(duel(t, ""), "Ilsa", "A1", "Ogre", "P1").Do("Ilsa", "move to:E1").GM(give("Ilsa", "prone")).
		Do("Ilsa", "move to:F1").Want("says crawls", "says takes 10 feet of 10", "Ilsa is prone").Refuse("Ilsa", "move to:G1", "no movement left")
	onMap(duel(t, ""), "Ilsa", "A1", "Ogre", "P1").Do("Ilsa", "move to:D1").GM(give("Ilsa", "prone")).Refuse("Ilsa", "move to:E1", "Standing up takes all")
}

func TestAGrappleHoldsUntilItIsEscapedOrItsHolderLetsGo(t *testing.T) {
	table := onMap(beset(t, "", "weapon Coil: damage=1 effect=grappled escape=14"), "Ilsa", "A1", "Beast", "B1").Do("Beast", bash, 15)
	table.Fork().Do("Beast", "move to:C1").Want("Ilsa is grappled", "Ilsa at B1").Do("Beast", "release").Want("Ilsa is not grappled")
	table.Fork().GM(give("Beast", "stunned")).Want("Ilsa is not grappled")
	table.Do("Beast", "wait").GM(set("Ilsa", "dex=14")).Refuse("Ilsa", "move to:A2", "grappled")
	table.Fork().Do("Ilsa", "escape", 11).Want("Ilsa is grappled", "up Beast")
	table.Do("Ilsa", "escape", 12).Want("Ilsa is not grappled", "up Ilsa")
}

func TestTheCharmedCannotHarmTheirCharmer(t *testing.T) {
	beset(t, "", "ability Song: effect=charmed").Do("Beast", "use what:Song target:Ilsa").Refuse("Ilsa", "attack target:Beast", "charmed by Beast")
}

func TestTheFrightenedCannotCloseIn(t *testing.T) {
	onMap(beset(t, "", "ability Roar: effect=frightened range=60"), "Ilsa", "D1", "Beast", "H1").Do("Beast", "use what:Roar target:Ilsa").Do("Beast", "wait").
		Refuse("Ilsa", "move to:E1", "frightened of Beast").Do("Ilsa", "move to:C1")
}

func TestExhaustion(t *testing.T) {
	duel := func(t *testing.T, stats string, entries ...string) *rulestest.Table {
		t.Helper()
		return seat(t, stats, entries...).Start("", 20, 19, 1).Want("says disadvantage: exhaustion")
	}
	duel(t, "exhaustion=2", sword).Refuse("Ilsa", "move distance:20", "has 15").Do("Ilsa", strike, 2)
	duel(t, "exhaustion=3", sword).Do("Ilsa", strike, 19, 2).Want("Ogre hp 50")
	duel(t, "exhaustion=4").Want("Ilsa hp 10")
	duel(t, "exhaustion=5").Refuse("Ilsa", "move", "no movement")
	seat(t, "exhaustion=6").Want("Ilsa is dead")
	seat(t, "").GM(actions.AddEffect{Target: "Ilsa", Name: "exhaustion", Stats: "exhaustion=3"}).Want("Ilsa exhaustion 3")
}

func TestAGrappleThatRestrainsIsBoth(t *testing.T) {
	beset(t, "", "weapon Coil: damage=1 effect=restrained escape=14").Do("Beast", bash, 15).Want("Ilsa is grappled", "Ilsa is restrained").
		Do("Ilsa", "escape", 14).Want("Ilsa is not grappled", "Ilsa is not restrained")
}

func TestTheBonusSpellRuleIsCheckedAsARoundIsDeclared(t *testing.T) {
	table := seat(t, "slots1=4", "spell Word: level=1 heal=1 bonus=1", "spell Zap: level=1 damage=3", "spell Spark: damage=1")
	table.Set("pace", "together").Start("", 20, 1).Do("Ilsa", "cast spell:Word")
	table.Refuse("Ilsa", "cast spell:Zap target:Ogre", "only other spell can be a cantrip")
	table.Do("Ilsa", "cast spell:Spark target:Ogre")
}

func TestOnlyAStunWithNoEndLeavesSomeoneWithNoTurnToCome(t *testing.T) {
	dormant := func(table *rulestest.Table) bool { return table.TurnStatus(table.Who("Ogre")).Dormant }
	if dormant(duel(t, "class=monk level=5").Do("Ilsa", `attack target:Ogre add:Stunning`, 15, 1, 2).Want("Ogre is stunned")) {
		t.Error("a stun that ends with the monk's next turn counts as for good")
	}
	if !dormant(duel(t, "").GM(give("Ogre", "stunned"))) {
		t.Error("the GM's stun with no end does not count as for good")
	}
}
