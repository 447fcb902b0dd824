package play_test

import (
	"slices"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestAQueuedActionIsKeptPrivatelyUntilItsTurn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).Do("Bram", `attack target:Orc queue:True say:"At last."`).Want("answered privately", "says Queued", "up Aria")
		f.Fork().Do("Bram", "cancel what:queue").Do("Aria", "wait").Want("up Bram")
		f.Do("Aria", "wait", g.Miss...).Want("says Bram attacks Orc", "says At last.", "up Orc")
	})
}

func TestACombatantMayQueueARoundsWorth(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		g.Start(t).Do("Bram", "wait queue:True").Refuse("Bram", "act queue:True", "a round's worth")
	})
	f := enginetest.InXel.Seat(t).GM(actions.SetStats{Target: "Bram", Stats: "actions=2"})
	f.Do("Bram", "stance kind:defensive queue:True").Do("Bram", "wait queue:True").Do("Bram", "act queue:True").Refuse("Bram", "wait queue:True", "worth")
	f.Start("", 1, 9, 2).Want("Bram is defensive", "says Bram acts", "up Orc")
	enginetest.InXceptional.Start(t).Do("Bram", "move queue:True").Do("Bram", "wait queue:True").Do("Aria", "wait").Want("says Bram moves", "up Orc")
}

func TestAQueuedFreeActionSharesItsTurn(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "ability Aim: free=1 dex=+2").Hero("Bram", "").Foe("Orc", "").Start("party").Do("Aria", "wait")
	f.Do("Aria", "wait queue:True").Do("Aria", "use what:Aim queue:True").Want("Aria dex 10")
	enginetest.Turns(f, "Bram", "Orc").Want("Aria dex 12", "up Bram")
}

func TestWhatCanNeverBeDoneIsNotQueued(t *testing.T) {
	f := enginetest.InXel.Start(t).Refuse("Bram", "attack target:Orc with:Axe queue:True", "no weapon").Refuse("Bram", "attack target:Bram queue:True", "itself")
	f.Refuse("Bram", "take-hit queue:True", "/orders").Refuse("Bram", "dodge queue:True", "/orders")
	enginetest.Asked(t).Refuse("Bram", "dodge queue:True", "/orders")
}

func TestAQueuedActionThatBecameIllegalIsDroppedAtNoCost(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for _, how := range []play.Action{g.Fell("Orc"), actions.Remove{Target: "Orc"}} {
			g.Start(t).Do("Bram", "attack target:Orc queue:True").GM(how).Do("Aria", "wait").Want("says dropped", "pings Bram", "up Bram")
		}
		g.Start(t).Do("Bram", "wait queue:True").GM(g.Fell("Bram")).Want("says dropped", "pings Bram")
	})
}

func TestAPlanWhoseDiceCannotBeRolledHoldsNobodyUp(t *testing.T) {
	f := rulestest.New(t, enginetest.InAlchemy.System).Hero("Aria", "", "weapon Doom: damage=1d6*1000000").Foe("Orc", "").Start("", 1, 5)
	f.Do("Aria", "attack target:Orc queue:True").Do("Orc", "wait", 15, 6).Want("says dropped", "up Aria", "Orc hp 14")
}

func TestRepeatAttacksUntilTheTargetFallsOrItIsCancelled(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t).Do("Aria", `attack target:Orc repeat:True say:Hah`, g.Miss...), "Bram")
		f.Do("Orc", "wait", g.Miss...).Want("says Aria attacks", "omits Hah")
		enginetest.Turns(f.Fork().Do("Aria", "cancel what:queue"), "Bram", "Orc", "Aria")
		enginetest.Turns(f.GM(g.Fell("Orc")), "Bram", "Aria")
	})
}

func TestRepeatStopsAfterARoundInWhichNobodyPosted(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).Do("Bram", "attack target:Orc repeat:True").Want("says /attack Orc on every turn").Do("Orc", "attack target:Aria repeat:True")
		f.Do("Aria", "attack target:Orc repeat:True", slices.Repeat(g.Miss, 6)...).Want("round 3", "up Aria", "says repeated attacks stop")
	})
}

func TestAChainOfAnyLengthIsOneStep(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := mob(t, g, 12).Do("Rat*", "wait").Do("Rat*", "wait").Do("Aria", "wait").Want("says Rat 12 waits", "round 2", "pings Aria")
		if f.Deadline() != 0 {
			t.Error("nothing should be left to a deadline")
		}
		f.Undo(0).Want("round 1", "up Aria")
	})
}

func TestAwaySkipsTurnsUntilTurnedOff(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t).Apply("Aria", enginetest.Away("", true)).Want("says Aria is away"), "Bram", "Orc", "Bram")
		enginetest.Turns(f.Apply("Aria", enginetest.Away("", false)), "Orc", "Aria")
		f.GM(enginetest.Away("Aria, Bram, Orc", true)).Want("round 3", "up Bram")
	})
}

func TestAwayDefendsAsAuto(t *testing.T) {
	enginetest.InXel.Start(t).Order("Bram", state.Take).Apply("Bram", enginetest.Away("", true)).Do("Aria", "attack target:Bram", 15, 20).Want("says Bram: Parry", "up Orc")
}

func TestAQueuedMoveOrStanceGoesBeforeTheAction(t *testing.T) {
	enginetest.InXceptional.Start(t).Do("Bram", "wait queue:True").Do("Bram", "move queue:True").Do("Aria", "wait").Want("says Bram moves", "up Orc")
	enginetest.InXel.Start(t).Do("Bram", "wait queue:True").Do("Bram", "stance kind:defensive queue:True").Do("Aria", "wait").Want("Bram is defensive", "up Orc")
}

func TestAPlanOutlastsTheMoveOfTheNewlyAware(t *testing.T) {
	for _, how := range []string{"queue", "repeat"} {
		f := rulestest.New(t, enginetest.InXel.System).Hero("Aria", enginetest.InXel.Stats).Foe("Orc", enginetest.InXel.Stats).Start("foes", 5)
		f.Do("Aria", "attack target:Orc "+how+":True").Do("Orc", "attack target:Aria", 1).Want("up Aria", "omits dropped")
		f.Do("Aria", "move", 9, 2, 1).Want("round 2", "says Aria attacks Orc", "up Orc")
	}
}

func TestNobodyIsSkippedToTheUnaware(t *testing.T) {
	f := rulestest.New(t, enginetest.InXel.System).Hero("Aria", enginetest.InXel.Stats).Foe("Orc", enginetest.InXel.Stats)
	f.GM(enginetest.Away("Aria", true)).Start("party", 5).Want("round 1", "up Aria")
}

func TestAQueuedActionThatCanBeDoneDrawsNoCaution(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for _, line := range []string{"attack target:Orc", "attack target:weakest", "wait", "act"} {
			g.Seat(t).Do("Bram", line+" queue:True").Want("omits As things stand")
			g.Start(t).Do("Bram", line+" queue:True").Want("omits As things stand")
			g.Start(t).Do("Aria", "attack target:Orc", g.Miss...).Do("Aria", line+" queue:True").Want("omits As things stand")
		}
	})
}
