package tar_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const (
	meteor = "cast spell:Meteor target:Orc"
	cancel = "cancel what:casting"
)

// casting is a brawl in which Aria has begun a Meteor, due in round 3, and Bram is up.
func casting(t *testing.T) *rulestest.Table { return brawl(t).Do("Aria", meteor) }

func TestAnEntryWithATimeCostsItsActionAndStaminaNowAndIsCasting(t *testing.T) {
	casting(t).Want("Aria is casting", "Aria sp 10", "Orc hp 40", "up Bram")
}

func TestAnAbilityWithATimeIsCastTooEvenIfFree(t *testing.T) {
	rulestest.New(t, system).Hero("Aria", "", "ability Rush: time=1 free=1 damage=1d6").Foe("Orc", "armor=2").Start("party").
		Do("Aria", "use what:Rush target:Orc").Want("Aria is casting", "up Orc").GM(pass, 6).Want("Orc hp 46")
}

func TestACastLandsWhenItsSideComesUpThatManyRoundsLaterAndTheTurnsBetweenAreSkipped(t *testing.T) {
	casting(t).GM(pass).GM(pass).Want("round 2", "up Bram").GM(pass).GM(pass, 10, 1, 12).
		Want("round 3", "Orc hp 28", "Aria is not casting", "Aria sp 10", "up Aria, Bram")
}

func TestRoundsPassByThemselvesWhileEveryoneCasts(t *testing.T) {
	duel(t).Do("Aria", meteor).Do("Orc", "cast spell:Meteor target:Aria", 10, 1, 12).Want("round 3", "up Aria", "Orc is casting")
}

func TestTheTenthAttackOnACasterBreaksTheCast(t *testing.T) {
	table := duel(t).Do("Aria", meteor)
	table.GM(actions.Add{Sheet: table.Sheet("Rat", "dex=0"), Count: new(9)}).
		Do("Rat*", "attack target:Aria", 2, 2, 2, 2, 2, 2, 2, 2, 2).Want("Aria is casting").
		Do("Orc", "attack target:Aria", 2).Want("Aria is not casting", "round 2", "up Aria").GM(pass).GM(pass).Want("round 3", "Orc hp 40")
}

func TestHitsMissesAndHostileEntriesCountAlike(t *testing.T) {
	for line, faces := range map[string][]int{
		"attack target:Aria": {19, 1}, "attack target:Aria with:unarmed": {1},
		"cast spell:Spark target:Aria": {1, 20}, "cast spell:Dart target:Aria": {1}, "use what:Kick target:Aria": {1},
	} {
		casting(t).Set("interrupt-after", "1").GM(pass).Do("Orc", line, faces...).Want("Aria is not casting")
	}
}

func TestACriticalHitIsOneAttackAndFriendlyEntriesAndTheGMsDamageAreNone(t *testing.T) {
	casting(t).Set("interrupt-after", "2").Do("Bram", "cast spell:Dart target:Aria", 1).GM(actions.Adjust{Target: "Aria", Amount: "1"}).
		Do("Orc", "attack target:Aria", 20, 20, 1, 1).Want("Aria is casting", "says attack 1 of 2")
}

func TestAHostileCastCountsAsAnAttackOnlyWhenItLands(t *testing.T) {
	casting(t).Set("interrupt-after", "1").GM(pass).Do("Orc", "cast spell:Meteor target:Aria").Want("Aria is casting").
		GM(pass).GM(pass).GM(pass, 1, 20).Want("round 3", "Orc is not casting", "Orc hp 40")
}

func TestOneMayStopCastingAnyTimeAtNoAction(t *testing.T) {
	casting(t).GM(pass).Do("Aria", cancel).Want("Aria is not casting", "up Orc, Imp").Refuse("Aria", cancel, "not casting")
	casting(t).Order("Orc", state.AskFirst).Do("Bram", spark, 5).Do("Aria", cancel).Want("Aria is not casting", "asking Orc")
	casting(t).GM(actions.Clear{Target: "Aria", Name: "casting"}).Want("says Meteor fails")
}

func TestAFailedCastLosesItsStaminaAndDoesNotLand(t *testing.T) {
	casting(t).Do("Aria", cancel).GM(play.NextRound{}).GM(play.NextRound{}).Want("round 3", "Aria sp 10", "Orc hp 40")
}

