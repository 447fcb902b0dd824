package rules_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestAMissAsksNobody(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		g.Start(t).Order("Bram", state.AskFirst).Do("Aria", "attack target:Bram", g.Miss...).Want("asking nobody", "up Bram")
	})
}

func TestTheStandingOrderDecides(t *testing.T) {
	for _, c := range []struct {
		order       state.Defense
		stats, with string
		dice        []int
		want        string
	}{
		{"ask", "", "unarmed", nil, "asking Bram"},
		{"take", "", "unarmed", []int{1}, "says takes the hit"},
		{"auto", "dodge=3", "unarmed", []int{20}, "says Bram: Dodge"},
		{"auto", "dodge=2", "unarmed", []int{20}, "says Bram: Parry"}, // a tie
		{"auto", "dodge=-5 parry=-5", "unarmed", []int{1}, "says takes the hit"},
		{"dodge", "dodge=-9", "unarmed", []int{20, 1}, "says Bram: Dodge"},
		{"parry", "", "unarmed", []int{20}, "says Bram: Parry"},
		{"parry", "", "Bow", nil, "asking Bram"},
	} {
		f := rulestest.New(t, enginetest.InXel.System).Hero("Bram", c.stats).Foe("Orc", "", "weapon Bow: damage=1d6 range=1/2/3/4").Start("", 1, 9)
		f.Order("Bram", c.order).Do("Orc", "attack target:Bram with:"+c.with, append([]int{15}, c.dice...)...).Want(c.want)
	}
}

func TestOrdersTellKindsOfAttackApart(t *testing.T) {
	f := enginetest.InXel.Start(t).Apply("Bram", actions.SetOrders{Defense: state.Take, Against: state.Ranged}).Want("says ask against melee, take against ranged")
	f.Deny("Bram", actions.SetOrders{Defense: "resist"}, "no resist").Do("Aria", "attack target:Bram", 15).Want("asking Bram")
}

func TestStartingOrdersAskOnlyWhereThereIsADecision(t *testing.T) {
	want := map[state.SystemID][2]string{"tar": {"auto", "auto"}, "xel": {"ask", "take"}, "alchemy": {"auto", "auto"}, "xceptional": {"ask", "auto"}}
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for rule, players := range map[string]string{"default": want[g.ID][0], "ask": "ask", "auto": "auto"} {
			orders, _ := actions.OrdersOf(g.Seat(t).Set("defenses", rule).Fight, rulestest.GM, "Aria, Orc")
			enginetest.Contains(t, orders, ": "+players+" against", "Orc: "+want[g.ID][1])
		}
	})
	enginetest.InXel.Seat(t).Foe("Rat", "").Want("says take every hit")
}

func TestAQuestionPingsItsDefenderWithEachChance(t *testing.T) {
	f, labels := enginetest.Asked(t).Want("pings Bram"), ""
	for _, o := range view.NewPrompt(f.Fight, f.Public()).Options {
		labels += o.Label + "; "
	}
	enginetest.Contains(t, labels, "Dodge 15%; Parry 25%; Full parry 25%; Take the hit; ")
}

func TestWhileADefenseIsAskedOtherActionsAreRefused(t *testing.T) {
	f := enginetest.Asked(t).Refuse("Orc", "wait", "Bram must answer").Refuse("Bram", "attack target:Orc", "must answer").Refuse("Aria", "parry", "not on you")
	f.Do("Orc", "wait queue:True").Do("Orc", "cancel what:queue").Order("Bram", state.Take).GM(enginetest.InXel.Heal("Aria")).Want("asking Bram")
	f.GM(play.TypedDeed{Verb: rules.TakeHit, As: "Bram"}, 2).Want("Bram hp 28", "up Bram")
}

func TestRemovingOrDowningEitherPartyDropsTheQuestion(t *testing.T) {
	for who, next := range map[string]string{"Aria": "Bram", "Bram": "Orc"} {
		for _, how := range []play.Action{actions.Remove{Target: who}, enginetest.InXel.Fell(who)} {
			enginetest.Asked(t).GM(how).Want("asking nobody", "up "+next)
		}
	}
	enginetest.Asked(t).GM(actions.Remove{Target: "Orc"}).Want("asking Bram")
}

func TestADefenseThatComesTooLateIsRefused(t *testing.T) {
	f := enginetest.Asked(t)
	button := play.TypedDeed{Verb: rules.Parry, Moment: f.Moment()}
	f.Do("Bram", "take-hit", 1).Deny("Bram", button, "moment has passed").Refuse("Aria", "parry", "none is waiting").Refuse("Bram", "take-hit", "no attack")
	f.Undo(0).Apply("Bram", button, 20).Want("Bram hp 30")
}

func TestAnOrderAgainstAnAttackThatTheGameLacksIsRefused(t *testing.T) {
	enginetest.InXel.Start(t).Deny("Aria", actions.SetOrders{Defense: state.Auto, Against: state.Magic}, "Land of Xel has no magic attacks")
}
