package tar_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/view"
)

func withRivals(table *rulestest.Table) *rulestest.Table {
	return table.GM(actions.Add{Sheet: table.Sheet("Rook", foeStats), Side: "rivals"})
}

func TestTheSideThatWasAwareFirstLeads(t *testing.T) {
	pair(t).Start("foes").Want("round 1", "up Orc").GM(pass).Want("round 1", "up Aria")
	pair(t).Deny(rulestest.GM, play.Start{Ambush: "both"}, "sides roll")
}

func TestOtherwiseSidesRollAD20InTheOrderTheyEntered(t *testing.T) {
	four(t).Start("", 9, 8).Want("up Aria, Bram")
	withRivals(pair(t)).Start("", 5, 3, 17).Want("up Rook").GM(pass).Want("up Aria").GM(pass).Want("up Orc")
}

func TestSidesThatTieRollAgainAmongThemselves(t *testing.T) {
	pair(t).Start("", 7, 7, 4, 4, 1, 2).Want("up Orc")
	withRivals(pair(t)).Start("", 5, 9, 5, 19, 20).Want("up Orc").GM(pass).Want("up Rook").GM(pass).Want("up Aria")
}

func TestATieWithASecretSideIsSettledUnseen(t *testing.T) {
	table := pair(t)
	table.GM(actions.Add{Sheet: table.Sheet("Ghost", ""), Side: "haunts", Secret: true}).Start("", 9, 5, 9, 17, 13).
		Want("says party: initiative 9", "omits initiative 17", "omits initiative 13", "up Aria")
}

func TestASideWithNobodyStandingRollsNothing(t *testing.T) {
	withRivals(pair(t)).GM(down("Orc")).Start("", 2, 3).Want("up Rook")
	withRivals(pair(t)).GM(set("Orc", "object=1")).Start("", 3, 2).Want("up Aria")
}

func TestTheHigherRollDecidesWhoGoesFirst(t *testing.T) {
	table := withRivals(pair(t)).Start("", 20, 10, 5)
	if got := view.NewPrompt(table.Fight, table.Public()).Options; len(got) != 1 || got[0].Label != "Go second" {
		t.Errorf("the buttons are %v", got)
	}
	table.Refuse("Orc", "go-second", "won the roll").Do("Aria", "go-second").
		Want("up Orc").GM(pass).Want("up Rook").GM(pass).Want("round 1", "up Aria").GM(pass).Want("round 2", "up Orc")
}

func TestGoingSecondWorksOnceAndOnlyAfterARoll(t *testing.T) {
	pair(t).Start("", 9, 8).Do("Aria", "go-second").Refuse("Orc", "go-second", "once")
	duel(t).Refuse("Aria", "go-second", "rolled")
	pair(t).Refuse("Aria", "go-second", "rolled")
}

func TestGoingSecondComesBeforeAnyoneHasActed(t *testing.T) {
	four(t).Start("", 9, 8).Do("Bram", "act").Refuse("Aria", "go-second", "acted")
	four(t).Start("", 9, 8).Do("Bram", "use what:Aim").Refuse("Aria", "go-second", "acted")
	four(t).Start("", 9, 8).GM(pass).Refuse("Orc", "go-second", "once")
}

func TestAnAbsentAllyDoesNotCostTheChoiceToGoSecond(t *testing.T) {
	four(t).GM(actions.SetOrders{As: "Bram", Away: new(true)}).Start("", 9, 8).Want("up Aria").Do("Aria", "go-second").Want("up Orc, Imp")
}

func TestThePlayersDecideWhatOrderToGoIn(t *testing.T) {
	brawl(t).Do("Bram", "act").Want("up Aria").Do("Aria", "act").Want("up Orc, Imp")
}

func TestTheOrderOfSidesHoldsForTheWholeFight(t *testing.T) {
	pair(t).Start("", 1, 2).GM(pass).GM(pass).Want("round 2", "up Orc").
		Deny(rulestest.GM, play.NextRound{Reroll: true}, "holds").
		Deny(rulestest.GM, play.SetInitiative{Target: "Aria", Value: "20"}, "no initiative")
}

func TestSidesThatDidNotAmbushFollowInTheOrderTheyEntered(t *testing.T) {
	withRivals(pair(t)).Start("foes").GM(pass).Want("up Aria").GM(pass).Want("up Rook")
}

func TestLateJoinersRollNothingAndNewSidesGoLast(t *testing.T) {
	withRivals(duel(t)).Foe("Imp", foeStats).GM(pass).Want("up Orc, Imp").GM(pass).Want("round 1", "up Rook")
}

