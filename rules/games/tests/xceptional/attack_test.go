package xceptional_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/state"
)

func TestStrikeAttacksAnAdjacentTarget(t *testing.T) {
	onMap(heroUp(t, aBrawler, aBrawler), "B2").Do("Hero", "attack target:Foe", 5, 5)
	onMap(heroUp(t, aBrawler, aBrawler), "C1").Refuse("Hero", "attack target:Foe", "2 squares away")
	heroUp(t, aBrawler, aBrawler).Refuse("Hero", "attack target:Foe distance:2", "adjacent").Do("Hero", "attack target:Foe distance:1", 5, 5)
}

func TestAimAttacksADistantTargetInSight(t *testing.T) {
	onMap(heroUp(t, aShooter, aBrawler), "B2").Refuse("Hero", "attack target:Foe", "distant")
	far := onMap(heroUp(t, aShooter, aBrawler), "L1")
	far.Fork().Do("Hero", "attack target:Foe", 5, 5)
	far.GM(actions.Paint{Cells: "D1", Terrain: "wall"}).Refuse("Hero", "attack target:Foe", "wall")
	heroUp(t, aShooter, aBrawler).Refuse("Hero", "attack target:Foe distance:1", "distant").Do("Hero", "attack target:Foe distance:2", 5, 5)
}

func TestFocusAttacksAnyVisibleTarget(t *testing.T) {
	onMap(heroUp(t, aMentalist, aBrawler), "B1").Do("Hero", "attack target:Foe", 5, 5)
	far := onMap(heroUp(t, aMentalist, aBrawler), "L1")
	far.Fork().Do("Hero", "attack target:Foe", 5, 5)
	far.GM(actions.Paint{Cells: "D1", Terrain: "wall"}).Refuse("Hero", "attack target:Foe", "wall")
}

func TestTheGMMayOverruleReach(t *testing.T) {
	onMap(heroUp(t, aShooter, aBrawler), "B2").Do("Hero", "attack target:Foe force:true", 5, 5).Want("says overrules")
	onMap(heroUp(t, aBrawler, aBrawler), "F6").Do("Hero", "attack target:Foe force:true", 5, 5).Want("says overrules")
}

func TestFocusCannotBeUsedUnskilled(t *testing.T) {
	heroUp(t, aMentalist, aBrawler).Refuse("Hero", "attack target:Foe bonus:-1", "unskilled")
	heroUp(t, aMentalist+" advances=5", aBrawler).Do("Hero", "attack target:Foe bonus:-1", 5, 5).Want("says vs target 3")
}

func TestFocusIsExclusiveToMentalists(t *testing.T) {
	for _, hero := range []string{aBrawler, aShooter} {
		heroUp(t, hero+" advances=20", aBrawler).Refuse("Hero", "attack target:Foe with:focus bonus:5", "Mentalist")
	}
}

func TestWithoutWithACharacterUsesItsClasssAttack(t *testing.T) {
	for hero, attack := range map[string]string{aBrawler: "Strike", aShooter: "Aim", aMentalist: "Focus"} {
		heroUp(t, hero, aBrawler).Do("Hero", "attack target:Foe", 5, 5).Want("says Hero attacks Foe with " + attack)
	}
}

func TestShootIsAim(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).Do("Hero", "attack target:Foe with:Shoot", 5, 5).Want("says with Aim")
}

func TestEachAttackAndItsDefenseUseOneScore(t *testing.T) {
	const hero = aMentalist + " rage=1 precog=4 grace=3 advances=4"
	for _, c := range []struct{ attack, defense, score string }{{"strike", "parry", "1 Rage"}, {"aim", "dodge", "3 Grace"}, {"focus", "resist", "4 Precognition"}} {
		heroUp(t, hero, aBrawler).Do("Hero", "attack target:Foe with:"+c.attack, 5, 5).Want("says vs " + c.score)
		struck(t, hero, "with:"+c.attack).Do("Hero", c.defense, 6, 6).Want("says vs " + c.score + " × 1 rank")
	}
}

func TestParryAnswersAStrike(t *testing.T) {
	table := struck(t, aBrawler, "with:strike").Refuse("Hero", "dodge", "/parry").Refuse("Hero", "resist", "/parry")
	wantButtons(t, table, "Parry 44%", "Parry, lose Rage 44%", "Parry, lose Precognition 44%", "Parry, lose Grace 44%", "Take the hit")
}

func TestDodgeAnswersAnAim(t *testing.T) {
	struck(t, aBrawler, "with:aim").Refuse("Hero", "parry", "/dodge").Do("Hero", "dodge", 1, 2).Want("says success")
}

func TestResistAnswersAFocus(t *testing.T) {
	struck(t, aBrawler, "with:focus").Refuse("Hero", "dodge", "/resist").Do("Hero", "resist", 1, 3).Want("says failure")
}

