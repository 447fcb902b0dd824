package xel_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func TestAnAttackIsAD20PlusTheTotalStrikeBonus(t *testing.T) {
	needs(duel(t, "strike=3", "", "weapon Axe: damage=1d8 strike=2"), "Kara", "attack target:Orc", 7)
}

func TestAnAttackMustTieOrExceedDifficultyPlusARAndDeflection(t *testing.T) {
	for _, weapon := range []string{sword, bow} {
		needs(duel(t, "", "ar=3 deflection=2", weapon+" difficulty=7"), "Kara", "attack target:Orc", 14)
	}
}

func TestAFullAttackIsAtMinusOneDifficultyWhichDoesNotAccumulate(t *testing.T) {
	for _, weapon := range []string{sword, bow} {
		tb := duel(t, "actions=3", "", weapon)
		for range 3 {
			needs(tb, "Kara", "attack target:Orc mode:full", 9)
			tb.Do("Kara", "attack target:Orc mode:full", 1)
		}
	}
}

func TestAPartialAttackIsAtPlusTwoDifficultyWhichDoesNotAccumulate(t *testing.T) {
	for _, weapon := range []string{sword, bow} {
		tb := duel(t, "actions=3", "", weapon)
		for range 3 {
			needs(tb, "Kara", "attack target:Orc mode:partial", 12)
			tb.Do("Kara", "attack target:Orc", 1)
		}
	}
}

func TestAnAttackWithoutAModeKeepsTheRoundsChoice(t *testing.T) {
	tb := duel(t, "", "").Do("Kara", "attack target:Orc mode:full", 1)
	needs(tb, "Kara", "attack target:Orc", 9)
	needs(tb.GM(play.NextRound{}), "Kara", "attack target:Orc", 12)
}

func TestNoFaceOfTheDieHitsOrMissesByItself(t *testing.T) {
	duel(t, "", "ar=9").Do("Kara", "attack target:Orc", 20).Want("Orc hp 30")
	duel(t, "strike=11", "").Do("Kara", "attack target:Orc", 1, 4).Want("Orc hp 26")
}

func TestAnUnarmedAttackHasDifficultyTenAndTheRulesDice(t *testing.T) {
	tb := duel(t, "", "", sword+" difficulty=5 strike=3")
	needs(tb, "Kara", "attack target:Orc with:unarmed", 12)
	tb.Do("Kara", "attack target:Orc with:unarmed", 12, 4).Want("says d4 (4)")
}

func TestDamageIsTheWeaponsDiceLessSoakAndNeverBelowZero(t *testing.T) {
	duel(t, "strength=5", "soak=3").Do("Kara", "attack target:Orc", 12, 8).Want("Orc hp 25").Do("Kara", "attack target:Orc", 12, 1).Want("Orc hp 25")
}

func TestDiceComeInTheOrderAttackBonusDefenseDamageCheck(t *testing.T) {
	duel(t, "", "").Order("Orc", state.Defense(rules.Parry)).Do("Kara", "attack target:Orc hit:arm bonus:1d4", 17, 3, 9, 7, 6).
		Want("says Attack 14", "says Parry 9", "Orc hp 23", "Orc is disarmed")
}

func TestRangeGivesPlusFourAtPointBlankThenZeroMinusTwoSixAndTwelve(t *testing.T) {
	tb := duel(t, "strike=4", "", bow)
	for distance, modifier := range map[string]int{"0": 4, "2.5": 4, "3": 0, "9": 0, "10": -2, "19": -2, "20": -6, "39": -6, "40": -12,
		"point-blank": 4, `"Point Blank"`: 4, "short": 0, "med": -2, `"long range"`: -6, "max": -12} {
		needs(tb, "Kara", "attack target:Orc distance:"+distance, 8-modifier)
		needs(tb, "Kara", "attack target:Orc mode:full bonus:-3 distance:"+distance, 8-modifier)
	}
}

func TestAnUnknownDistanceIsShort(t *testing.T) {
	needs(duel(t, "", "", bow), "Kara", "attack target:Orc", 12)
}

func TestBeyondMaxRangeIsRefusedUnlessTheGMForcesIt(t *testing.T) {
	tb := duel(t, "strike=5", "", bow).Refuse("Kara", "attack target:Orc distance:41", "the range is 40").Refuse("Kara", "attack target:Orc distance:far", "point-blank")
	needs(tb, "Kara", "attack target:Orc distance:41 force:true", 19)
}

func TestAFifthNumberStretchesTheLastBand(t *testing.T) {
	tb := duel(t, "strike=5", "", bow+"/60").Refuse("Kara", "attack target:Orc distance:61", "the range is 60")
	for distance, face := range map[string]int{"39": 13, "40": 19, "60": 19} {
		needs(tb, "Kara", "attack target:Orc distance:"+distance, face)
	}
}

