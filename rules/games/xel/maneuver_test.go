package xel_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestADefensiveStanceGivesFourDefenseAndMinusTwoToAttackRolls(t *testing.T) {
	tb := duel(t, "actions=1", "").Do("Kara", "stance kind:defensive")
	needs(tb, "Kara", "attack target:Orc", 14)
	needs(tb.Do("Kara", "wait"), "Orc", atKara, 16)
}

func TestAFullDefensiveStanceGivesEightDefenseAndNoAttackNorTrip(t *testing.T) {
	tb := duel(t, "actions=1", "").Do("Kara", "stance kind:full-defensive").
		Refuse("Kara", "attack target:Orc", "full defensive stance").Refuse("Kara", "trip target:Orc", "full defensive stance")
	needs(tb.Do("Kara", "move"), "Orc", atKara, 20)
}

func TestDefenseFromAStanceIsAddedToADodgeOrParryToo(t *testing.T) {
	tb := duel(t, "", "").Do("Kara", "stance kind:defensive").Do("Kara", "move mode:full").Do("Orc", atKara, 16)
	stops(tb, "dodge", 15)
}

func TestAStanceIsFreeAndKeptUntilChanged(t *testing.T) {
	tb := duel(t, "", "").Do("Kara", "stance kind:defensive")
	turns(t, tb, "Kara Kara Orc Orc")
	tb.Want("Kara is defensive").Do("Kara", "stance kind:full-defensive").Want("Kara is not defensive", "Kara is full-defensive").
		Do("Kara", "stance kind:none").Want("Kara is not full-defensive").Do("Kara", "attack target:Orc mode:full", 1)
}

func TestAStanceIsTakenOnOnesTurnBeforeSpendingAnAction(t *testing.T) {
	duel(t, "", "").Refuse("Orc", "stance kind:defensive", "not up").Do("Kara", "move").Refuse("Kara", "stance kind:defensive", "spent an action")
}

func TestTheGMCanImposeAndClearAStance(t *testing.T) {
	tb := duel(t, "", "").GM(actions.AddEffect{Target: "Orc", Name: "defensive"})
	needs(tb, "Kara", "attack target:Orc", 16)
	needs(tb.GM(actions.Clear{Target: "Orc", Name: "defensive"}), "Kara", "attack target:Orc", 12)
	tb.Do("Kara", "stance kind:full-defensive").GM(actions.Clear{Target: "Kara", Name: "full-defensive"}).Do("Kara", "attack target:Orc", 1)
}

func TestYieldingGroundBacksUpOneMoveForOneAction(t *testing.T) {
	mapped(duel(t, "", ""), "B1").Refuse("Kara", "yield-ground", "to:").Refuse("Kara", "yield-ground to:A8", "has 6").
		Do("Kara", "yield-ground to:A7").Want("Kara at A7", "up Kara").Do("Kara", "act").Want("up Orc")
}

func TestYieldingGroundGivesTwoDefenseWhichDoesNotStack(t *testing.T) {
	needs(duel(t, "", "").Do("Kara", "yield-ground").Do("Kara", "yield-ground"), "Orc", atKara, 14)
}

// yielded begins round 2 with Kara's yield still in force. The Orc's slots are at 10 and 6, and hers begin at 8.
func yielded(t *testing.T, kara string) *rulestest.Table {
	t.Helper()
	return table(t).Hero("Kara", kara, sword).Foe("Orc", "", sword).Start("", 8, 10).Order("Kara", state.Take).
		Do("Orc", "wait").Do("Kara", "yield-ground").GM(play.NextRound{})
}

func TestYieldingLastsUntilOnesFirstSlotOfTheNextRound(t *testing.T) {
	tb := yielded(t, "")
	needs(tb, "Orc", atKara, 14)
	needs(tb.Fork().GM(play.NextRound{}), "Orc", atKara, 12)
	needs(tb.Do("Orc", "wait").Do("Kara", "wait"), "Orc", atKara, 12)
}

func TestYieldingEndsAtTheFirstSlotsPlaceEvenIfADefenseHasSpentIt(t *testing.T) {
	tb := yielded(t, "").Order("Kara", state.AskFirst).Do("Orc", atKara, 14)
	stops(tb, "parry mode:full", 13)
	tb.Do("Kara", "parry mode:full", 20).Want("up Orc").Do("Orc", atKara, 12, 12, 3).Want("Kara hp 27")
}