func TestOnlyASuccessfulHitIsAnswered(t *testing.T) {
	foeUp(t, aBrawler, aBrawler).Do("Foe", "attack target:Hero", 2, 2).Want("asking nobody", "up Hero", "Hero rage 3")
}

const uneven = aBrawler + " rage=3 precog=2 grace=4"

func TestOnASuccessTheDefenderPicksElseGivesUpTheHighest(t *testing.T) {
	table := struck(t, uneven, "with:strike hit:precog")
	table.Fork().Do("Hero", "parry", 1, 1).Want("Hero rage 3", "Hero precognition 2", "Hero grace 3")
	table.Fork().Do("Hero", "parry lose:rage", 1, 1).Want("Hero rage 2", "Hero precognition 2", "Hero grace 4")
}

func TestOtherwiseTheAttackerPicksElseTakesTheLowest(t *testing.T) {
	struck(t, uneven, "with:strike").Do("Hero", "parry lose:grace", 5, 5).Want("Hero precognition 1", "Hero grace 4")
	struck(t, uneven, "with:strike hit:rage").Do("Hero", "take-hit").Want("Hero rage 2", "Hero precognition 2")
}

func TestTiesGoRagePrecognitionGrace(t *testing.T) {
	struck(t, aBrawler, "").Do("Hero", "resist", 6, 6).Want("Hero rage 2")
	struck(t, aBrawler, "").Do("Hero", "take-hit").Want("Hero rage 2")
	struck(t, aBrawler+" rage=1", "").Do("Hero", "resist", 6, 6).Want("Hero precognition 2")
	struck(t, aBrawler+" rage=4", "").Do("Hero", "take-hit").Want("Hero precognition 2")
}

func TestADefenseIsFree(t *testing.T) {
	struck(t, aBrawler, "").Do("Hero", "resist", 6, 6).Want("round 1", "up Hero")
}

func TestOrdersMayNameTheScoreToLose(t *testing.T) {
	table := foeUp(t, aBrawler, aBrawler).GM(actions.SetOrders{As: "Hero", Args: state.Args{"lose": "precog"}})
	table.Fork().Do("Foe", "attack target:Hero", 6, 6).Do("Hero", "parry lose:grace", 6, 6).Want("Hero grace 2")
	table.Order("Hero", state.Auto).Do("Foe", "attack target:Hero", 6, 6, 6, 6).Want("Hero precognition 2")
}

func TestOrdersTellTheThreeAttacksApart(t *testing.T) {
	for _, st := range styles {
		foeUp(t, aBrawler, aMentalist).GM(actions.SetOrders{As: "Hero", Defense: state.Take, Against: st.kind}).
			Do("Foe", "attack target:Hero with:"+st.attack, 6, 6).Want("Hero rage 2")
	}
}

func TestTheGMsCombatantsDefendUnaskedAndObjectsNever(t *testing.T) {
	heroUp(t, aBrawler, uneven).Do("Hero", "attack target:Foe", 6, 6, 6, 6).Want("Foe grace 3", "up Foe")
	seat(t, aBrawler, uneven+" object=1").Start("", 1).Do("Hero", "attack target:Foe", 6, 6).Want("Foe precognition 1")
}

func TestAnyScoreAtZeroIsDownUntilThatScoreIsHealed(t *testing.T) {
	struck(t, aBrawler+" grace=1", "").Do("Hero", "take-hit").Want("Hero grace 0", "Hero is down").
		GM(actions.Adjust{Target: "Hero", Amount: "1", Pool: "rage", Heal: true}).Want("Hero is down").
		GM(actions.Adjust{Target: "Hero", Amount: "1", Pool: "grace", Heal: true}).Want("Hero is not down")
}

func TestTheGMsDamageAndHealingNeedAPool(t *testing.T) {
	seat(t, aBrawler, aBrawler).Deny(gm, actions.Adjust{Target: "Hero", Amount: "1"}, "pool:").Deny(gm, actions.Adjust{Target: "Hero", Amount: "1", Heal: true}, "pool:")
}

func TestWithBlocksASuccessfulDefenseCancelsTheHit(t *testing.T) {
	table := struck(t, aBrawler, "with:strike").Set("good-defense", "blocks")
	wantButtons(t, table, "Parry 44%", "Take the hit")
	table.Fork().Do("Hero", "parry", 1, 3).Want("Hero rage 3", "Hero precognition 3", "Hero grace 3")
	table.Fork().Do("Hero", "parry", 1, 4).Want("Hero rage 2")
}

func TestADroppedAttackNamesNoScoreForTheNext(t *testing.T) {
	seat(t, aBrawler, aBrawler).Foe("Other", aBrawler).Start("", 1, 5, 4).
		Do("Foe", "attack target:Hero hit:grace", 6, 6).GM(actions.Remove{Target: "Foe"}).Want("up Other").
		Do("Other", "attack target:Hero", 6, 6).Do("Hero", "take-hit").Want("Hero rage 2", "Hero grace 3")
}
