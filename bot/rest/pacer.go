package rest

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"riposte/bot/internal/fair"
)

// Priority decides which of one server's requests goes first when they have to wait.
type Priority int

// From the most urgent to the least.
const (
	Answer Priority = iota
	Reminder
	Tracker
)

// Discord allows a bot 50 requests a second. No second holds more than
// perSecond + burst, which leaves room for the network to bunch them.
const (
	perSecond = 40
	burst     = 5
)

type guildKey struct{}

// ForGuild charges the requests made with a context to a server. Servers take turns at the bot's rate limit.
func ForGuild(ctx context.Context, guildID uint64) context.Context {
	return context.WithValue(ctx, guildKey{}, guildID)
}

func guildOf(ctx context.Context) uint64 {
	guild, _ := ctx.Value(guildKey{}).(uint64)
	return guild
}

// pacer keeps the bot under its rate limit. It reserves nothing ahead, so a backlog holds back neither another
// server's request nor a more urgent one.
type pacer struct {
	limiter *rate.Limiter

	mu        sync.Mutex
	waiting   fair.Queue[waiter]
	scheduled bool // a timer is going to call release
	resume    time.Time
}

type waiter struct {
	ctx      context.Context
	released chan struct{}
}

func newPacer() *pacer { return &pacer{limiter: rate.NewLimiter(perSecond, burst)} }

// Share slows the client to its part of the bot's rate limit, for a process
// that runs only some of the shards.
func (c *Client) Share(shards, of int) {
	c.pacer.limiter.SetLimit(rate.Limit(perSecond*shards) / rate.Limit(of))
	c.pacer.limiter.SetBurst(max(1, burst*shards/of))
}

func (p *pacer) wait(ctx context.Context, priority Priority) error {
	guild := guildOf(ctx)
	w := waiter{ctx, make(chan struct{})}
	p.mu.Lock()
	p.waiting.Push(guild, int(priority), w)
	if !p.scheduled {
		p.release()
	}
	p.mu.Unlock()
	select {
	case <-w.released:
	case <-ctx.Done():
	}
	return ctx.Err()
}

// release lets through as many as the limit allows, and sets a timer for the rest. The caller holds mu.
func (p *pacer) release() {
	paused := time.Until(p.resume)
	for paused <= 0 && !p.waiting.Empty() && p.limiter.Tokens() >= 1 {
		if w, _ := p.waiting.Pop(func(uint64) bool { return true }); w.ctx.Err() == nil {
			p.limiter.Reserve()
			close(w.released)
		}
	}
	p.scheduled = !p.waiting.Empty()
	if p.scheduled {
		time.AfterFunc(max(paused, time.Second/perSecond/2), func() {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.release()
		})
	}
}

// pause holds every request back for a while.
func (p *pacer) pause(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.resume) {
		p.resume = until
	}
}