func TestATableMayRefundAFailedCast(t *testing.T) {
	casting(t).Set("failed-cast", "refund").Do("Aria", cancel).Want("Aria sp 20")
	brawl(t).Set("failed-cast", "refund").GM(set("Aria", "sp=1/20 stamina=12")).Do("Aria", meteor).GM(down("Orc")).Want("Aria sp 1", "Aria stamina 12")
}

func TestACastFailsAsSoonAsItsCasterIsDownOrGone(t *testing.T) {
	casting(t).GM(down("Aria")).GM(heal("Aria")).Want("Aria is not casting")
	casting(t).GM(set("Aria", "object=1")).Want("Aria is not casting")
	table := casting(t).Apply("Aria", actions.Leave{}).Want("says Meteor fails").Hero("Aria", heroStats)
	table.GM(actions.Admit{Request: table.Last.Resolution.JoinRequest}).Want("Aria is not casting")
}

func TestAHostileCastFailsAsSoonAsItsLastTargetIsDownOrGone(t *testing.T) {
	table := brawl(t).Do("Aria", "cast spell:Meteor target:foes").GM(down("Imp")).Want("Aria is casting")
	table.Fork().GM(remove("Orc")).Want("Aria is not casting")
	table.Fork().GM(down("Orc")).Want("Aria is not casting")
	table.GM(play.NextRound{}).GM(play.NextRound{}, 10, 1, 12).Want("Orc hp 28")
}

func TestAFriendlyCastFailsIfItsTargetIsGoneButNotIfItIsDown(t *testing.T) {
	table := brawl(t).Do("Aria", "cast spell:Prayer target:Bram")
	table.Fork().GM(remove("Bram")).Want("Aria is not casting")
	table.GM(down("Bram")).GM(pass, 6).Want("Bram hp 6", "up Aria, Bram")
}

func TestWhenASideComesUpEffectsExpireThenCastsLandInTheOrderTheirCastersEntered(t *testing.T) {
	brawl(t).GM(actions.AddEffect{Target: "Orc", Name: "Ward", Stats: "magic=+30", Rounds: new(2)}).
		Do("Bram", "cast spell:Meteor target:Imp").Do("Aria", meteor).GM(pass).GM(pass, 10, 1, 12, 10, 1, 5).Want("Orc hp 28", "Imp hp 35")
}

func TestALandingWaitsForItsAnswerBeforeTheNext(t *testing.T) {
	casting(t).Order("Orc", state.AskFirst).Do("Bram", "cast spell:Meteor target:Imp").GM(pass).GM(pass, 10).
		Want("asking Orc", "Bram is casting").Do("Orc", "resist", 20, 10, 1, 5).Want("Imp hp 35", "round 3", "up Aria, Bram")
}

func TestACasterHasNoFreeAction(t *testing.T) {
	casting(t).Refuse("Aria", "use what:Aim", "/cancel what:casting").GM(play.NextRound{}).Refuse("Aria", "use what:Aim", "/cancel what:casting")
}

func TestACasterFreedWhileItsSideIsUpMayActIfItHasNot(t *testing.T) {
	casting(t).Do("Aria", cancel).Want("up Bram")
	casting(t).GM(play.NextRound{}).Do("Aria", cancel).Want("up Aria, Bram")
	casting(t).GM(play.NextRound{}).GM(set("Orc", "hp=1")).Do("Bram", strike, 19, 8).Want("round 2", "up Aria")
}

func TestALandingThatTheGMDropsComesTheNextTimeThatSideIsUp(t *testing.T) {
	brawl(t).GM(pass).Do("Orc", "cast spell:Prayer").GM(pass).GM(play.NextRound{}).Want("round 3", "Orc is casting").
		GM(pass, 4).Want("Orc is not casting", "up Orc, Imp")
}

func TestASecretCasterAppearsWhenItsHostileCastLands(t *testing.T) {
	table := duel(t)
	table.GM(actions.Add{Sheet: table.Sheet("Ghost", "", kit...), Secret: true}).GM(pass).Do("Ghost", "cast spell:Meteor target:Aria").
		GM(play.NextRound{}).GM(play.NextRound{}).Want("omits Ghost").GM(pass, 20, 1, 5).Want("says Ghost appears", "Aria hp 25")
}

func TestACastThatLandsOnAFallenAllySaysSo(t *testing.T) {
	pair(t).Hero("Cleo", "", "spell Ward: time=1 armor=+3 rounds=2").Start("party").Do("Cleo", "cast spell:Ward target:Aria").
		GM(down("Aria")).GM(pass).Want("says Aria is down, so Ward does nothing", "Aria armor 1")
}
