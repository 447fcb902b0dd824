package xel_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestEveryoneRollsAD10AndAddsReflexAndTheHighestGoesFirst(t *testing.T) {
	table(t).Hero("Kara", "reflex=1").Foe("Orc", "reflex=4").Start("", 7, 5).Want("says d10 (5) + 4 Reflex", "up Orc")
}

func TestEachFurtherActionComesFourLower(t *testing.T) {
	tb := table(t).Hero("Kara", "actions=3").Foe("Orc", "").Start("", 10, 7).Want("says acts at 10, 6, 2", "says acts at 7, 3")
	turns(t, tb, "Kara Orc Kara Orc Kara")
}

func TestACharacterCanGoTwiceBeforeAnotherGoesOnce(t *testing.T) {
	turns(t, duel(t, "", "actions=1"), "Kara Kara Orc")
}

func TestATieGoesToTheHigherAgilityAndThenToWhoeverEnteredFirst(t *testing.T) {
	turns(t, table(t).Hero("Kara", "actions=1").Foe("Orc", "actions=1").Foe("Wolf", "agi=11").Start("", 5, 5, 9), "Wolf Wolf Kara Orc")
}

func TestSlotsAtOrBelowZeroStillHappen(t *testing.T) {
	turns(t, duel(t, "actions=1", "actions=3 reflex=-1").Want("says acts at 0, −4, −8"), "Kara Orc Orc Orc")
}

func TestInitiativeIsRolledAgainEachRoundExceptByTheDowned(t *testing.T) {
	rulestest.New(t, system).Hero("Kara", "actions=1").Foe("Wolf", "").Foe("Orc", "actions=1").Start("", 9, 5, 2).
		GM(actions.Adjust{Target: "Wolf", Amount: "30"}).Do("Kara", "wait").Do("Orc", "wait", 3, 8).Want("round 2", "up Orc").
		GM(actions.Adjust{Target: "Wolf", Amount: "1", Heal: true}, 7).Do("Orc", "wait").Want("up Wolf")
}

func TestWithRerollOffOnlyTheGMRollsItAgain(t *testing.T) {
	duel(t, "", "").GM(play.NextRound{}).Want("up Kara").GM(play.NextRound{Reroll: true}, 1, 2).Want("round 3", "up Orc")
}

func TestSettingInitiativeMovesOnlyUnspentSlots(t *testing.T) {
	turns(t, duel(t, "actions=3", "").Do("Kara", "wait").GM(play.SetInitiative{Target: "Kara", Value: "4"}), "Orc Kara Orc Kara")
}

func TestAChangeOfActionsWaitsForTheNextRound(t *testing.T) {
	tb := duel(t, "", "actions=1").GM(actions.SetStats{Target: "Kara", Stats: "actions=3"})
	turns(t, tb, "Kara Kara Orc")
	turns(t, tb, "Kara Kara Kara Orc")
}

func TestSlotsMissedByJoiningLateCountAsSpent(t *testing.T) {
	tb := duel(t, "", "").Do("Kara", "wait")
	tb.GM(actions.Add{Sheet: tb.Sheet("Wolf", "")}, 9).Do("Kara", "wait").Want("up Wolf").
		Refuse("Wolf", "move mode:full", "spent one already").Refuse("Wolf", "parry mode:full", "spent one already").
		Refuse("Wolf", "stance kind:defensive", "spent an action")
	turns(t, tb, "Wolf Orc Orc")
}

func TestAnEffectEndsAtTheSlotWhereItBegan(t *testing.T) {
	duel(t, "", "", "item Tonic: strike=+2 rounds=1").Do("Kara", "wait").Do("Kara", "use what:Tonic").GM(play.NextRound{}).
		Want("Kara strike 2").Do("Kara", "wait").Want("Kara strike 0")
}

// ambush has Kara, at 10 and 6, surprise an Orc and a nimbler Wolf.
func ambush(t *testing.T) *rulestest.Table {
	t.Helper()
	return table(t).Hero("Kara", "", sword).Foe("Orc", "", sword).Foe("Wolf", "agi=12").Order("Orc", state.AskFirst).Start("party", 10)
}

func TestOnlyTheAwareRollAndAct(t *testing.T) {
	ambush(t).Want("Orc is unaware", "Wolf is unaware", "Kara is not unaware").Do("Kara", "wait").Do("Kara", "wait", 4).Want("round 2", "up Kara")
}

func TestTheUnawareCannotDefendUntilTheyHaveRolledInitiative(t *testing.T) {
	ambush(t).Do("Kara", "attack target:Orc", 15, 2).Want("asking nobody").Do("Kara", "attack target:Orc", 15, 3).Want("Orc hp 25").
		Do("Orc", "wait", 10, 1).Do("Kara", "attack target:Orc", 15).Want("asking Orc")
}

