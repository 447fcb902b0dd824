package tar_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const strike = "attack target:Orc"

// archer is Aria, with the bow in hand and a turn to use it, and Orc some way off.
func archer(t *testing.T, orcAt string) *rulestest.Table {
	return mapped(t, orcAt).Do("Aria", "equip what:Bow").GM(pass)
}

func TestAnAttackIsOneAction(t *testing.T) {
	duel(t).Do("Aria", strike, 2).Want("up Orc")
	archer(t, "C1").Do("Aria", strike, 2).Want("up Orc")
}

func TestAD20PlusDexMustBeHigherThanDodgeClass(t *testing.T) {
	duel(t).Do("Aria", strike, 9, 5).Want("says Attack 13 vs DC 12 → hit", "says d20 (9) + 4 DEX")
	duel(t).Do("Aria", strike, 8).Want("says miss (a tie)", "Orc hp 40")
	archer(t, "C1").Do("Aria", strike, 8).Want("Orc hp 40")
}

func TestADefaultDodgeClassFollowsTheCurrentDex(t *testing.T) {
	duel(t).GM(set("Orc", "dc=default")).Want("Orc dc 11").
		GM(actions.AddEffect{Target: "Aria, Orc", Name: "Haste", Stats: "dex=+3"}).Want("Orc dc 14", "Aria dc 13")
}

func TestMeleeDamageAddsStrAttackBonusAndOtherBonuses(t *testing.T) {
	rulestest.New(t, system).Hero("Aria", "str=3 attack=2", "weapon Axe: damage=2d6 bonus=1").Foe("Orc", "dc=12").Start("party").
		Do("Aria", strike, 9, 4, 5).Want("Orc hp 35", "says + 3 STR + 2 Attack Bonus + 1 Axe")
}

func TestRangedDamageAddsDexInPlaceOfStr(t *testing.T) {
	archer(t, "B1").GM(set("Aria", "attack=2")).Do("Aria", strike, 9, 5).Want("Orc hp 31", "says + 4 DEX + 2 Attack Bonus − 2 armor")
}

func TestArmorComesOffDamageAndTheRestOffHP(t *testing.T) {
	duel(t).Do("Aria", strike, 9, 5).Want("Orc hp 34")
	duel(t).GM(set("Orc", "armor=20")).Do("Aria", strike, 9, 5).Want("Orc hp 40")
	duel(t).GM(actions.AddEffect{Target: "Orc", Name: "Rust", Stats: "armor=-3"}).Do("Aria", strike, 9, 5).Want("Orc hp 31")
}

func TestAnObjectIsAttackedLikeACreature(t *testing.T) {
	pair(t).Foe("Door", "object=1 hp=9 dc=5 armor=4").Start("party").Do("Aria", "attack target:Door", 2, 8).Want("Door hp 2", "up Orc")
}

func TestEachAttackCostsOneSPHitOrMiss(t *testing.T) {
	duel(t).Do("Aria", strike, 9, 5).Want("Aria sp 19").Do("Orc", "attack target:Aria with:unarmed", 2).Want("Orc sp 19")
	archer(t, "C1").Do("Aria", strike, 2).Want("Aria sp 19")
}

func TestAWeaponMayCostMoreAndIsRefusedWithoutEnough(t *testing.T) {
	rulestest.New(t, system).Hero("Aria", "sp=5", "weapon Maul: damage=1d12 cost=3").Foe("Orc", "").Start("party").
		Do("Aria", strike, 2).Want("Aria sp 2").GM(pass).Refuse("Aria", strike, "costs 3 SP")
}

func TestARangedTargetMustBeWithinRangeCountedInSquares(t *testing.T) {
	archer(t, "F1").Do("Aria", strike, 2)
	archer(t, "E4").Refuse("Aria", strike, "5.5 m away; the range is 5")
	duel(t).Do("Aria", "equip what:Bow").GM(pass).Refuse("Aria", strike+" distance:6", "range").Do("Aria", strike+" distance:5", 2)
}

func TestMeleeReachesTheNeighboringSquares(t *testing.T) {
	mapped(t, "B2").Do("Aria", strike, 2)
	mapped(t, "C1").Refuse("Aria", strike, "neighboring")
}

func TestAnArrowDoesNotPassThroughAWall(t *testing.T) {
	archer(t, "E1").GM(actions.Paint{Cells: "C1", Terrain: "wall"}).Refuse("Aria", strike, "wall")
}

func TestTheGMDecidesWhetherAShotCanHit(t *testing.T) {
	archer(t, "L1").GM(actions.Paint{Cells: "C1", Terrain: "wall"}).Do("Aria", strike+" force:true", 9, 1).Want("Orc hp 37")
}

func TestANaturalOneAlwaysMisses(t *testing.T) {
	duel(t).Do("Aria", strike+" bonus:30", 1).Want("Orc hp 40", "says natural 1")
}

func TestANaturalTwentyHitsAndThreatensWithAFreeSecondRoll(t *testing.T) {
	duel(t).GM(set("Orc", "dc=99")).Do("Aria", strike, 20, 19, 5).Want("Orc hp 34", "Aria sp 19", "says Threat 23 vs DC 99 → an ordinary hit")
}

func TestIfTheSecondRollHitsDamageIsRolledTwiceAndArmorComesOffOnce(t *testing.T) {
	duel(t).Do("Aria", strike, 20, 9, 8, 2).Want("says critical hit", "Orc hp 26")
}

func TestTheSecondRollHitsByTheSameRules(t *testing.T) {
	duel(t).Do("Aria", strike, 20, 8, 5).Want("Orc hp 34")
	duel(t).Do("Aria", strike+" bonus:30", 20, 1, 5).Want("Orc hp 34")
	duel(t).GM(set("Orc", "dc=99")).Do("Aria", strike, 20, 20, 8, 2).Want("Orc hp 26")
}

func TestBonusDiceAreRolledOnAOneOrATwentyAndAgainToConfirm(t *testing.T) {
	duel(t).Do("Aria", strike+" bonus:1d4", 1, 4).Want("Orc hp 40")
	duel(t).Do("Aria", strike+" bonus:1d4", 20, 1, 5, 4, 8, 2).Want("Orc hp 26", "says declared")
}

func TestDodgeClassDoesTheJobOfDodgeAndParry(t *testing.T) {
	duel(t).Order("Orc", state.AskFirst).Do("Aria", strike, 9, 5).Want("asking nobody").
		Refuse("Orc", "dodge", "Dodge Class").Refuse("Orc", "parry", "Dodge Class")
}

func TestTheWorkingReadsAsItIsMeant(t *testing.T) {
	duel(t).Do("Aria", "attack target:Orc", 20, 2, 5).Want("says → an ordinary hit", "omits miss")
	duel(t).Do("Aria", "attack target:Orc bonus:-1d4", 9, 4).Want("says Attack 9", "says DEX − 1d4 (4) bonus")
}
