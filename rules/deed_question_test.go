package rules_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestAMissAsksNobody(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		g.start(t).Order("Bram", rules.AskFirst).Do("Aria", "attack target:Bram", g.miss...).Want("asking nobody", "up Bram")
	})
}

func TestTheStandingOrderDecides(t *testing.T) {
	for _, c := range []struct {
		order       rules.Defense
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
		f := rulestest.New(t, inXel.System).Hero("Bram", c.stats).Foe("Orc", "", "weapon Bow: damage=1d6 range=1/2/3/4").Start("", 1, 9)
		f.Order("Bram", c.order).Do("Orc", "attack target:Bram with:"+c.with, append([]int{15}, c.dice...)...).Want(c.want)
	}
}

func TestOrdersTellKindsOfAttackApart(t *testing.T) {
	f := inXel.start(t).Apply("Bram", rules.SetOrders{Defense: rules.Take, Against: rules.Ranged}).Want("says ask against melee, take against ranged")
	f.Deny("Bram", rules.SetOrders{Defense: "resist"}, "no resist").Do("Aria", "attack target:Bram", 15).Want("asking Bram")
}

func TestStartingOrdersAskOnlyWhereThereIsADecision(t *testing.T) {
	want := map[rules.SystemID][2]string{"tar": {"auto", "auto"}, "xel": {"ask", "take"}, "alchemy": {"auto", "auto"}, "xceptional": {"ask", "auto"}}
	each(t, allGames, func(t *testing.T, g game) {
		for rule, players := range map[string]string{"default": want[g.ID][0], "ask": "ask", "auto": "auto"} {
			orders, _ := g.seat(t).Set("defenses", rule).OrdersOf(gm, "Aria, Orc")
			contains(t, orders, ": "+players+" against", "Orc: "+want[g.ID][1])
		}
	})
	inXel.seat(t).Foe("Rat", "").Want("says take every hit")
}

func TestAQuestionPingsItsDefenderWithEachChance(t *testing.T) {
	f, labels := asked(t).Want("pings Bram"), ""
	for _, o := range f.Prompt(f.Public()).Options {
		labels += o.Label + "; "
	}
	contains(t, labels, "Dodge 15%; Parry 25%; Full parry 25%; Take the hit; ")
}

func TestWhileADefenseIsAskedOtherActionsAreRefused(t *testing.T) {
	f := asked(t).Refuse("Orc", "wait", "Bram must answer").Refuse("Bram", "attack target:Orc", "must answer").Refuse("Aria", "parry", "not on you")
	f.Do("Orc", "wait queue:True").Do("Orc", "cancel what:queue").Order("Bram", rules.Take).GM(inXel.heal("Aria")).Want("asking Bram")
	f.GM(rules.Act{Verb: rules.TakeHit, As: "Bram"}, 2).Want("Bram hp 28", "up Bram")
}

func TestRemovingOrDowningEitherPartyDropsTheQuestion(t *testing.T) {
	for who, next := range map[string]string{"Aria": "Bram", "Bram": "Orc"} {
		for _, how := range []rules.Action{rules.Remove{Target: who}, inXel.fell(who)} {
			asked(t).GM(how).Want("asking nobody", "up "+next)
		}
	}
	asked(t).GM(rules.Remove{Target: "Orc"}).Want("asking Bram")
}

func TestADefenseThatComesTooLateIsRefused(t *testing.T) {
	f := asked(t)
	button := rules.Act{Verb: rules.Parry, Moment: f.Moment()}
	f.Do("Bram", "take-hit", 1).Deny("Bram", button, "moment has passed").Refuse("Aria", "parry", "none is waiting").Refuse("Bram", "take-hit", "no attack")
	f.Undo(0).Apply("Bram", button, 20).Want("Bram hp 30")
}

func TestAnOrderAgainstAnAttackThatTheGameLacksIsRefused(t *testing.T) {
	inXel.start(t).Deny("Aria", rules.SetOrders{Defense: rules.Auto, Against: rules.Magic}, "Land of Xel has no magic attacks")
}
