package play_test

import (
	"testing"

	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// undoneRound is a round that everyone declared for, played and undone.
func undoneRound(t *testing.T, g enginetest.Game) *rulestest.Table {
	t.Helper()
	return g.Together(t).Do("Aria", `wait say:"On the bus."`).Do("Orc", "wait").Do("Bram", `wait say:"Last in."`).Want("round 2").Undo(0)
}

func TestUndoingARoundKeepsItsDeclarations(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := undoneRound(t, g).Want("round 1", "says declarations are kept", "omits dropped", "omits On the bus.")
		if !play.WaitsForGM(f.Fight) {
			t.Fatal("the round does not wait for the GM")
		}
		f.GM(enginetest.Effect("Orc", "Angry", "", 0)).Want("round 1").Undo(0).GM(enginetest.Effect("Orc", "Calm", "", 0)).Want("round 1")
		f.Fork().GM(play.PlayRound{}).Want("round 2", "says On the bus.", "says Last in.")
		f.Do("Bram", `wait say:"Changed."`).Want("round 2", "says On the bus.", "says Changed.", "omits Last in.")
		awaits(t, f, "Aria", "Bram", "Orc")
		f.Undo(0).GM(play.PlayRound{}).Want("says On the bus.", "says Changed.")
	})
}

func TestRedoingARoundUsesUpItsDeclarations(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := undoneRound(t, g).Redo().Want("round 2", "omits dropped")
		awaits(t, f, "Aria", "Bram", "Orc")
		if f.Table.Unposted != nil {
			t.Errorf("posted narration is handed back: %v", f.Table.Unposted)
		}
		f.Undo(0).GM(play.PlayRound{}).Want("says On the bus.")
	})
}

func TestUndoingSeveralRoundsKeepsTheDeclarationsOfEach(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := undoneRound(t, g).GM(play.PlayRound{})
		first := f.Table.History.Current()
		f.Do("Aria", `wait say:"Second."`).Do("Bram", "wait").Do("Orc", "wait").Do("Bram", `wait say:"Third."`)
		f.Undo(first).Want("round 1", "says later round is kept", "omits dropped")
		f.GM(play.PlayRound{}).Want("round 2", "says On the bus.", "omits Second.")
		f.GM(play.PlayRound{}).Want("round 3", "says Second.", "omits Third.", "says Bram before the undo stands again")
		awaits(t, f, "Aria", "Orc")
		f.Do("Aria", "wait").Do("Orc", "wait").Want("round 4", "says Third.")
		if f.Table.Unposted != nil || f.Table.Postponed != nil {
			t.Errorf("left over: %v, %v", f.Table.Unposted, f.Table.Postponed)
		}
	})
}

func TestADeclarationForTheNextRoundOutlivesUndoAndRedo(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := undoneRound(t, g).GM(play.PlayRound{}).Do("Bram", `wait say:"Early."`).Undo(0)
		awaits(t, f.Fork().Do("Bram", "cancel what:queue").GM(play.PlayRound{}), "Aria", "Bram", "Orc")
		awaits(t, f.Redo().Want("round 2", "omits dropped"), "Aria", "Orc")
		f.Do("Aria", "wait").Do("Orc", "wait").Want("says Early.")
	})
}

func TestRedoingARoundKeepsARepeatedAttack(t *testing.T) {
	f := enginetest.InTAR.Together(t).Do("Aria", "attack target:Orc repeat:True").Do("Bram", "wait").Do("Orc", "wait", 1)
	awaits(t, f.Want("round 2").Undo(0).Redo().Want("omits dropped"), "Bram", "Orc")
}

func TestUndoKeepsAQueue(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).Do("Orc", `wait queue:True say:"Grunt."`)
		f.GM(enginetest.Effect("Aria", "Angry", "", 0)).Undo(0).Want("omits dropped")
		untilSaid(t, f, "Grunt.")
		// The step that played it is undone, redone and undone again: it is in the queue once, or not at all.
		for _, want := range []int{1, 0, 1} {
			if want == 1 {
				f.Undo(0)
			} else {
				f.Redo()
			}
			if got := len(f.WaitingNarration()); got != want {
				t.Fatalf("%d are waiting, want %d", got, want)
			}
		}
		untilSaid(t, f, "Grunt.")
	})
}

// untilSaid skips turns until some narration is posted, which must be in this round.
func untilSaid(t *testing.T, f *rulestest.Table, text string) {
	t.Helper()
	for round := f.State.Round; f.WaitingNarration() != nil && f.State.Round == round; {
		f.GM(play.SkipTurn{})
	}
	f.Want("says " + text)
}

func TestWhatWasQueuedForTheNextTurnDoesNotTakeAnUndoneOne(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Aria", "wait").Do("Aria", `wait queue:True say:"Later."`).Undo(0).Want("says kept for it: Aria")
	f.GM(enginetest.Effect("Orc", "Angry", "", 0)).Want("omits Later.")
	f.Do("Aria", "wait").Do("Bram", "wait").Do("Orc", "wait").Want("round 2", "says Later.")
}

func TestUndoTakesBackARepeatWithTheAttackThatBeganIt(t *testing.T) {
	f := enginetest.InTAR.Start(t).Order("Orc", state.Take).Do("Aria", "attack target:Orc repeat:True", 1).Undo(0)
	if f.Planned(f.Who("Aria")) || f.Table.Postponed != nil {
		t.Error("the undone attack is still repeated")
	}
	if !f.Redo().Planned(f.Who("Aria")) {
		t.Error("the redone attack is not repeated")
	}
}

func TestUndoingAFallBringsBackWhatItDropped(t *testing.T) {
	g := enginetest.InTAR
	f := g.Start(t).Do("Orc", `wait queue:True say:"Grunt."`).GM(g.Fell("Orc")).Want("says dropped").Undo(0)
	if f.Table.Unposted != nil {
		t.Errorf("handed back as well: %v", f.Table.Unposted)
	}
	untilSaid(t, f, "Grunt.")
}

func TestAnUndoneRoundStillWaitsForWhoeverHadNotDeclared(t *testing.T) {
	f := enginetest.InTAR.Together(t).Do("Aria", `wait say:"On the bus."`).Do("Orc", "wait").GM(play.PlayRound{}).Undo(0)
	awaits(t, f, "Bram")
	f.Do("Bram", "wait").Want("round 2", "says On the bus.")
}
