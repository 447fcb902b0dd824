package play_test

import (
	"testing"

	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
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

func TestUndoingSeveralRoundsKeepsTheEarliestsDeclarations(t *testing.T) {
	f := undoneRound(t, enginetest.InTAR).GM(play.PlayRound{})
	first := f.Table.History.Current()
	f.Do("Aria", `wait say:"Second."`).Do("Bram, Orc", "wait").Do("Bram", `wait say:"Third."`).Undo(first).Want("round 1", "says later turn is dropped: Bram")
	if len(f.Table.Unposted) != 1 || f.Table.Unposted[0].Text != "Third." {
		t.Errorf("handed back: %v", f.Table.Unposted)
	}
	f.GM(play.PlayRound{}).Want("says On the bus.", "omits Second.")
}

func TestAnUndoneRoundStillWaitsForWhoeverHadNotDeclared(t *testing.T) {
	f := enginetest.InTAR.Together(t).Do("Aria", `wait say:"On the bus."`).Do("Orc", "wait").GM(play.PlayRound{}).Undo(0)
	awaits(t, f, "Bram")
	f.Do("Bram", "wait").Want("round 2", "says On the bus.")
}
