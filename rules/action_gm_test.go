package rules_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestSomeoneHealedWhereAnotherStandsMovesToTheNearestFreeSquare(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := lay(g.start(t), "#.#.", "#AB.", "##O.").GM(g.fell("Aria"))
		f.Fork().GM(g.heal("Aria")).Want("Aria at B2")
		f.GM(rules.PlaceAt{Target: "Orc", At: "B2"}).GM(g.heal("Aria")).Want("Aria at B1", "Orc at B2", "says That square is taken")
	})
}

func TestDurabilityFollowsTheArmorThatTheGMSets(t *testing.T) {
	set := func(stats string) rules.Action { return rules.SetStats{Target: "Aria", Stats: stats} }
	hero := func(stats string) *table { return rulestest.New(t, inAlchemy.System).Hero("Aria", stats) }
	f := hero("armor=2").GM(set("armor=5")).Want("Aria durability 50")
	f.GM(rules.Adjust{Target: "Aria", Amount: "4", Pool: "durability"}).GM(set("armor-=4")).Want("Aria durability 6", "Aria armor 1")
	f.GM(set("armor=0")).Want("Aria durability 0").GM(set("armor=3")).Want("Aria durability 30", "Aria armor 3")
	hero("armor=2").GM(set("armor=5 durability=7")).Want("Aria durability 7")
	hero("armor=2 durability=9").GM(set("armor=5")).Want("Aria durability 9")
}

func TestAnAmountSaysWhatItDidNotCount(t *testing.T) {
	inTAR.start(t).GM(rules.Adjust{Target: "Orc", Amount: "1d6 from the fire +5"}, 2).Want("Orc hp 48", "says not counted")
}

func TestOnlyAGameWithWeaponsHasTheRuleUnarmed(t *testing.T) {
	inXceptional.seat(t).Deny(gm, rules.SetRule{Name: "unarmed", Value: "1d6"}, "no Xceptional rule")
	inXel.seat(t).Set("unarmed", "1d6").Deny(gm, rules.SetRule{Name: "unarmed", Value: "1d6 fists +2"}, "unarmed must be")
}

func TestAConditionThatCannotBeRealIsRefused(t *testing.T) {
	inTAR.start(t).Deny(gm, effect("Aria", "Casting", "", 0), "/cast")
	inXel.start(t).Deny(gm, effect("Aria", "disarmed", "", 0), "no weapon")
}
