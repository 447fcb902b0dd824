package actions_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestSomeoneHealedWhereAnotherStandsMovesToTheNearestFreeSquare(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Lay(g.Start(t), "#.#.", "#AB.", "##O.").GM(g.Fell("Aria"))
		f.Fork().GM(g.Heal("Aria")).Want("Aria at B2")
		f.GM(actions.PlaceAt{Target: "Orc", At: "B2"}).GM(g.Heal("Aria")).Want("Aria at B1", "Orc at B2", "says That square is taken")
	})
}

func TestDurabilityFollowsTheArmorThatTheGMSets(t *testing.T) {
	set := func(stats string) play.Action { return actions.SetStats{Target: "Aria", Stats: stats} }
	hero := func(stats string) *rulestest.Table {
		return rulestest.New(t, enginetest.InAlchemy.System).Hero("Aria", stats)
	}
	f := hero("armor=2").GM(set("armor=5")).Want("Aria durability 50")
	f.GM(actions.Adjust{Target: "Aria", Amount: "4", Pool: "durability"}).GM(set("armor-=4")).Want("Aria durability 6", "Aria armor 1")
	f.GM(set("armor=0")).Want("Aria durability 0").GM(set("armor=3")).Want("Aria durability 30", "Aria armor 3")
	hero("armor=2").GM(set("armor=5 durability=7")).Want("Aria durability 7")
	hero("armor=2 durability=9").GM(set("armor=5")).Want("Aria durability 9")
}

func TestAnAmountSaysWhatItDidNotCount(t *testing.T) {
	enginetest.InTAR.Start(t).GM(actions.Adjust{Target: "Orc", Amount: "1d6 from the fire +5"}, 2).Want("Orc hp 48", "says not counted")
}

func TestOnlyAGameWithWeaponsHasTheRuleUnarmed(t *testing.T) {
	enginetest.InXceptional.Seat(t).Deny(rulestest.GM, play.SetRule{Name: "unarmed", Value: "1d6"}, "no Xceptional rule")
	enginetest.InXel.Seat(t).Set("unarmed", "1d6").Deny(rulestest.GM, play.SetRule{Name: "unarmed", Value: "1d6 fists +2"}, "unarmed must be")
}

func TestAConditionThatCannotBeRealIsRefused(t *testing.T) {
	enginetest.InTAR.Start(t).Deny(rulestest.GM, enginetest.Effect("Aria", "Casting", "", 0), "/cast")
	enginetest.InXel.Start(t).Deny(rulestest.GM, enginetest.Effect("Aria", "disarmed", "", 0), "no weapon")
}
