package play_test

import (
	"errors"
	"fmt"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// tenFighters seats five built-in heroes against five foes, who all defend unasked and have health for any number of blows.
func tenFighters(b *testing.B, g enginetest.Game) *rulestest.Table {
	f, sheets := rulestest.New(b, g.System), g.BuiltIns()
	for i := range 5 {
		hero := sheets[i%len(g.Heroes)]
		hero.Name = fmt.Sprint("Hero ", i+1)
		f.Apply(state.UserID(hero.Name), actions.Join{Sheet: hero}).GM(actions.Add{Sheet: sheets[len(g.Heroes)+1], Name: fmt.Sprint("Foe ", i+1)})
	}
	if err := f.Order("party, foes", state.Auto).Try(rulestest.GM, play.Start{}, dice.Seeded(1)); err != nil {
		b.Fatal(err)
	}
	return f
}

func firstEnemy(f *rules.Fight, c *state.Combatant) *state.Combatant {
	for _, other := range f.State.Combatants {
		if other.Side != c.Side && other.Able() {
			return other
		}
	}
	return nil
}

// attacks is how many are played from the start, before the fight is set up again.
const attacks = 6

// BenchmarkResolve is one attack in a fight of ten, each on the encounter that the last one left, as the bot plays them.
func BenchmarkResolve(b *testing.B) {
	for _, g := range enginetest.AllGames {
		b.Run(string(g.ID), func(b *testing.B) {
			f, src := tenFighters(b, g), dice.Seeded(1)
			now := f.Last.Fight
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%attacks == 0 {
					now = f.Last.Fight
				}
				c := now.Up()[0]
				out, err := play.Resolve(g.System, now.Encounter, now.Controller(c), play.TypedDeed{Verb: rules.Attack, As: c.Name, Args: state.Args{rules.Target: firstEnemy(now, c).Name}}, src, f.Now)
				if err != nil {
					b.Fatal(err)
				}
				now = out.Fight
			}
		})
	}
}

// BenchmarkQuiet is the same attacks in a Run, with its resets counted in.
func BenchmarkQuiet(b *testing.B) {
	for _, g := range enginetest.AllGames {
		b.Run(string(g.ID), func(b *testing.B) {
			f := tenFighters(b, g)
			run, err := play.NewRun(f.Fight, dice.Seeded(1))
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%attacks == 0 {
					err = run.Reset(f.Fight)
				}
				c := run.Up()[0]
				if err := errors.Join(err, run.Play(c, rules.Choice{Verb: rules.Attack, Target: firstEnemy(run.Fight, c).ID})); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkGroupMove is one command that moves 99 foes toward a hero across the largest map.
// In Xceptional a move ends no turn, so one moves and the others queue.
func BenchmarkGroupMove(b *testing.B) {
	for _, g := range enginetest.AllGames {
		for _, ground := range []string{"open", "walls"} {
			b.Run(string(g.ID)+"/"+ground, func(b *testing.B) {
				f, sheets := rulestest.New(b, g.System), g.BuiltIns()
				f.Apply("alice", actions.Join{Sheet: sheets[0]}).GM(actions.Add{Sheet: sheets[len(g.Heroes)], Name: "Foe", Count: new(99)})
				f.GM(actions.CreateMap{Width: 52, Height: 52})
				if ground == "walls" {
					f.GM(actions.Paint{Cells: "N1:N48, Z5:Z52, AL1:AL48", Terrain: "wall"})
				}
				f.GM(actions.PlaceAt{Target: "party", At: "AZ52"}).GM(actions.PlaceAt{Target: "foes", At: "A1:B50"})
				if err := f.Try(rulestest.GM, play.Start{}, dice.Seeded(1)); err != nil {
					b.Fatal(err)
				}
				if f.Try(rulestest.GM, play.SetInitiative{Target: sheets[0].Name, Value: "-99"}, dice.Seeded(1)) != nil && f.Up()[0].Hero {
					f.GM(play.SkipTurn{}) // in a game whose sides take turns
				}
				move := play.TypedDeed{Verb: rules.Move, As: "foes", Args: state.Args{rules.To: sheets[0].Name}}
				for b.Loop() {
					out, err := play.Resolve(g.System, f.Encounter, rulestest.GM, move, dice.Seeded(1), f.Now)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(moved(f.Fight, out.Fight)), "moved")
				}
			})
		}
	}
}

func moved(before, after *rules.Fight) (n int) {
	for _, c := range after.State.Combatants {
		if c.At != before.Combatant(c.ID).At {
			n++
		}
	}
	return n
}
