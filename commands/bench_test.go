package commands_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

// BenchmarkLongFight reports what an attack takes on disk, from request to drawn answer, around a fight's tenth,
// hundredth and thousandth. The three are timed in turn, so that they share the machine's moods.
func BenchmarkLongFight(b *testing.B) {
	const around = 10
	x := commandstest.NewTable(b).Do("admin: /setup system system:tar scope:server", `alice: /sheet create name:Aria stats:"hp=99999 sp=99999"`)
	attacks := []string{"alice: /attack target:Ogre", "gm: /attack target:Aria"}
	channel := x.Place.Channel
	fight := func(played int) store.ID {
		channel++
		x.In(channel, 0).Do("gm: /combat open", "alice: /join", `gm: /gm add character:Ogre stats:"hp=99999 sp=99999"`, "gm: /combat start ambush:party")
		for i := range played {
			x.Do(attacks[i%2])
		}
		return channel
	}
	attack := func(channel store.ID, i int) time.Duration {
		req, start := x.In(channel, 0).Request(attacks[i%2]), time.Now()
		if resp, err := x.Referee.Handle(context.Background(), req); err != nil || resp.Post == nil {
			b.Fatal(resp.Reply, err)
		}
		return time.Since(start)
	}
	nths := []int{10, 100, 1000}
	took := make([]time.Duration, len(nths))
	for b.Loop() {
		var channels []store.ID
		for _, nth := range nths {
			channels = append(channels, fight(nth-around))
		}
		for i := range 2 * around {
			for n, channel := range channels {
				took[n] += attack(channel, i)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for n, nth := range nths {
		b.ReportMetric(float64(took[n].Microseconds())/float64(b.N*2*around), fmt.Sprintf("µs/%dth", nth))
	}
}
