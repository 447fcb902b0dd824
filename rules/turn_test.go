package rules_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestTheLastActionPassesTheTurnAndTheLastTurnTheRound(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).Want("round 1", "pings Aria").Refuse("Bram", "wait", "queue:True")
		turns(f.Do("Aria", `act say:"She sings."`).Want("says She sings.", "pings Bram"), "Bram", "Orc").Want("round 2", "up Aria")
	})
}

func TestNextSkipsOneTurnAndRoundDropsThoseLeft(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).Deny(gm, rules.SkipTurn{Target: "Orc"}, "not up").GM(rules.SkipTurn{}).Want("up Bram")
		f.GM(rules.NextRound{}).Want("round 2", "up Aria").GM(rules.SkipTurn{Target: "aria"}).Want("up Bram")
	})
	f := rulestest.New(t, inTAR.System).Hero("Aria", "").Hero("Bram", "").Hero("Cara", "").Foe("Orc", "").Start("party")
	f.GM(rules.SkipTurn{Target: "Bram"}).Want("up Aria, Cara").GM(rules.SkipTurn{}).Want("up Orc")
	asked(t).Deny(gm, rules.SkipTurn{}, "must answer").Deny(gm, rules.NextRound{}, "must answer")
}

func TestRemovingOrDowningNeverSkipsOrRepeatsATurn(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		for lost, after := range map[string][]string{
			"Aria": {"Bram", "Orc", "Bram", "Orc"},
			"Bram": {"Orc", "Aria", "Orc"},
			"Orc":  {"Bram", "Aria", "Bram"},
		} {
			for _, how := range []rules.Action{rules.Remove{Target: lost}, g.fell(lost), rules.SetStats{Target: lost, Stats: "object=1"}} {
				turns(turns(g.start(t), "Aria").GM(how), after...).Want("round 3")
			}
		}
	})
}

func TestHealingGivesNoSecondTurn(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(g.start(t), "Aria").GM(g.fell("Aria, Orc")).GM(g.heal("Aria, Orc"))
		turns(f, "Bram", "Orc").Want("round 2")
	})
}

func TestATieGoesToWhoeverEnteredFirstAndAllAct(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		turns(g.seat(t).Start("", 3, 3, 3), "Aria", "Bram", "Orc", "Aria", "Bram", "Orc").Want("round 3")
	})
}

func TestInitiativeDiceGoInOrderOfEntry(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		turns(g.seat(t).Start("", 1, 5, 3), "Bram", "Orc", "Aria")
		turns(g.seat(t).GM(g.fell("Bram")).Start("", 1, 3), "Orc", "Aria")
	})
}

func TestSettingInitiativeReordersOnlyUnspentTurns(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		for _, c := range []struct {
			who, total string
			after      []string
		}{
			{"Aria", "0", []string{"Bram", "Orc", "Bram", "Orc", "Aria"}},
			{"Bram", "-1000000", []string{"Orc", "Bram", "Aria", "Orc", "Bram"}},
			{"Orc", "1000000", []string{"Orc", "Bram", "Orc", "Aria", "Bram"}},
		} {
			turns(turns(g.start(t), "Aria").GM(rules.SetInitiative{Target: c.who, Value: c.total}), c.after...).Want("round 3")
		}
	})
	turns(asked(t).GM(rules.SetInitiative{Target: "Aria", Value: "0"}).Do("Bram", "take-hit", 1), "Bram", "Orc").Want("round 2")
}

func TestInitiativeThatIsRerolledLastsTheRound(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		f := g.start(t).GM(rules.SetInitiative{Target: "Orc", Value: "30"}).Want("up Orc")
		f.Fork().GM(rules.NextRound{Reroll: true}, 3, 4, 1).Want("up Bram")
		f.Set("reroll", "on").GM(rules.NextRound{}, 4, 3, 1).Want("up Aria")
	})
	inTAR.start(t).Deny(gm, rules.SetInitiative{Target: "Orc", Value: "3"}, "no initiative").Deny(gm, rules.NextRound{Reroll: true}, "holds")
}
