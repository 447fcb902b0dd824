package forecast

import "testing"

// BenchmarkRounds is run with -cpu 1, which makes its seconds CPU-seconds, the collector's included.
func BenchmarkRounds(b *testing.B) {
	for _, game := range games {
		for _, ground := range []string{"no-map", "20x20"} {
			b.Run(string(game.ID)+"/"+ground, func(b *testing.B) {
				sim, err := New(fourOnFour(b, game.System, game.foe, ground != "no-map").Fight, 1, "", 1)
				must(b, err)
				p, t, rounds := newPlayer(sim), newTally(sim.fight), 0
				b.ReportAllocs()
				for b.Loop() {
					must(b, p.play(b.Context(), uint64(t.fights)))
					t.count(p)
					rounds += p.rounds()
				}
				b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
				b.ReportMetric(float64(rounds)/float64(t.fights), "rounds/fight")
			})
		}
	}
}
