package play_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestUndoRestoresEverythingAndRedoBringsItBack(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Lay(g.Start(t), "A.O").GM(enginetest.Effect("Aria", "Blessed", "", 1))
		states := []state.State{f.State}
		for _, a := range []play.Action{play.TypedDeed{Verb: rules.Move, As: "Aria", Args: state.Args{rules.To: "B1"}}, g.Fell("Orc"),
			play.NextRound{}, actions.Remove{Target: "Bram"}, play.SetRule{Name: "foe-health", Value: "exact"}, actions.DeleteMap{}} {
			states = append(states, f.GM(a).State)
		}
		f.Undo(f.Table.History.Current()-5).Want("says undoes 6 steps", "says The GM ends round 1")
		for i, want := range states {
			if i > 0 {
				f.Redo()
			}
			if diff := cmp.Diff(want, f.State); diff != "" {
				t.Fatalf("state %d: %s", i, diff)
			}
		}
	})
}

func TestUndoIsTwentyFiveStepsDeep(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	for range 30 {
		f.GM(actions.Adjust{Target: "Orc", Amount: "1"})
	}
	for range 25 {
		f.Undo(0)
	}
	if _, err := play.Undo(f.Want("Orc hp 45").Table.History, 0); err == nil {
		t.Error("a 26th step was undone")
	}
}

func TestAnAttackAndItsDefenseAreTwoSteps(t *testing.T) {
	enginetest.Asked(t).Do("Bram", "take-hit", 3).Undo(0).Want("asking Bram", "Bram hp 30", "pings Bram").Undo(0).Want("asking nobody", "up Aria")
}

func TestAnActionDoneAgainRollsFreshDiceAndEndsRedo(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Aria", "attack target:Orc", 15, 4).Undo(0).Want("Orc hp 50", "Aria sp 30")
	f.Fork().Redo().Want("Orc hp 46", "Aria sp 29")
	if _, err := play.Redo(f.Do("Aria", "attack target:Orc", 15, 1).Want("Orc hp 49").Table.History); err == nil {
		t.Error("redo outlived a new step")
	}
}

func TestUndoDropsWhatWasQueuedAgainstSomeoneItTakesAway(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	f.GM(enginetest.InTAR.Adding(f, "Rat")).Do("Rat", "attack target:Aria repeat:True").Order("Rat", state.Take).Do("Bram", "attack target:Rat queue:True")
	enginetest.Turns(f.Undo(0).Want("says dropped", "pings Bram"), "Aria", "Bram", "Orc")
}

func TestDiceOrdersTimersAndHandingOverAreNotSteps(t *testing.T) {
	f := enginetest.InXel.Start(t).Do("Aria", "wait").GM(actions.LoadDice{Faces: "15 2"}).Order("Bram", state.Take).GM(enginetest.Daily)
	f.GM(actions.Handover{User: "Cara"}).Apply("Cara", actions.Handover{User: rulestest.GM})
	f.Undo(0).Want("up Aria", "says Time runs out").Do("Aria", "attack target:Bram").Want("Bram hp 28")
}

func TestUndoReversesWhatAStepWroteToASheet(t *testing.T) {
	f := enginetest.InXceptional.Start(t).Do("", "award target:Aria")
	for _, by := range []int{-1, +1} {
		if by < 0 {
			f.Undo(0)
		} else {
			f.Redo()
		}
		want := []state.SheetChange{{Sheet: state.SheetRef{Owner: "Aria", Name: "Aria"}, Stat: "advances", N: by}}
		if diff := cmp.Diff(want, f.Last.Resolution.Sheets); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnUndoBelongsToTheRoundThatItReturnsTo(t *testing.T) {
	if round := enginetest.InTAR.Start(t).GM(play.NextRound{}).Undo(0).Last.Resolution.Round; round != 1 {
		t.Errorf("it is marked as round %d", round)
	}
}
