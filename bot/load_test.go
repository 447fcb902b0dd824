package bot

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

// BenchmarkLoad runs the real binary with many fights of five against five, and keeps an attack in flight in some of them.
// The loopback Discord shares the machine, and checks every request.
func BenchmarkLoad(b *testing.B) {
	for _, load := range []struct{ open, busy int }{{1, 1}, {256, 256}, {10000, 256}} {
		b.Run(fmt.Sprintf("%d of %d", load.busy, load.open), func(b *testing.B) {
			d, monitor := discordtest.New(b, discordtest.Options{}), freeAddress(b)
			newProgram(b, d).with("MEMBER_RATE=0", "HTTP_ADDR="+monitor).serve()
			idle := make(chan *melee, load.open)
			share(load.busy, load.open, func(int) { idle <- newMelee(seat(b, d.Guild().Channel())) })

			actions := min(2000*load.busy, 20000)
			took := make([]time.Duration, actions)
			for b.Loop() {
				share(load.busy, actions, func(i int) {
					m, start := <-idle, time.Now()
					m.attack()
					took[i] = time.Since(start)
					idle <- m
				})
			}
			slices.Sort(took)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.N*actions)/b.Elapsed().Seconds(), "actions/s")
			b.ReportMetric(took[actions/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(took[actions*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(scrape(b, monitor, "go_memstats_heap_inuse_bytes")/1e6, "heap-MB")
		})
	}
}

// share has some workers do a number of jobs between them.
func share(workers, jobs int, do func(job int)) {
	var taken atomic.Int64
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for job := int(taken.Add(1)); job <= jobs; job = int(taken.Add(1)) {
				do(job - 1)
			}
		})
	}
	working.Wait()
}

type melee struct {
	table
	turns int
}

func newMelee(tb table) *melee {
	tb.do(tb.gm, "/setup system system:tar")
	tb.do(tb.gm, `/sheet create name:Soldier stats:"hp=1000000 sp=1000000"`)
	tb.do(tb.gm, "/combat open")
	for _, side := range []string{"Red", "Blue"} {
		tb.do(tb.gm, fmt.Sprintf("/gm add character:Soldier name:%s side:%[1]s count:5", side))
	}
	tb.do(tb.gm, "/combat start ambush:Red")
	return &melee{table: tb}
}

func (m *melee) attack() {
	sides, side := []string{"Red", "Blue", "Red"}, m.turns/5%2
	m.do(m.gm, fmt.Sprintf(`/attack as:"%s %d" target:"%s %[2]d"`, sides[side], m.turns%5+1, sides[side+1]))
	m.turns++
}

func freeAddress(b *testing.B) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	defer listener.Close()
	return listener.Addr().String()
}

func scrape(b *testing.B, address, metric string) float64 {
	resp, err := http.Get("http://" + address + "/metrics")
	must(b, err)
	defer resp.Body.Close()
	page, err := io.ReadAll(resp.Body)
	must(b, err)
	value, err := strconv.ParseFloat(string(regexp.MustCompile(`(?m)^` + metric + ` (.+)$`).FindSubmatch(page)[1]), 64)
	must(b, err)
	return value
}
