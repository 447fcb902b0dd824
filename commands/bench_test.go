package commands_test

import (
	"context"
	"testing"
	"time"

	"riposte/store"
)

// BenchmarkLongFight plays fights of a thousand attacks on disk. It reports what one attack takes, from request to drawn
// answer, around the tenth and around the thousandth. The two are timed in turn, so that they share the machine's moods.
func BenchmarkLongFight(b *testing.B) {
	const around = 10
	x := newTable(b).do("admin: /setup system system:tar scope:server", `alice: /sheet create name:Aria stats:"hp=99999 sp=99999"`)
	attacks := []string{"alice: /attack target:Ogre", "gm: /attack target:Aria"}
	channel := x.place.Channel
	fight := func(played int) store.ID {
		channel++
		x.in(channel, 0).do("gm: /combat open", "alice: /join", `gm: /gm add character:Ogre stats:"hp=99999 sp=99999"`, "gm: /combat start ambush:party")
		for i := range played {
			x.do(attacks[i%2])
		}
		return channel
	}
	attack := func(channel store.ID, i int) time.Duration {
		req, start := x.in(channel, 0).request(attacks[i%2]), time.Now()
		if resp, err := x.referee.Handle(context.Background(), req); err != nil || resp.Post == nil {
			b.Fatal(resp.Reply, err)
		}
		return time.Since(start)
	}
	var tenth, thousandth time.Duration
	for b.Loop() {
		long, short := fight(1000-around), fight(0)
		for i := range 2 * around {
			tenth += attack(short, i)
			thousandth += attack(long, i)
		}
	}
	timed := float64(b.N * 2 * around)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(tenth.Microseconds())/timed, "µs/10th")
	b.ReportMetric(float64(thousandth.Microseconds())/timed, "µs/1000th")
}
