package rules_test

import (
	"strconv"
	"testing"

	"riposte/rules"
)

const blessed, unblessed = "Aria is Blessed", "Aria is not Blessed"

// bless gives Aria an effect on Bram's turn in round 1.
func bless(t *testing.T, g game, rounds int) *table {
	return turns(g.start(t), "Aria").GM(effect("Aria", "Blessed", "", rounds))
}

func TestAnEffectEndsWhenTheTurnComesBack(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(bless(t, g, 2), "Bram", "Orc", "Aria", "Bram", "Orc").Want("round 3", blessed)
		turns(f, "Aria").Want(unblessed, "says Blessed ends on Aria")
	})
}

func TestAnEffectEndsEvenIfThatTurnIsSkipped(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(bless(t, g, 1).GM(g.fell("Bram")), "Orc").Want(blessed)
		turns(f, "Aria").Want("up Orc", unblessed)
	})
}

func TestAnEffectEndsWithTheRoundIfItsPlaceIsGone(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(bless(t, g, 1).GM(rules.Remove{Target: "Bram"}), "Orc", "Aria").Want(blessed)
		turns(f, "Orc").Want(unblessed)
		bless(t, g, 1).GM(rules.NextRound{}).Want(blessed).GM(rules.NextRound{}).Want(unblessed)
		f = turns(g.seat(t).GM(effect("Aria", "Blessed", "", 1)).Start("", 5, 4, 2), "Aria", "Bram").Want(blessed)
		turns(f, "Orc").Want(unblessed)
	})
}

func TestAnEffectsPlaceMovesWithInitiative(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		f := turns(bless(t, g, 1).GM(rules.NextRound{Reroll: true}, 5, 1, 3), "Aria").Want(blessed)
		turns(f, "Orc").Want("up Bram", unblessed)
	})
}

func TestAnEffectsPlaceIsOneSlotOfSeveral(t *testing.T) {
	f := inXel.seat(t).GM(rules.SetStats{Target: "Aria", Stats: "actions=2"}).Start("", 10, 4, 2)
	turns(turns(f, "Aria").GM(effect("Aria", "Blessed", "", 1)), "Aria", "Bram", "Orc").Want(blessed)
	turns(f, "Aria").Want(unblessed)
}

func TestAnEffectGivenDuringAQuestionBelongsToTheAttackersTurn(t *testing.T) {
	f := turns(asked(t).GM(effect("Aria", "Blessed", "", 1)).Do("Bram", "take-hit", 1), "Bram").Want(blessed)
	turns(f, "Orc").Want(unblessed)
}

func TestAnEffectReplacesOneOfTheSameName(t *testing.T) {
	f := inTAR.start(t).GM(effect("Aria", "Slow", "dex=-2", 1)).Want("Aria dex -2", "Aria dc 8")
	f.GM(effect("Aria", "SLOW", "dex -5", 0)).GM(rules.NextRound{}).Want("Aria dex -5")
	f.GM(effect("Aria", "Frozen", "dex=-1000000", 0)).Want("Aria dex -1000000").Deny(gm, effect("Aria", "Big", "hp=+5", 0), "modifier")
	f.GM(rules.Clear{Target: "party", Name: "fro"}).GM(rules.Clear{Target: "Aria", Name: "slow"}).Want("Aria dex 0")
}

func TestACombatantHoldsTwentyFiveEffects(t *testing.T) {
	each(t, allGames[:3], func(t *testing.T, g game) {
		f := g.seat(t).Hero("Cara", g.stats, "item Tonic: rounds=1").Start("", append([]int{5, 4, 2}, g.late(6)...)...)
		for i := range 25 {
			f.GM(effect("Cara", "Mark "+strconv.Itoa(i), "", 0))
		}
		f.Deny(gm, effect("Cara", "More", "", 0), "25").Refuse("Cara", "use what:Tonic", "25").GM(effect("Cara", "Mark 3", "", 2))
	})
}

func TestTheGMsFiguresForAFoesEffectStayTheGMs(t *testing.T) {
	f := inTAR.start(t).GM(effect("Orc", "Warded", "armor=44", 0)).Want("says Orc has Warded", "omits 44", "answered privately", "Orc armor 44")
	f.GM(effect("Aria", "Warded", "armor=44", 0)).Want("says armor=+44").Deny(gm, effect("Orc", "Down", "", 0), "/gm damage")
}

func TestAnEffectBringsNoScoreToZero(t *testing.T) {
	inXceptional.start(t).GM(effect("Aria", "Drained", "rage=-5", 0)).Want("Aria rage 1", "Aria is not down")
}
