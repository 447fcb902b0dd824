package play_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestTheLastActionPassesTheTurnAndTheLastTurnTheRound(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).Want("round 1", "pings Aria").Refuse("Bram", "wait", "queue:True")
		enginetest.Turns(f.Do("Aria", `act say:"She sings."`).Want("says She sings.", "pings Bram"), "Bram", "Orc").Want("round 2", "up Aria")
	})
}

func TestNextSkipsOneTurnAndRoundDropsThoseLeft(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).Deny(rulestest.GM, play.SkipTurn{Target: "Orc"}, "not up").GM(play.SkipTurn{}).Want("up Bram")
		f.GM(play.NextRound{}).Want("round 2", "up Aria").GM(play.SkipTurn{Target: "aria"}).Want("up Bram")
	})
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "").Hero("Bram", "").Hero("Cara", "").Foe("Orc", "").Start("party")
	f.GM(play.SkipTurn{Target: "Bram"}).Want("up Aria, Cara").GM(play.SkipTurn{}).Want("up Orc")
	enginetest.Asked(t).Deny(rulestest.GM, play.SkipTurn{}, "must answer").Deny(rulestest.GM, play.NextRound{}, "must answer")
}

func TestRemovingOrDowningNeverSkipsOrRepeatsATurn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for lost, after := range map[string][]string{
			"Aria": {"Bram", "Orc", "Bram", "Orc"},
			"Bram": {"Orc", "Aria", "Orc"},
			"Orc":  {"Bram", "Aria", "Bram"},
		} {
			for _, how := range []play.Action{actions.Remove{Target: lost}, g.Fell(lost), actions.SetStats{Target: lost, Stats: "object=1"}} {
				enginetest.Turns(enginetest.Turns(g.Start(t), "Aria").GM(how), after...).Want("round 3")
			}
		}
	})
}

func TestHealingGivesNoSecondTurn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t), "Aria").GM(g.Fell("Aria, Orc")).GM(g.Heal("Aria, Orc"))
		enginetest.Turns(f, "Bram", "Orc").Want("round 2")
	})
}

func TestATieGoesToWhoeverEnteredFirstAndAllAct(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		enginetest.Turns(g.Seat(t).Start("", 3, 3, 3), "Aria", "Bram", "Orc", "Aria", "Bram", "Orc").Want("round 3")
	})
}

func TestInitiativeDiceGoInOrderOfEntry(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		enginetest.Turns(g.Seat(t).Start("", 1, 5, 3), "Bram", "Orc", "Aria")
		enginetest.Turns(g.Seat(t).GM(g.Fell("Bram")).Start("", 1, 3), "Orc", "Aria")
	})
}

func TestSettingInitiativeReordersOnlyUnspentTurns(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		for _, c := range []struct {
			who, total string
			after      []string
		}{
			{"Aria", "0", []string{"Bram", "Orc", "Bram", "Orc", "Aria"}},
			{"Bram", "-1000000", []string{"Orc", "Bram", "Aria", "Orc", "Bram"}},
			{"Orc", "1000000", []string{"Orc", "Bram", "Orc", "Aria", "Bram"}},
		} {
			enginetest.Turns(enginetest.Turns(g.Start(t), "Aria").GM(play.SetInitiative{Target: c.who, Value: c.total}), c.after...).Want("round 3")
		}
	})
	enginetest.Turns(enginetest.Asked(t).GM(play.SetInitiative{Target: "Aria", Value: "0"}).Do("Bram", "take-hit", 1), "Bram", "Orc").Want("round 2")
}

func TestInitiativeThatIsRerolledLastsTheRound(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(play.SetInitiative{Target: "Orc", Value: "30"}).Want("up Orc")
		f.Fork().GM(play.NextRound{Reroll: true}, 3, 4, 1).Want("up Bram")
		f.Set("reroll", "on").GM(play.NextRound{}, 4, 3, 1).Want("up Aria")
	})
	enginetest.InTAR.Start(t).Deny(rulestest.GM, play.SetInitiative{Target: "Orc", Value: "3"}, "no initiative").Deny(rulestest.GM, play.NextRound{Reroll: true}, "holds")
}
