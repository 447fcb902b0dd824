package rules_test

import (
	"testing"

	"riposte/rules"
)

// undoneRound is a round that everyone declared for, played and undone.
func undoneRound(t *testing.T, g game) *table {
	t.Helper()
	return g.together(t).Do("Aria", `wait say:"On the bus."`).Do("Orc", "wait").Do("Bram", `wait say:"Last in."`).Want("round 2").Undo(0)
}

func TestUndoingARoundKeepsItsDeclarations(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := undoneRound(t, g).Want("round 1", "says declarations are kept", "omits dropped", "omits On the bus.")
		if !f.WaitsForGM() {
			t.Fatal("the round does not wait for the GM")
		}
		f.GM(effect("Orc", "Angry", "", 0)).Want("round 1").Undo(0).GM(effect("Orc", "Calm", "", 0)).Want("round 1")
		f.Fork().GM(rules.PlayRound{}).Want("round 2", "says On the bus.", "says Last in.")
		f.Do("Bram", `wait say:"Changed."`).Want("round 2", "says On the bus.", "says Changed.", "omits Last in.")
		awaits(t, f, "Aria", "Bram", "Orc")
		f.Undo(0).GM(rules.PlayRound{}).Want("says On the bus.", "says Changed.")
	})
}

func TestRedoingARoundUsesUpItsDeclarations(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := undoneRound(t, g).Redo().Want("round 2", "omits dropped")
		if awaits(t, f, "Aria", "Bram", "Orc"); f.Table.Unsaid != nil {
			t.Errorf("posted narration is handed back: %v", f.Table.Unsaid)
		}
		f.Undo(0).GM(rules.PlayRound{}).Want("says On the bus.")
	})
}

func TestUndoingSeveralRoundsKeepsTheEarliestsDeclarations(t *testing.T) {
	f := undoneRound(t, inTAR).GM(rules.PlayRound{})
	first := f.Table.History.Current()
	f.Do("Aria", `wait say:"Second."`).Do("Bram, Orc", "wait").Do("Bram", `wait say:"Third."`).Undo(first).Want("round 1", "says later turn is dropped: Bram")
	if len(f.Table.Unsaid) != 1 || f.Table.Unsaid[0].Text != "Third." {
		t.Errorf("handed back: %v", f.Table.Unsaid)
	}
	f.GM(rules.PlayRound{}).Want("says On the bus.", "omits Second.")
}

func TestAnUndoneRoundStillWaitsForWhoeverHadNotDeclared(t *testing.T) {
	f := inTAR.together(t).Do("Aria", `wait say:"On the bus."`).Do("Orc", "wait").GM(rules.PlayRound{}).Undo(0)
	awaits(t, f, "Bram")
	f.Do("Bram", "wait").Want("round 2", "says On the bus.")
}
