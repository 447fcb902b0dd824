package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

// dying has Ilsa at 0 with no death saves, and the Ogre up.
func dying(t *testing.T) *rulestest.Table {
	t.Helper()
	return duel(t, "", sword).GM(hurt("Ilsa", "20")).Want("Ilsa is down", "Ilsa is dying", "up Ogre")
}

func TestAMonsterAt0IsDead(t *testing.T) {
	duel(t, "", sword).GM(hurt("Ogre", "50")).Want("Ogre is down", "Ogre is dead", "Ogre is not dying").Refuse("Ilsa", strike, "down already")
}

func TestThreeDeathSavesOfAKindSettleIt(t *testing.T) {
	table := dying(t).Do("Ogre", "wait", 10).Do("Ogre", "wait", 9).Do("Ogre", "wait", 19).Do("Ogre", "wait", 2).Want("Ilsa is dying")
	table.Fork().Do("Ogre", "wait", 10).Want("Ilsa is stable", "Ilsa is not dying", "Ilsa is down").Do("Ogre", "wait")
	table.Do("Ogre", "wait", 9).Want("Ilsa is dead", "Ilsa is not dying").Do("Ogre", "wait")
}

func TestA1IsTwoFailures(t *testing.T) {
	dying(t).Do("Ogre", "wait", 1).Do("Ogre", "wait", 5).Want("Ilsa is dead")
}

func TestA20HasItUpWithThatTurnToPlay(t *testing.T) {
	table := dying(t).Do("Ogre", "wait", 1).Do("Ogre", "wait", 20).Want("Ilsa hp 1", "up Ilsa", "Ilsa is not dying", "Ilsa is not prone")
	table.Do("Ilsa", strike, 2).GM(hurt("Ilsa", "1")).Do("Ogre", "wait", 1).Want("Ilsa is dying")
}

func TestDamageWhileDying(t *testing.T) {
	dying(t).GM(hurt("Ilsa", "19")).Want("says 0 made, 1 failed")
	dying(t).GM(hurt("Ilsa", "20")).Want("Ilsa is dead")
	dying(t).Do("Ogre", bash, 2, 15, 1, 1, 10).Want("says critical hit", "says 1 made, 2 failed")
}

func TestInstantDeath(t *testing.T) {
	duel(t, "").GM(hurt("Ilsa", "39")).Want("Ilsa is dying")
	duel(t, "").GM(hurt("Ilsa", "40")).Want("Ilsa is dead", "Ilsa is down", "Ilsa is not dying")
	duel(t, "temp=1").GM(hurt("Ilsa", "40")).Want("Ilsa is dying")
}

func withMedic(t *testing.T) *rulestest.Table {
	t.Helper()
	return seat(t, "").Hero("Bram", "wis=14", "item Potion: heal=5", "spell Spare: clears=dying").Start("", 1, 10, 20).GM(hurt("Ilsa", "20"))
}

func TestStabilizing(t *testing.T) {
	withMedic(t).Do("Bram", "stabilize target:Ilsa", 7).Want("Ilsa is dying")
	withMedic(t).Do("Bram", "cast spell:Spare target:Ilsa").Want("Ilsa is stable")
	withMedic(t).GM(give("Ilsa", "stable")).Want("Ilsa is stable", "Ilsa is not dying")
	withMedic(t).Refuse("Bram", "stabilize target:Ogre", "who is dying").Do("Bram", "stabilize target:Ilsa", 8).Want("Ilsa is stable").
		GM(hurt("Ilsa", "1")).Want("Ilsa is dying", "Ilsa is not stable", "says 1 failed")
}

func TestHealingWakesTheDyingButOnlyTheGMRaisesTheDead(t *testing.T) {
	withMedic(t).Do("Bram", "use what:Potion target:Ilsa").Want("Ilsa hp 5", "Ilsa is not dying", "Ilsa is prone")
	withMedic(t).GM(give("Ilsa", "dead")).Refuse("Bram", "use what:Potion target:Ilsa", "beyond healing").
		GM(actions.Adjust{Target: "Ilsa", Amount: "3", Heal: true}).Want("Ilsa hp 3", "Ilsa is not dead", "Ilsa is not down")
}

func TestDeathSavesGoOnWithNobodyStanding(t *testing.T) {
	dying(t).GM(hurt("Ogre", "50"), 10, 2, 10, 10).Want("Ilsa is stable", "up nobody")
}

func TestACharacterWhoEntersAt0IsStable(t *testing.T) {
	rulestest.New(t, sys).Hero("Ilsa", "hp=0/9").Foe("Ogre", "").Start("", 10).Want("Ilsa is stable").
		GM(hurt("Ilsa", "1"), 5).Do("Ogre", "wait", 20).Want("up Ilsa")
}
