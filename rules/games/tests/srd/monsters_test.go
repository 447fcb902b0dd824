package srd_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/forecast"
	"riposte/rules/lists"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

// monsters are all but what only a spell conjures.
func monsters() []sheet.Sheet {
	sys := system()
	return lists.Only(sys.BuiltIns()[len(sys.Heroes):], func(monster sheet.Sheet) bool { return monster.Stats["cr"].Word != "" })
}

func TestEveryMonsterFightsAForecastToItsEnd(t *testing.T) {
	sys := system()
	all := sys.BuiltIns()
	for i, monster := range monsters() {
		t.Run(monster.Name, func(t *testing.T) {
			t.Parallel()
			table := rulestest.New(t, sys).GM(actions.Add{Sheet: monster})
			for _, name := range []string{"Fighter", "Cleric", "Wizard"} {
				table.GM(actions.Add{Sheet: *rules.SheetCalled(all, name), Side: "party"})
			}
			if i%2 == 1 {
				table.GM(actions.CreateMap{Width: 10, Height: 6}).GM(actions.PlaceAt{Target: "party", At: "A1:A3"}).GM(actions.PlaceAt{Target: "foes", At: "F1"})
			}
			sim, err := forecast.New(table.Fight, 1, "", uint64(i))
			if err != nil {
				t.Fatal(err)
			}
			got := sim.Run(t.Context(), forecast.NewCores(1))
			if got.Failed > 0 || got.Undecided > 0 {
				t.Errorf("%d fights failed, and a share of %v was undecided: %v", got.Failed, got.Undecided, got.Fault)
			}
		})
	}
}

func TestEveryMonsterIsInRandomPlay(t *testing.T) { rulestest.PlayFoes(t, system(), monsters()) }
