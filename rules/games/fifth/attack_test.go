package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestATieHits(t *testing.T) {
	duel(t, "", sword).Do("Ilsa", strike, 7, 4).Want("Ogre hp 43")
	duel(t, "", sword).Do("Ilsa", strike, 6).Want("Ogre hp 50")
}

func TestA1MissesAndA20DoublesTheDiceAlone(t *testing.T) {
	duel(t, "to-hit=30", sword).Do("Ilsa", strike, 1).Want("Ogre hp 50")
	duel(t, "to-hit=-30", sword).Do("Ilsa", strike, 20, 6, 4).Want("Ogre hp 37")
}

func TestAdvantageAndDisadvantage(t *testing.T) {
	duel(t, "", sword).Do("Ilsa", strike+" roll:advantage", 2, 9, 1).Want("Ogre hp 46")
	duel(t, "", sword).Do("Ilsa", strike+" roll:dis", 20, 2).Want("Ogre hp 50")
	duel(t, "", sword).GM(give("Ilsa", "poisoned")).GM(give("Ilsa", "prone")).Do("Ilsa", strike+" roll:adv", 2).Want("says cancel")
}

func TestAnUnarmedStrike(t *testing.T) {
	duel(t, "str=16", sword).Do("Ilsa", strike+" with:unarmed", 7).Want("Ogre hp 46")
	duel(t, "str=6").Do("Ilsa", strike, 12).Want("says hit", "Ogre hp 50")
}

func TestRange(t *testing.T) {
	at := func(square string, weapons ...string) *rulestest.Table {
		return onMap(duel(t, "", weapons...), "Ilsa", "A1", "Ogre", square)
	}
	at("E1", bow).Do("Ilsa", strike, 2)
	at("F1", bow).Do("Ilsa", strike, 20, 2).Want("says long range")
	at("J1", bow).Refuse("Ilsa", strike, "45 feet away; the range is 40")
	at("B1", bow).Do("Ilsa", strike, 20, 2).Want("says an enemy is within 5 feet")
	at("B1", bow).GM(give("Ogre", "incapacitated")).Do("Ilsa", strike, 2)
	at("B1", bow+" reach=5").Do("Ilsa", strike, 2)
	at("C1", sword).Refuse("Ilsa", strike, "10 feet away")
	at("C1", sword+" reach=10").Do("Ilsa", strike, 2)
	at("C1", sword, bow).Do("Ilsa", strike, 2).Want("says with Bow")
	duel(t, "", bow).Refuse("Ilsa", strike+" distance:45", "the range is 40").Refuse("Ilsa", strike+" distance:9m", "number of feet").
		Do("Ilsa", strike+" distance:21", 20, 2)
}

func TestEachTypeIsRolledInOrderAndLessenedByItself(t *testing.T) {
	const brand = sword + " damage2=1d12 type2=fire"
	for stats, want := range map[string]string{
		"ac=12":                          "32",
		"resistant=slashing,fire":        "42", // 7 and 11 are each rounded down
		"immune=fire":                    "43",
		"vulnerable=fire":                "21",
		"resistant=fire vulnerable=fire": "33",
		"resistant=nonmagical,slashing":  "36",
		"immune=nonmagical-piercing":     "32",
	} {
		duel(t, "", brand).GM(set("Ogre", stats)).Do("Ilsa", strike, 15, 4, 11).Want("Ogre hp " + want)
	}
	duel(t, "", brand).Do("Ilsa", strike, 20, 1, 1, 12, 12).Want("Ogre hp 21")
}

func TestAMagicWeaponPassesNonmagical(t *testing.T) {
	duel(t, "", sword).GM(set("Ogre", "immune=nonmagical")).Do("Ilsa", strike, 15, 4).Want("Ogre hp 50")
	duel(t, "", sword+" magic=1").GM(set("Ogre", "immune=nonmagical")).Do("Ilsa", strike, 15, 4).Want("Ogre hp 43")
}

func TestTemporaryHitPointsGoFirstAndNeitherAddUpNorHeal(t *testing.T) {
	table := duel(t, "temp=5", "spell Life: temp=1d8").Do("Ilsa", "cast spell:Life", 4).Want("Ilsa temp 5")
	table.Do("Ogre", bash, 15, 7).Want("Ilsa temp 0", "Ilsa hp 18").GM(actions.Adjust{Target: "Ilsa", Amount: "9", Heal: true}).Want("Ilsa temp 0")
	table.Do("Ilsa", "cast spell:Life", 8).Want("Ilsa temp 8", "Ilsa hp 20")
}

func TestARidersSaveCoversItsDamageAndItsEffect(t *testing.T) {
	const fangs = `weapon Fangs: damage=1d4 save=con/11 save-damage=1d12 save-type=poison effect=poisoned note="It burns."`
	beset(t, "", fangs).Do("Beast", bash, 15, 2, 10, 9).Want("Ilsa hp 49", "Ilsa is poisoned", "says It burns.")
	beset(t, "", fangs).Do("Beast", bash, 15, 2, 11).Want("Ilsa hp 58", "Ilsa is not poisoned")
	beset(t, "", fangs+" half=1").Do("Beast", bash, 20, 2, 2, 11, 9).Want("Ilsa hp 52", "Ilsa is not poisoned")
	beset(t, "", fangs).Do("Beast", bash, 2).Want("omits It burns.")
	beset(t, "", fangs).GM(set("Ilsa", "immune=poison,poisoned")).Do("Beast", bash, 15, 2, 1, 9).Want("Ilsa hp 58", "Ilsa is not poisoned", "says immune")
}

func TestSneakAttackOnceATurn(t *testing.T) {
	duel(t, "sneak=1d6", sword).Do("Ilsa", strike, 15, 1).Want("Ogre hp 46")
	duel(t, "sneak=1d6 attacks=2", sword).Do("Ilsa", strike+" roll:adv", 20, 1, 1, 1, 6, 6).Want("Ogre hp 33").Do("Ilsa", strike+" roll:adv", 15, 1, 1).Want("Ogre hp 29")
	table := onMap(seat(t, "sneak=1d6", sword).Hero("Bram", ""), "Ilsa", "A1", "Ogre", "B1", "Bram", "C1").Start("", 20, 1, 1)
	table.Fork().Do("Ilsa", strike+" roll:dis", 15, 15, 1).Want("Ogre hp 46")
	table.Do("Ilsa", strike, 15, 1, 6).Want("Ogre hp 40")
}

func TestPackTacticsOffTheMapNeedsAnAllyInMeleeWithTheTarget(t *testing.T) {
	seat(t, "").Foe("Wolf", "traits=pack-tactics").Start("", 1, 10, 20).
		Do("Wolf", bash, 2).Do("Ogre", bash, 2).Do("Ilsa", "wait").Do("Wolf", bash, 2, 2).Want("says Pack Tactics")
}
