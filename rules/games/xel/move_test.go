package xel_test

import (
	"strconv"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// runs checks that Kara's full move covers so many squares and no more, and goes on to the next round.
func runs(tb *rulestest.Table, squares int, more string) *rulestest.Table {
	line := "move mode:full " + more + " distance:"
	return tb.Refuse("Kara", line+strconv.Itoa(squares+1), "too far").Do("Kara", line+strconv.Itoa(squares)).GM(play.NextRound{})
}

func TestAFullMoveUsesAllActions(t *testing.T) {
	turns(t, duel(t, "actions=4", "").Do("Kara", "move mode:full"), "Orc Orc")
}

func TestRunningAddsAMoveForEachRoundUpToFour(t *testing.T) {
	tb := duel(t, "move=5", "")
	for _, squares := range []int{15, 20, 25, 30, 30} {
		runs(tb, squares, "")
	}
}

func TestARoundWithoutAFullMoveEndsTheRun(t *testing.T) {
	runs(runs(duel(t, "", ""), 18, "").Do("Kara", "move").GM(play.NextRound{}), 18, "")
}

func TestRoughGroundGivesNoRunAndStartsTheCountOver(t *testing.T) {
	runs(runs(runs(duel(t, "", ""), 18, ""), 12, "rough:true"), 18, "")
}

func TestAPathThroughARoughSquareIsRoughGround(t *testing.T) {
	mapped(duel(t, "", ""), "Z26").GM(actions.Paint{Cells: "C1:C30", Terrain: "rough"}).
		Refuse("Kara", "move mode:full to:M1", "has 12").Do("Kara", "move mode:full to:L1").GM(play.NextRound{}).
		Refuse("Kara", "move mode:full to:L20", "has 18").Do("Kara", "move mode:full to:L19").Want("Kara at L19")
}

func TestAFullMoveNeedsEverySlotUnspent(t *testing.T) {
	duel(t, "", "").Do("Kara", "wait").Refuse("Kara", "move mode:full", "spent one already")
}

func TestAFullMoveAllowsOnePartialDodgeAndNothingElse(t *testing.T) {
	tb := duel(t, "", "").Do("Kara", "move mode:full").Do("Orc", "attack target:Kara", 12)
	buttons(t, tb, "Dodge 30%", "Take the hit")
	tb.Refuse("Kara", "parry", "only one partial /dodge").Do("Kara", "dodge", 15).Want("Kara hp 30").
		Do("Orc", "attack target:Kara", 12, 3).Want("Kara hp 27", "says the one dodge")
}

func TestAfterDodgingOutOfARunTheNextFullMoveIsTheFirst(t *testing.T) {
	tb := runs(duel(t, "", ""), 18, "").Do("Kara", "move mode:full").Do("Orc", "attack target:Kara", 12)
	runs(tb.Fork().Do("Kara", "take-hit", 1).GM(play.NextRound{}), 30, "")
	runs(tb.Do("Kara", "dodge", 20).GM(play.NextRound{}), 18, "")
}

func TestTheGroundCoveredBeforeADodgeStands(t *testing.T) {
	mapped(duel(t, "", ""), "P1").Do("Kara", "move mode:full to:Orc").Do("Orc", "attack target:Kara", 12).Do("Kara", "dodge", 20).Want("Kara at O1")
}

func TestAPartialMoveIsOneMoveBeforeOrAfterAnotherAction(t *testing.T) {
	duel(t, "actions=3", "").Refuse("Kara", "move distance:7", "has 6").
		Do("Kara", "move distance:6").Do("Kara", "attack target:Orc", 1).Do("Kara", "move").Want("up Orc")
}

func TestAfterAPartialActionTheOthersCanOnlyBePartial(t *testing.T) {
	for line, faces := range map[string][]int{"move": nil, "attack target:Orc": {1}, "trip target:Orc": {1},
		"yield-ground": nil, "act": nil, "equip what:Bow": nil, "use what:Salve": {1}} {
		duel(t, "", "", sword, bow, "item Salve: heal=1d4").Do("Kara", line, faces...).
			Refuse("Kara", "attack target:Orc mode:full", "has taken a partial action").Refuse("Kara", "move mode:full", "has taken a partial action").
			Refuse("Kara", "dodge mode:full", "spent one already").Do("Kara", "move").Want("up Orc")
	}
}

func TestNobodyTakesMoreActionsThanTheyHave(t *testing.T) {
	duel(t, "", "").Do("Kara", "move").Do("Kara", "move").Refuse("Kara", "move", "not up")
}

func TestAFullAttackExcludesEveryOtherKindOfAction(t *testing.T) {
	tb := duel(t, "", "", sword, bow, "item Salve: heal=1d4").Do("Kara", "attack target:Orc mode:full", 1)
	for _, line := range []string{"move", "move mode:full", "attack target:Orc mode:partial", "yield-ground", "act", "equip what:Bow", "use what:Salve"} {
		tb.Refuse("Kara", line, "chose a full attack this round")
	}
	tb.Do("Kara", "wait").GM(play.NextRound{}).Do("Kara", "move")
}

func TestWaitingOrBeingSkippedSpendsAnActionButSettlesNothing(t *testing.T) {
	for _, tb := range []*rulestest.Table{duel(t, "", "").Do("Kara", "wait"), duel(t, "", "").GM(play.SkipTurn{})} {
		tb.Refuse("Kara", "parry mode:full", "spent one already").Refuse("Kara", "stance kind:defensive", "spent an action")
		tb.Fork().Do("Kara", "move")
		needs(tb, "Kara", "attack target:Orc mode:full", 9)
	}
}
