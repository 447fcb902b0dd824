package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
)

func TestUndoRestoresEverythingAndRedoBringsItBack(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := lay(g.start(t), "A.O").GM(effect("Aria", "Blessed", "", 1))
		states := []rules.State{f.State}
		for _, a := range []rules.Action{rules.Act{Verb: rules.Move, As: "Aria", Args: rules.Args{rules.To: "B1"}}, g.fell("Orc"),
			rules.NextRound{}, rules.Remove{Target: "Bram"}, rules.SetRule{Name: "foe-health", Value: "exact"}, rules.DeleteMap{}} {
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
	f := inTAR.start(t)
	for range 30 {
		f.GM(rules.Adjust{Target: "Orc", Amount: "1"})
	}
	for range 25 {
		f.Undo(0)
	}
	if _, err := f.Want("Orc hp 45").Table.History.Undo(0); err == nil {
		t.Error("a 26th step was undone")
	}
}

func TestAnAttackAndItsDefenseAreTwoSteps(t *testing.T) {
	asked(t).Do("Bram", "take-hit", 3).Undo(0).Want("asking Bram", "Bram hp 30", "pings Bram").Undo(0).Want("asking nobody", "up Aria")
}

func TestAnActionDoneAgainRollsFreshDiceAndEndsRedo(t *testing.T) {
	f := inTAR.start(t).Do("Aria", "attack target:Orc", 15, 4).Undo(0).Want("Orc hp 50", "Aria sp 30")
	f.Fork().Redo().Want("Orc hp 46", "Aria sp 29")
	if _, err := f.Do("Aria", "attack target:Orc", 15, 1).Want("Orc hp 49").Table.History.Redo(); err == nil {
		t.Error("redo outlived a new step")
	}
}

func TestUndoDropsQueuedActions(t *testing.T) {
	f := inTAR.start(t)
	f.GM(inTAR.add(f, "Rat")).Do("Rat", "attack target:Aria repeat:True").Order("Rat", rules.Take).Do("Bram", "attack target:Rat queue:True")
	turns(f.Undo(0).Want("says dropped", "pings Bram"), "Aria", "Bram", "Orc")
}

func TestDiceOrdersTimersAndHandingOverAreNotSteps(t *testing.T) {
	f := inXel.start(t).Do("Aria", "wait").GM(rules.LoadDice{Faces: "15 2"}).Order("Bram", rules.Take).GM(daily)
	f.GM(rules.Handover{User: "Cara"}).Apply("Cara", rules.Handover{User: gm})
	f.Undo(0).Want("up Aria", "says Time runs out").Do("Aria", "attack target:Bram").Want("Bram hp 28")
}

func TestUndoReversesWhatAStepWroteToASheet(t *testing.T) {
	f := inXceptional.start(t).Do("", "award target:Aria")
	for _, by := range []int{-1, +1} {
		if by < 0 {
			f.Undo(0)
		} else {
			f.Redo()
		}
		want := []rules.SheetChange{{Sheet: rules.SheetRef{Owner: "Aria", Name: "Aria"}, Stat: "advances", N: by}}
		if diff := cmp.Diff(want, f.Last.Resolution.Sheets); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnUndoBelongsToTheRoundThatItReturnsTo(t *testing.T) {
	if round := inTAR.start(t).GM(rules.NextRound{}).Undo(0).Last.Resolution.Round; round != 1 {
		t.Errorf("it is marked as round %d", round)
	}
}