func TestRangeIsFourOrFiveRisingNumbers(t *testing.T) {
	for _, bad := range []string{"12", "1/2/3", "1/2/3/4/5/6", "4/3/2/1", "0/0/0/0", "1/2/x/4", "-1/2/3/4"} {
		if _, err := system.ParseEntry("weapon", "Bow", "damage=1 range="+bad); err == nil || !strings.Contains(err.Error(), "range") {
			t.Errorf("range=%s: got %v, want a refusal", bad, err)
		}
	}
	if e, err := system.ParseEntry("weapon", "Bow", "damage=1 range=3 / 10 / 20 / 40"); err != nil || e.Word(sheet.Range) != "3/10/20/40" {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestTheMapSuppliesTheBandAndTheLineOfFire(t *testing.T) {
	tb := mapped(duel(t, "", "", bow), "K8").Refuse("Kara", "attack target:Orc distance:short", "the bot measures")
	needs(tb, "Kara", "attack target:Orc", 14)
	tb.GM(actions.Paint{Cells: "E1:E9", Terrain: "wall"}).Refuse("Kara", "attack target:Orc", "wall")
}

func TestMeleeAndTripsReachOnlyTheNeighboringSquares(t *testing.T) {
	duel(t, "", "").Refuse("Kara", "attack target:Orc distance:2", "neighboring").Refuse("Kara", "attack target:Orc distance:long", "no range bands")
	mapped(duel(t, "", ""), "C1").Refuse("Kara", "attack target:Orc", "neighboring").Refuse("Kara", "trip target:Orc", "neighboring")
	needs(mapped(duel(t, "", ""), "B2"), "Kara", "attack target:Orc", 12)
}

func TestBlindSideGivesTwoSurpriseFourAndBothSix(t *testing.T) {
	for edge, face := range map[string]int{"blind-side": 10, "surprise": 8, "both": 6} {
		needs(duel(t, "", ""), "Kara", "attack target:Orc edge:"+edge, face)
		duel(t, "", "").Do("Kara", "attack target:Orc edge:"+edge, 1).Want("says (declared)")
	}
}

func TestAnUnawareTargetGivesTheSurpriseBonusOnce(t *testing.T) {
	for edge, face := range map[string]int{"": 8, "edge:surprise": 8, "edge:blind-side": 6, "edge:both": 6} {
		needs(ambush(t), "Kara", "attack target:Orc "+edge, face)
	}
	ambush(t).Do("Kara", "attack target:Orc", 1).Do("Kara", "attack target:Orc", 11).Want("Orc hp 30")
}

func TestCalledShotsAreAtMinusEightFourAndSix(t *testing.T) {
	for part, face := range map[string]int{"head": 20, "leg": 16, "arm": 18} {
		needs(duel(t, "", "soak=9"), "Kara", "attack target:Orc hit:"+part, face)
	}
}

func TestAShotToTheHeadDealsFourTimesDamageOrThreeWithAHelmBeforeSoak(t *testing.T) {
	duel(t, "", "soak=2").Do("Kara", "attack target:Orc hit:head", 20, 5).Want("Orc hp 12")
	duel(t, "", "soak=2 helm=1").Do("Kara", "attack target:Orc hit:head", 20, 5).Want("Orc hp 17")
}

func TestAShotToTheLegCostsAMoveIfLifeIsLostAndStacks(t *testing.T) {
	duel(t, "actions=3", "soak=2").Do("Kara", "attack target:Orc hit:leg", 20, 2).Want("Orc move 6").
		Do("Kara", "attack target:Orc hit:leg", 20, 3).Do("Kara", "attack target:Orc hit:leg", 20, 3).
		GM(actions.Adjust{Target: "Orc", Amount: "9", Heal: true}).Refuse("Orc", "move distance:5", "has 4").GM(play.NextRound{}).Want("Orc move 4")
}

func TestLegWoundsNeverTakeMoveBelowZero(t *testing.T) {
	duel(t, "", "move=0").Do("Kara", "attack target:Orc hit:leg", 20, 3).Want("Orc move 0").
		GM(actions.AddEffect{Target: "Orc", Name: "Haste", Stats: "move=+2"}).Want("Orc move 2").
		Do("Kara", "attack target:Orc hit:leg", 20, 3).Want("Orc move 1").GM(actions.Clear{Target: "Orc", Name: "Haste"}).Want("Orc move 0")
}

func TestAShotToTheArmSetsStrengthAgainstTheLifeLost(t *testing.T) {
	tb := duel(t, "", "strength=2 soak=1")
	tb.Fork().Do("Kara", "attack target:Orc hit:arm", 20, 8, 5).Want("Orc is not disarmed")
	tb.Do("Kara", "attack target:Orc hit:arm", 20, 8, 4).Want("Orc is disarmed")
	duel(t, "", "").Set("foe-health", "hidden").Do("Kara", "attack target:Orc hit:arm", 20, 8, 4).Want("says vs damage 8")
}

func TestNoStrengthIsRolledUnlessLifeIsLostBySomeoneStandingWithAWeapon(t *testing.T) {
	duel(t, "", "soak=8").Do("Kara", "attack target:Orc hit:arm", 20, 8).Want("Orc is not disarmed")
	duel(t, "", "hp=8").Do("Kara", "attack target:Orc hit:arm", 20, 8).Want("Orc is down", "Orc is not disarmed")
	assault(t, "", "", "").Do("Orc", "move mode:full").Do("Kara", "attack target:Orc hit:arm", 20, 8).Want("Orc is not disarmed")
	duel(t, "", "").GM(actions.SetStats{Target: "Orc", Stats: "object=1"}).Do("Kara", "attack target:Orc hit:arm", 20, 8).Want("Orc hp 22")
}

func TestTheDisarmedFightUnarmedUntilTheyEquip(t *testing.T) {
	tb := duel(t, "actions=1", "").Do("Kara", "attack target:Orc hit:arm", 20, 8, 1).Refuse("Orc", "attack target:Kara with:Sword", "/equip")
	buttons(t, tb, "Pick up weapon")
	tb.Fork().Do("Orc", "attack target:Kara", 1).Want("says attacks Kara unarmed")
	tb.Fork().Do("Orc", "equip what:Sword").Want("Orc is not disarmed").Do("Orc", "attack target:Kara", 1).Want("says with Sword")
	tb.GM(actions.Clear{Target: "Orc", Name: "disarmed"}).Do("Orc", "attack target:Kara", 1).Want("says with Sword")
}