func TestAnyAttackMakesItsTargetAware(t *testing.T) {
	for _, line := range []string{"attack target:Orc", "trip target:Orc"} {
		ambush(t).Do("Kara", line, 1).Want("Orc is not unaware", "Wolf is unaware")
	}
	ambush(t).GM(actions.Adjust{Target: "Orc", Amount: "1"}).Want("Orc is unaware")
}

func TestTheNewlyAwareGetOneMoveAtTheRoundsEndInAgilityOrder(t *testing.T) {
	tb := ambush(t).Do("", "aware target:foes").Do("Kara", "wait").Do("Kara", "wait").Want("round 1", "up Wolf")
	for _, line := range []string{"attack target:Kara", "move mode:full", "dodge mode:full", "stance kind:defensive", "yield-ground", "act"} {
		tb.Refuse("Wolf", line, "only just become aware")
	}
	buttons(t, tb, "Move")
	tb.Refuse("Wolf", "move distance:7", "too far").Do("Wolf", "move distance:6").Want("up Orc").Do("Orc", "wait", 1, 9, 2).Want("round 2", "up Orc")
}

func TestTheAwareRollEachRoundUntilAllAreWhateverRerollSays(t *testing.T) {
	ambush(t).Do("", "aware target:Orc").GM(play.NextRound{}, 5, 4).GM(play.NextRound{}, 5, 4).
		Do("", "aware target:Wolf").GM(play.NextRound{}, 1, 2, 3).Want("up Wolf").GM(play.NextRound{}).Want("round 5", "up Wolf")
}

func TestOnlyThoseWhoBecameAwareThisRoundGetTheMove(t *testing.T) {
	ambush(t).Do("", "aware target:Orc").GM(play.NextRound{}, 10, 1).
		Do("Kara", "move mode:full").Do("Orc", "move mode:full", 10, 1).Want("round 3")
}

func TestEndingTheRoundDropsTheMovesOfTheNewlyAware(t *testing.T) {
	ambush(t).Do("", "aware target:foes").Do("Kara", "move mode:full").Want("up Wolf").GM(play.NextRound{}, 9, 1, 2).Want("round 2", "up Kara")
}

func TestTheMoveOfTheNewlyAwareIsNeitherInterruptedNorWaitedFor(t *testing.T) {
	tb := ambush(t).Do("", "aware target:Orc").Do("Kara", "move mode:full").Do("", "aware target:Wolf").Want("up Orc")
	tb.Fork().GM(play.SkipTurn{}).Want("up Wolf")
	tb.Fork().GM(actions.Remove{Target: "Orc"}).Want("up Wolf")
	tb.GM(actions.Adjust{Target: "Orc", Amount: "30"}).Want("up Wolf").GM(actions.Adjust{Target: "Orc", Amount: "1", Heal: true}).Do("Wolf", "wait").Want("up Orc")
}

func TestSomeoneTrippedUnawareUsesTheMoveToStand(t *testing.T) {
	ambush(t).Do("Kara", "trip target:Orc", 8, 12).Do("Kara", "wait").Do("Orc", "move", 1, 2).Want("Orc is not prone", "round 2")
}

func TestClearingUnawareIsNoticing(t *testing.T) {
	ambush(t).GM(actions.Clear{Target: "Orc", Name: "unaware"}).Do("Kara", "move mode:full").Want("up Orc")
}

func TestTheGMCannotWakeTheAwareNorOrderTheUnaware(t *testing.T) {
	ambush(t).Refuse("", "aware target:Kara", "nobody who is unaware").Deny(rulestest.GM, play.SetInitiative{Target: "Orc", Value: "3"}, "/gm aware")
}

func TestWithNobodyAwareStandingTheFightWaitsForTheGM(t *testing.T) {
	tb := ambush(t).GM(actions.Adjust{Target: "Kara", Amount: "30"}).Want("round 1", "up nobody", "says /gm aware")
	tb.Fork().Do("", "aware target:Orc").Want("up Orc").Do("Orc", "wait", 3).Want("round 2", "up Orc")
	tb.Fork().GM(play.NextRound{}, 3, 2).Want("up Orc", "Wolf is not unaware")
	tb.Fork().GM(actions.Adjust{Target: "Kara", Amount: "1", Heal: true}, 3).Want("round 2", "up Kara")
}

func TestWhenNoPartyIsAwareEveryoneRollsButHasOneAction(t *testing.T) {
	tb := table(t).Hero("Kara", "actions=3").Foe("Orc", "").Start("both", 10, 1).Want("Orc is not unaware")
	tb.Fork().Refuse("Kara", "move mode:full distance:13", "has 12")
	turns(t, tb, "Kara Orc")
	turns(t, tb, "Kara Kara Kara Orc Orc")
}
