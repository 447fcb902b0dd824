package srd_test

import (
	"flag"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/forecast"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

var everyNth = flag.Int("monsters", 12, "play one monster in so many; 1 plays them all")

// someMonsters is the same share of them in each run, without what only a spell conjures.
func someMonsters() (some []sheet.Sheet) {
	sys := system()
	for i, monster := range sys.BuiltIns()[len(sys.Heroes):] {
		if i%max(*everyNth, 1) == 0 && monster.Stats["cr"].Word != "" {
			some = append(some, monster)
		}
	}
	return some
}

func TestEveryMonsterFightsAForecastToItsEnd(t *testing.T) {
	sys := system()
	all := sys.BuiltIns()
	for i, monster := range someMonsters() {
		t.Run(monster.Name, func(t *testing.T) {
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

func TestEveryMonsterIsInRandomPlay(t *testing.T) { rulestest.PlayFoes(t, system(), someMonsters()) }
