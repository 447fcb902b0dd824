package rules_test

import (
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

// BenchmarkAimingAreas is one round of two facing blocks, in which everyone chooses among five areas by default tactics.
func BenchmarkAimingAreas(b *testing.B) {
	const cone, burst = "damage=1d6 cone=5", "damage=1d6 burst=2 range=12"
	for _, rows := range []int{1, 10} {
		b.Run(fmt.Sprint(10*rows), func(b *testing.B) {
			f := rulestest.New(b, enginetest.InTAR.System).GM(actions.CreateMap{Width: 52, Height: 52})
			heavy := f.Sheet("Heavy", "hp=900000", "ability A: "+cone, "ability B: "+burst, "ability C: "+cone, "ability D: "+burst, "ability E: "+cone)
			f.GM(actions.Add{Sheet: heavy, Count: new(5 * rows), At: fmt.Sprint("J1:N", rows)})
			f.GM(actions.Add{Sheet: heavy, Name: "Ally", Side: "party", Count: new(5 * rows), At: fmt.Sprint("A1:E", rows)})
			f.GM(actions.SetTactics{As: "party, foes", Auto: new(true)})
			b.ReportAllocs()
			for b.Loop() {
				e, src, events := f.Encounter, dice.Seeded(1), 0
				for action := play.Action(play.Start{}); e.State.Round < 2; action = (play.PlayRound{}) { // a long round takes breaks
					out, err := play.Resolve(f.System, e, rulestest.GM, action, src, f.Now)
					if err != nil {
						b.Fatal(err)
					}
					e, events = out.Encounter, events+len(out.Resolution.Events)
				}
				b.ReportMetric(float64(events), "events")
			}
		})
	}
}

// BenchmarkRoundAfterSummons is a round, saved, of ten summoners on auto whose earlier summons have left.
func BenchmarkRoundAfterSummons(b *testing.B) {
	for _, rounds := range []int{10, 100} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			f := afterSummons(b, enginetest.InAlchemy, rounds)
			wait, saved := play.TypedDeed{Verb: rules.Wait}, ""
			for b.Loop() {
				out, err := play.Resolve(f.System, f.Encounter, "Aria", wait, dice.Seeded(1), f.Now)
				if err != nil {
					b.Fatal(err)
				}
				saved = rulestest.Save(b, out.Encounter)
			}
			b.ReportMetric(float64(len(saved)), "bytes")
		})
	}
}

// afterSummons plays some rounds, in each of which Aria waits, and ten foes call a beast for a round.
func afterSummons(t testing.TB, g enginetest.Game, rounds int) *rulestest.Table {
	f, src := rulestest.New(t, g.System), dice.Seeded(1)
	f.Hero("Aria", "hp=900000").Order("Aria", state.Take)
	f.GM(actions.Add{Sheet: f.Sheet("Caller", g.Stats, "ability Call: rounds=1 summon="+beastOf(g.System)), Count: new(10)})
	err := f.GM(actions.SetTactics{As: "foes", Auto: new(true)}).Try(rulestest.GM, play.Start{}, src)
	for err == nil && f.State.Round <= rounds {
		err = f.Try("Aria", play.TypedDeed{Verb: rules.Wait}, src)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}