func TestATripUsesTheHigherOfStrengthAndStrikeAgainstAnOrdinaryTargetNumber(t *testing.T) {
	for kara, face := range map[string]int{"strength=5 strike=1": 9, "strength=1 strike=3": 10} {
		tb := duel(t, kara, "ar=2", sword+" strike=1")
		tb.Fork().Do("Kara", "trip target:Orc", face-1).Want("Orc is not prone")
		tb.Fork().Do("Kara", "trip target:Orc", face, 1).Want("Orc is prone", "Orc hp 30")
		tb.Do("Kara", "trip target:Orc mode:full", face-3, 1).Want("Orc is prone").Do("Kara", "attack target:Orc", 1).Want("says full attack")
	}
}

func TestATripMustAlsoTieOrExceedTheDefendersStrengthRoll(t *testing.T) {
	duel(t, "", "strength=3").Do("Kara", "trip target:Orc", 14, 12).Want("Orc is not prone").Do("Kara", "trip target:Orc", 14, 11).Want("Orc is prone")
}

func TestNobodyDefendsAgainstATripNotEvenWithAFullParry(t *testing.T) {
	assault(t, "", "", sword).Do("Orc", "trip target:Kara", 12, 1).Want("asking nobody", "Kara is prone")
	duel(t, "", "").Do("Kara", "parry mode:full").Do("Orc", "trip target:Kara", 12, 1).Want("Kara is prone")
}

func TestAFullDodgerIsEasierToTrip(t *testing.T) {
	duel(t, "ar=5", "").Do("Kara", "dodge mode:full").Do("Orc", "trip target:Kara", 10, 1).Want("Kara is prone")
}

func TestATripNeedsAMeleeWeaponInHandOrNone(t *testing.T) {
	duel(t, "", "", bow).Refuse("Kara", "trip target:Orc", "/equip").Do("Kara", "equip what:unarmed").Do("Kara", "trip target:Orc", 12, 1).Want("Orc is prone")
}

func TestStanceAndSurpriseModifyATrip(t *testing.T) {
	ambush(t).Do("Kara", "stance kind:defensive").Do("Kara", "trip target:Orc", 10, 12).Want("says Trip 12", "Orc is prone")
}

func TestAnObjectRollsNoStrengthAgainstATrip(t *testing.T) {
	table(t).Hero("Kara", "").Foe("Statue", "object=1").Start("party", 5).Want("Statue is not unaware").Do("Kara", "trip target:Statue", 12).Want("Statue is prone")
}

func tripped(t *testing.T) *rulestest.Table {
	t.Helper()
	return assault(t, "", "actions=1", sword).Do("Orc", "trip target:Kara", 12, 1)
}

func TestTheProneCanOnlyStandUp(t *testing.T) {
	tb := tripped(t)
	for _, line := range []string{"attack target:Orc", "trip target:Orc", "yield-ground", "act", "stance kind:defensive", "equip what:unarmed", "move distance:2"} {
		tb.Refuse("Kara", line, "is prone")
	}
	buttons(t, tb, "Stand up")
	tb.GM(actions.Clear{Target: "Kara", Name: "prone"}).Do("Kara", "move mode:full")
}

func TestStandingUpTakesOneSlotInAnyModeAndSettlesNothing(t *testing.T) {
	for _, line := range []string{"move", "move mode:full"} {
		tb := tripped(t).Do("Kara", line).Want("Kara is not prone", "up Kara").Refuse("Kara", "move mode:full", "spent one already")
		needs(tb, "Kara", "attack target:Orc mode:full", 9)
	}
	table(t).Hero("Kara", "actions=3").Foe("Orc", "actions=1").Start("", 10, 8).Do("Kara", "attack target:Orc mode:full", 1).
		Do("Orc", "trip target:Kara", 12, 1).Do("Kara", "move").Refuse("Kara", "move", "chose a full attack")
}

func TestTheProneMayStillDefendAndWait(t *testing.T) {
	tripped(t).Do("Kara", "parry mode:full").Want("round 2", "Kara is prone")
	stops(tripped(t).Do("Kara", "wait").Do("Kara", "wait").Do("Orc", atKara, 12), "parry", 13)
}
