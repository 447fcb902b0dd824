package rules_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/grid"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// everyAim tries each square against each combatant, and keeps for each group the first square that lies most nearly amid it.
func everyAim(f *rulestest.Table, c *state.Combatant, e sheet.Entry) map[string]grid.Square {
	shape, size := e.Area()
	diagonal, length := f.System.Diagonal, grid.Squares(f.System.Squares(size))
	squares, spreads := map[string]grid.Square{}, map[string]int{}
	for i := range f.State.Map.Width * f.State.Map.Height {
		square := grid.Square{Col: i%f.State.Map.Width + 1, Row: i/f.State.Map.Width + 1}
		near := shape == sheet.Burst || slices.ContainsFunc(f.Known(c), func(other *state.Combatant) bool {
			return other != c && diagonal.Distance(c.At, other.At) <= max(length, grid.Length(diagonal)) && diagonal.Distance(square, other.At) <= grid.Squares(2)+length/4
		})
		near = near && (!e.Has(sheet.Range) || f.State.Map.Sees(c.At, square))
		caught := f.Public().Among(f.Caught(rules.Power{Entry: e, User: c, Aim: square}))
		if !near || len(caught) == 0 || !f.PassesCheck(c, rules.Choice{Verb: rules.Use, Entry: e.Name, Square: square}) {
			continue
		}
		spread, group := 0, fmt.Sprint(caught)
		for _, other := range caught {
			cols, rows := other.At.Col-square.Col, other.At.Row-square.Row
			spread += cols*cols + rows*rows
		}
		if least, known := spreads[group]; !known || spread < least {
			squares[group], spreads[group] = square, spread
		}
	}
	return squares
}

func TestAimsAreThoseThatTryingEverySquareFinds(t *testing.T) {
	enginetest.Each(t, []enginetest.Game{enginetest.InTAR, enginetest.InXel}, func(t *testing.T, g enginetest.Game) {
		for seed := range uint64(90) {
			r := rand.New(rand.NewPCG(seed, 1))
			power := fmt.Sprintf("damage=1 %s=%d", []string{"burst", "cone", "line"}[seed%3], 1+r.IntN(5))
			if r.IntN(3) > 0 {
				power += fmt.Sprint(" range=", 1+r.IntN(8))
			}
			f := rulestest.New(t, g.System).Hero("Mage", "", "ability Zap: "+power).GM(actions.CreateMap{Width: 11, Height: 9})
			for n, i := range r.Perm(11 * 9)[:22] {
				at := grid.Square{Col: i%11 + 1, Row: i/11 + 1}.String()
				switch {
				case n == 0:
					f.GM(actions.PlaceAt{Target: "Mage", At: at})
				case n < 10:
					f.GM(actions.Paint{Cells: at, Terrain: "wall"})
				default:
					f.GM(actions.Add{Sheet: f.Sheet("In"+at, ""), At: at, Side: []string{"party", "foes", "foes"}[n%3], Secret: n == 10})
				}
			}
			mage, zap := f.Who("Mage"), rules.Choice{Verb: rules.Use, Entry: "Zap"}
			got, clean := map[string]grid.Square{}, []grid.Square{}
			for _, aim := range f.Aims(mage, zap) {
				got[fmt.Sprint(aim.Caught)] = aim.Square
				if aim.Friends == 0 {
					clean = append(clean, aim.Square)
				}
			}
			if want := everyAim(f, mage, mage.Entries[0]); !maps.Equal(got, want) {
				t.Fatalf("seed %d, %s: got %v, want %v", seed, power, got, want)
			}
			if !slices.EqualFunc(f.CleanAims(mage, zap), clean, func(aim rules.Aim, square grid.Square) bool { return aim.Square == square }) {
				t.Fatalf("seed %d, %s: the clean aims are not %v", seed, power, clean)
			}
		}
	})
}
