package rules_test

import (
	"strconv"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

const blessed, unblessed = "Aria is Blessed", "Aria is not Blessed"

// bless gives Aria an effect on Bram's turn in round 1.
func bless(t *testing.T, g enginetest.Game, rounds int) *rulestest.Table {
	return enginetest.Turns(g.Start(t), "Aria").GM(enginetest.Effect("Aria", "Blessed", "", rounds))
}

func TestAnEffectEndsWhenTheTurnComesBack(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(bless(t, g, 2), "Bram", "Orc", "Aria", "Bram", "Orc").Want("round 3", blessed)
		enginetest.Turns(f, "Aria").Want(unblessed, "says Blessed ends on Aria")
	})
}

func TestAnEffectEndsEvenIfThatTurnIsSkipped(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(bless(t, g, 1).GM(g.Fell("Bram")), "Orc").Want(blessed)
		enginetest.Turns(f, "Aria").Want("up Orc", unblessed)
	})
}

func TestAnEffectEndsAtThePlaceOfOneWhoWasRemoved(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(bless(t, g, 2).GM(actions.Remove{Target: "Bram"}), "Orc", "Aria", "Orc").Want("round 3", blessed)
		enginetest.Turns(f, "Aria").Want("up Orc", unblessed)
	})
}

func TestAnEffectEndsWithTheRoundIfItsPlaceNeverComesUp(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		bless(t, g, 1).GM(play.NextRound{}).Want(blessed).GM(play.NextRound{}).Want(unblessed)
		f := enginetest.Turns(g.Seat(t).GM(enginetest.Effect("Aria", "Blessed", "", 1)).Start("", 5, 4, 2), "Aria", "Bram").Want(blessed)
		enginetest.Turns(f, "Orc").Want(unblessed)
	})
}

func TestAnEffectsPlaceMovesWithInitiative(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(bless(t, g, 1).GM(play.NextRound{Reroll: true}, 5, 1, 3), "Aria").Want(blessed)
		enginetest.Turns(f, "Orc").Want("up Bram", unblessed)
	})
}

func TestAnEffectsPlaceIsOneSlotOfSeveral(t *testing.T) {
	f := enginetest.InXel.Seat(t).GM(actions.SetStats{Target: "Aria", Stats: "actions=2"}).Start("", 10, 4, 2)
	enginetest.Turns(enginetest.Turns(f, "Aria").GM(enginetest.Effect("Aria", "Blessed", "", 1)), "Aria", "Bram", "Orc").Want(blessed)
	enginetest.Turns(f, "Aria").Want(unblessed)
}

func TestAnEffectGivenDuringAQuestionBelongsToTheAttackersTurn(t *testing.T) {
	f := enginetest.Turns(enginetest.Asked(t).GM(enginetest.Effect("Aria", "Blessed", "", 1)).Do("Bram", "take-hit", 1), "Bram").Want(blessed)
	enginetest.Turns(f, "Orc").Want(unblessed)
}

func TestAnEffectReplacesOneOfTheSameName(t *testing.T) {
	f := enginetest.InTAR.Start(t).GM(enginetest.Effect("Aria", "Slow", "dex=-2", 1)).Want("Aria dex -2", "Aria dc 8")
	f.GM(enginetest.Effect("Aria", "SLOW", "dex -5", 0)).GM(play.NextRound{}).Want("Aria dex -5")
	f.GM(enginetest.Effect("Aria", "Frozen", "dex=-1000000", 0)).Want("Aria dex -1000000").Deny(rulestest.GM, enginetest.Effect("Aria", "Big", "hp=+5", 0), "modifier")
	f.GM(actions.Clear{Target: "party", Name: "fro"}).GM(actions.Clear{Target: "Aria", Name: "slow"}).Want("Aria dex 0")
}

func TestACombatantHoldsTwentyFiveEffects(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames[:3], func(t *testing.T, g enginetest.Game) {
		f := g.Seat(t).Hero("Cara", g.Stats, "item Tonic: rounds=1").Start("", append([]int{5, 4, 2}, g.Late(6)...)...)
		for i := range 25 {
			f.GM(enginetest.Effect("Cara", "Mark "+strconv.Itoa(i), "", 0))
		}
		f.Deny(rulestest.GM, enginetest.Effect("Cara", "More", "", 0), "25").Refuse("Cara", "use what:Tonic", "25").GM(enginetest.Effect("Cara", "Mark 3", "", 2))
	})
}

func TestTheGMsFiguresForAFoesEffectStayTheGMs(t *testing.T) {
	f := enginetest.InTAR.Start(t).GM(enginetest.Effect("Orc", "Warded", "armor=44", 0)).Want("says Orc has Warded", "omits 44", "answered privately", "Orc armor 44")
	f.GM(enginetest.Effect("Aria", "Warded", "armor=44", 0)).Want("says armor=+44").Deny(rulestest.GM, enginetest.Effect("Orc", "Down", "", 0), "/gm damage")
}

func TestAnEffectBringsNoScoreToZero(t *testing.T) {
	enginetest.InXceptional.Start(t).GM(enginetest.Effect("Aria", "Drained", "rage=-5", 0)).Want("Aria rage 1", "Aria is not down")
}
