//go:build unix

package forecast

import (
	"syscall"
	"testing"
	"time"
)

// cpuTime includes the collector's, and leaves out whatever else the machine does.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkRounds(b *testing.B) {
	for _, game := range matchups {
		for _, ground := range []string{"no-map", "20x20"} {
			b.Run(string(game.ID)+"/"+ground, func(b *testing.B) {
				sim, err := New(fourOnFour(b, game.System, game.foe, ground != "no-map").Fight, 1, "", 1)
				must(b, err)
				p, t, rounds := newPlayer(sim), newTally(sim.fight), 0
				b.ReportAllocs()
				began := cpuTime(b)
				for b.Loop() {
					must(b, p.play(uint64(t.fights), func() bool { return true }))
					t.count(p)
					rounds += p.rounds()
				}
				b.ReportMetric(float64(rounds)/(cpuTime(b)-began).Seconds(), "rounds/cpu-s")
				b.ReportMetric(float64(rounds)/float64(t.fights), "rounds/fight")
			})
		}
	}
}
