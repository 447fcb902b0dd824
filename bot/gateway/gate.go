package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// spareIdentifies are never spent, since other processes draw on the same
// daily budget, and Discord answers an overdraft by resetting the bot's token.
const spareIdentifies = 5

// gate keeps identifies within Discord's limits.
type gate struct {
	config  Config
	url     string
	buckets []chan time.Time // a free bucket holds the time of its next identify

	mu     sync.Mutex
	budget discordgo.SessionInformation
	asked  time.Time
}

func newGate(config Config, advice discordgo.GatewayBotResponse) *gate {
	g := &gate{config: config, url: advice.URL, budget: advice.SessionStartLimit, asked: time.Now()}
	for range max(1, g.budget.MaxConcurrency) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		g.buckets = append(g.buckets, bucket)
	}
	return g
}

// enter waits for a shard's turn to identify, which lasts until leave. It is false if ctx ends first.
func (g *gate) enter(ctx context.Context, shard int) bool {
	select {
	case next := <-g.buckets[shard%len(g.buckets)]:
		if sleep(ctx, time.Until(next)) && g.spend(ctx) {
			return true
		}
		g.leave(shard, false)
	case <-ctx.Done():
	}
	return false
}

// leave counts the gap from Discord's answer, so that a slow dial cannot shorten it.
func (g *gate) leave(shard int, identified bool) {
	next := time.Now()
	if identified {
		next = next.Add(g.config.IdentifyGap)
	} else {
		g.mu.Lock()
		g.budget.Remaining++
		g.mu.Unlock()
	}
	g.buckets[shard%len(g.buckets)] <- next
}

// spend takes one identify from the day's budget, waiting for the next day's if it must.
func (g *gate) spend(ctx context.Context) bool {
	for {
		wait := g.take(ctx)
		if wait == 0 {
			return true
		}
		g.config.Logger.Error("the bot has used up its daily connections to Discord", "wait", wait.Round(time.Second))
		if !sleep(ctx, wait) {
			return false
		}
	}
}

func (g *gate) take(ctx context.Context) (wait time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.asked) >= g.config.IdentifyGap {
		// If Discord cannot say, the last count stands; a refused token will show at the identify.
		if advice, err := g.config.Client.GatewayBot(ctx); err == nil {
			g.budget, g.asked = advice.SessionStartLimit, time.Now()
		}
	}
	if g.budget.Total > 0 && g.budget.Remaining <= spareIdentifies {
		reset := g.asked.Add(time.Duration(g.budget.ResetAfter) * time.Millisecond)
		return max(time.Until(reset), g.config.IdentifyGap)
	}
	g.budget.Remaining--
	return 0
}