func TestLeavingAndRejoiningGivesNoSecondAction(t *testing.T) {
	table := brawl(t).Do("Aria", "act").Apply("Aria", actions.Leave{}).Hero("Aria", heroStats)
	table.GM(actions.Admit{Request: table.Last.Resolution.JoinRequest}).Want("up Bram")
}

func TestLosingTheLastMemberWhoIsUpPassesTheTurn(t *testing.T) {
	brawl(t).Do("Aria", "act").GM(remove("Bram")).Want("round 1", "up Orc, Imp").Do("Orc", "act").GM(down("Imp")).Want("round 2", "up Aria")
}

func TestAnyoneHealedWhileItsSideIsUpMayActIfItHasNot(t *testing.T) {
	four(t).GM(down("Bram")).Start("party").Do("Aria", "cast spell:Mend target:Bram", 4).Want("Bram hp 4", "up Bram")
	brawl(t).Do("Bram", "act").GM(down("Bram")).GM(heal("Bram")).Want("up Aria")
}

func TestATurnIsOneActionAndOneFreeAction(t *testing.T) {
	brawl(t).Do("Aria", "use what:Aim").Want("up Aria, Bram").Do("Aria", "act").Want("up Bram").Refuse("Aria", "act", "not up")
}

func TestAFreeActionComesOnceATurn(t *testing.T) {
	duel(t).Do("Aria", "use what:Aim").Refuse("Aria", "use what:Aim", "one free action").GM(pass).GM(pass).Do("Aria", "use what:Aim")
}

func TestAFreeActionMayComeAnyTimeWhileOnesSideIsUp(t *testing.T) {
	brawl(t).Do("Aria", "act").Refuse("Orc", "use what:Aim", "not up").Do("Aria", "use what:Aim").Want("Aria dex 6", "up Bram").
		Do("Bram", "act").Refuse("Bram", "use what:Aim", "not up")
}

func TestAnEffectEndsWhenItsSideComesUpAgain(t *testing.T) {
	duel(t).Do("Aria", "use what:Aim").GM(pass).Want("Aria dex 6").
		GM(actions.AddEffect{Target: "Aria", Name: "Weak", Stats: "str=-1", Rounds: new(1)}).
		GM(pass).Want("Aria dex 4", "Aria str 2").GM(pass).Want("Aria str 3")
}

func TestAMoveIsOneActionOfSixMeters(t *testing.T) {
	duel(t).Refuse("Aria", "move distance:6.5", "too far").Do("Aria", "move distance:6").Want("up Orc")
}

func TestASquareIsAMeter(t *testing.T) {
	mapped(t, "L12").Refuse("Aria", "move to:H1", "7 m").Do("Aria", "move to:G1").Want("Aria at G1")
}

func TestADiagonalIsAMeterAndAHalf(t *testing.T) {
	mapped(t, "L12").Refuse("Aria", "move to:F4", "6.5 m").Do("Aria", "move to:E5").Want("Aria at E5")
}

func TestSomeCreaturesMoveFaster(t *testing.T) {
	mapped(t, "L12").GM(set("Aria", "speed=9")).Do("Aria", "move to:J1").Want("Aria at J1")
}

func TestWaitingIsOneActionAndRegainsTenPlusTheHigherOfEndAndInt(t *testing.T) {
	duel(t).GM(set("Aria, Orc", "sp=1/20")).Do("Aria", "wait").Want("Aria sp 16", "says 5 INT", "up Orc").
		Do("Orc", "wait").Want("Orc sp 15", "says 4 END").Do("Aria", "wait").Want("Aria sp 20")
}

func TestChangingAWeaponIsOneAction(t *testing.T) {
	duel(t).Refuse("Aria", "attack target:Orc with:Bow", "/equip").Do("Aria", "equip what:Bow").Want("up Orc").
		GM(pass).Do("Aria", "attack target:Orc", 2).Want("says with Bow")
}

func TestChangingEquipmentIsOneAction(t *testing.T) {
	duel(t).Want("Aria detection 9").Do("Aria", "equip what:Cloak").Want("Aria detection 8", "up Orc")
}

func TestASideKeepsItsPlaceInTheRollWhileItHasAMember(t *testing.T) {
	four(t).GM(actions.Remove{Target: "Aria"}).Start("", 15, 3).Want("up Bram")
	pair(t).GM(actions.Remove{Target: "Aria"}).Hero("Bram", "").Start("", 15, 3).Want("up Orc")
}
