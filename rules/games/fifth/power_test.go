package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

const (
	missile = "spell Missile: level=1 damage=1d4 type=force upcast=1d6"
	flame   = "spell Flame: damage=1d12 type=fire save=dex/15 half=1"
	hold    = "spell Hold: effect=paralyzed save=wis/13 concentration=1"
)

func TestASpellTakesTheLowestSlotThatWillDo(t *testing.T) {
	const cast = "cast spell:Missile target:Ogre"
	table := duel(t, "slots1=1 slots3=1", missile)
	table.Fork().Refuse("Ilsa", cast+" slot:2", "no slot of level 2").Do("Ilsa", cast+" slot:3", 1, 6, 6).Want("Ogre hp 37", "Ilsa slots1 1", "Ilsa slots3 0")
	table.Do("Ilsa", cast, 4).Want("Ilsa slots1 0").Do("Ogre", "wait").Do("Ilsa", cast, 1, 1, 1).Do("Ogre", "wait").Refuse("Ilsa", cast, "no slot of level 1 or higher")
}

func TestBesideABonusActionSpellOnlyACantrip(t *testing.T) {
	table := duel(t, "slots1=3", missile, flame, "spell Word: level=1 heal=1 bonus=1").GM(hurt("Ilsa", "5"))
	table.Fork().Do("Ilsa", "cast spell:Missile target:Ogre", 1).Want("up Ogre")
	table.Do("Ilsa", "cast spell:Word").Refuse("Ilsa", "cast spell:Missile target:Ogre", "cantrip").Do("Ilsa", "cast spell:Flame target:Ogre", 1, 1)
}

func TestSaves(t *testing.T) {
	burn := func(change play.Action, faces ...int) *rulestest.Table {
		return duel(t, "", flame).GM(change).Do("Ilsa", "cast spell:Flame target:Ogre", faces...)
	}
	burn(set("Ogre", "dex=14"), 13, 11).Want("Ogre hp 45")
	burn(set("Ogre", "dex=14"), 12, 11).Want("Ogre hp 39")
	burn(set("Ogre", "dex-save=6 saves=1 resistant=fire"), 8, 11).Want("Ogre hp 48")
	burn(set("Ogre", "traits=magic-resistance"), 1, 15, 11).Want("Ogre hp 45")
	burn(give("Ogre", "restrained"), 20, 14, 11).Want("Ogre hp 39")
	burn(give("Ogre", "stunned"), 11).Want("Ogre hp 39", "says without a roll")
	duel(t, "", flame).Do("Ilsa", "wait").Do("Ogre", "dodge").Do("Ilsa", "cast spell:Flame target:Ogre", 1, 15, 11).Want("Ogre hp 45")
}

func TestASpellAttackRollsForEachTarget(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=20 ac=15 slots1=1", shield).Hero("Bram", "hp=20").
		Foe("Imp", "", "spell Rays: attack=5 damage=1d6+1 targets=2 range=60").Start("", 2, 1, 20)
	table.Do("Imp", "cast spell:Rays target:party", 10).Want("asking Ilsa").Do("Ilsa", "take-hit", 3, 20, 1, 1).Want("Ilsa hp 16", "Bram hp 17", "up Ilsa")
}

func TestAnAreaIsMeasuredInFeet(t *testing.T) {
	table := seat(t, "", flame+" cone=15").Foe("Rat", "").Start("", 20, 1, 1)
	onMap(table, "Ilsa", "A3", "Ogre", "D3", "Rat", "E3").Do("Ilsa", "cast spell:Flame at:D3", 1, 5).Want("Ogre hp 45", "Rat hp 10")
}

// holding has Ilsa concentrate on the Ogre's paralysis, and up again.
func holding(t *testing.T) *rulestest.Table {
	t.Helper()
	return duel(t, "", hold, "spell Ward: ac=+2 concentration=1").GM(set("Ilsa", "hp=90")).Do("Ilsa", "cast spell:Hold target:Ogre", 1).
		Want("Ogre is paralyzed", "Ilsa is concentrating", "up Ilsa")
}

func TestDamageCallsForASaveToKeepConcentrating(t *testing.T) {
	holding(t).GM(hurt("Ilsa", "3"), 10).Want("Ogre is paralyzed").GM(hurt("Ilsa", "3"), 9).Want("Ogre is not paralyzed", "Ilsa is not concentrating")
	holding(t).GM(hurt("Ilsa", "25"), 12).Want("Ogre is paralyzed").GM(hurt("Ilsa", "24"), 11).Want("Ogre is not paralyzed")
}

func TestWhatElseEndsConcentration(t *testing.T) {
	holding(t).Do("Ilsa", "cast spell:Ward").Want("Ogre is not paralyzed", "Ilsa ac 17", "Ilsa is concentrating")
	holding(t).GM(give("Ilsa", "stunned")).Want("Ogre is not paralyzed", "up Ogre")
	holding(t).GM(hurt("Ilsa", "90")).Want("Ogre is not paralyzed")
	holding(t).GM(actions.Clear{Target: "Ilsa", Name: "concentrating"}).Want("Ogre is not paralyzed")
	holding(t).GM(actions.Clear{Target: "Ogre", Name: "paralyzed"}).Want("Ilsa is not concentrating")
}

func TestASaveIsRepeatedAsTheBearersTurnEnds(t *testing.T) {
	duel(t, "", hold+" repeat=1").Do("Ilsa", "cast spell:Hold target:Ogre", 1, 12).Want("Ogre is paralyzed").
		Do("Ilsa", "wait", 13).Want("Ogre is not paralyzed", "Ilsa is not concentrating")
}

func TestRechargeIsRolledAsItsOwnersTurnStarts(t *testing.T) {
	const breathe = "use what:Breath target:Ilsa"
	beset(t, "", "ability Breath: damage=5 recharge=5").Do("Beast", breathe).Do("Ilsa", "wait", 4).Refuse("Beast", breathe, "has not recharged").
		Do("Beast", "wait").Do("Ilsa", "wait", 5).Do("Beast", "wait").Do("Ilsa", "wait").Do("Beast", breathe).Want("Ilsa hp 50")
}

func TestAnAbilityThatIsOnlyTextTakesTheAction(t *testing.T) {
	beset(t, "", `ability Shift: note="It turns into a bat."`).Do("Beast", "use what:Shift").Want("says It turns into a bat.", "up Ilsa")
}

func TestASharedStunAndTickCountTheirRounds(t *testing.T) {
	duel(t, "", "ability Stun: effect=stunned skip=1 tick=2 rounds=1").Do("Ilsa", "use what:Stun target:Ogre").
		Want("round 2", "up Ilsa", "Ogre hp 48", "Ogre is not stunned").Do("Ilsa", "wait").Want("up Ogre")
}

func TestASummonsLeavesWithItsCastersConcentration(t *testing.T) {
	table := duel(t, "", "spell Call: summon=Wolf concentration=1").Do("Ilsa", "cast spell:Call", 10).Want("up Wolf", "Ilsa is concentrating")
	table.GM(hurt("Ilsa", "1"), 9).Want("says Wolf was summoned, and now leaves", "up Ogre")
}
