package tactics_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func everyGame() []*rules.System {
	return []*rules.System{games.TAR().System, xel.Rulebook().System, games.Alchemy().System, games.Xceptional().System, fifth.Rulebook().System}
}

// mirror seats the four built-in heroes against copies of themselves, all defending as auto.
func mirror(t testing.TB, sys *rules.System, onMap bool) *rulestest.Table {
	table := rulestest.New(t, sys)
	for _, side := range []string{"red", "blue"} {
		for _, hero := range sys.BuiltIns()[:4] {
			table.GM(actions.Add{Sheet: hero, Name: side + " " + hero.Name, Side: side})
		}
	}
	table.Order("red, blue", state.Auto)
	if onMap {
		table.GM(actions.CreateMap{Width: 12, Height: 8}).GM(actions.Paint{Cells: "F3:F6", Terrain: "wall"})
		table.GM(actions.PlaceAt{Target: "red", At: "A3:A6"}).GM(actions.PlaceAt{Target: "blue", At: "L3:L6"})
	}
	return table
}

// wins counts the fights that default tactics win against uniformly random legal play. They take each side in turn.
func wins(t *testing.T, table *rulestest.Table, fights int) (won int) {
	const lastRound = 100
	for seed := range uint64(fights) {
		side, random := []state.Side{"red", "blue"}[seed%2], rand.New(rand.NewPCG(seed, 0))
		run, err := play.NewRun(table.Fight, dice.Seeded(seed))
		if err == nil {
			err = run.Start("")
		}
		for err == nil && !run.Decided() && run.State.Round <= lastRound {
			if c := run.Up()[0]; c.Side == side {
				err = run.PlayTactics(c)
			} else {
				legal := run.Legal(c)
				err = run.Play(c, legal[random.IntN(len(legal))])
			}
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		} else if run.Decided() && slices.ContainsFunc(run.Members(side), (*state.Combatant).Able) {
			won++
		}
	}
	return won
}

var fights = flag.Int("fights", 100, "how many fights default tactics play in each game with no map")

func TestDefaultBeatsRandomPlay(t *testing.T) {
	for _, sys := range everyGame() {
		for onMap, fights := range map[bool]int{false: *fights, true: 20} {
			t.Run(fmt.Sprint(sys.ID, "/map=", onMap), func(t *testing.T) {
				t.Parallel()
				won := wins(t, mirror(t, sys, onMap), fights)
				t.Logf("won %d of %d", won, fights)
				if won*10 < fights*9 {
					t.Error("that is under 90%")
				}
			})
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	for _, sys := range everyGame() {
		for name, text := range map[string]string{"default": "", "rules": "if me below 30%: flee; if ally is down: wait; attack weakest"} {
			b.Run(string(sys.ID)+"/"+name, func(b *testing.B) {
				src := dice.Seeded(1)
				run, err := play.NewRun(mirror(b, sys, false).Fight, src)
				if err != nil || run.Start("") != nil {
					b.Fatal("the fight does not start")
				}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					run.System.Tactician.Choose(run.Fight, run.State.Combatants[i%8], text, src)
				}
			})
		}
	}
}
