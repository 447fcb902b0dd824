package rest

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Priority decides who goes first when requests have to wait.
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

// pacer lets requests through in order of priority, then of arrival.
type pacer struct {
	limiter *rate.Limiter
	// Only the head of each line watches the limiter, and it reserves nothing,
	// so a backlog neither costs time nor holds back a more urgent request.
	heads [Tracker + 1]chan struct{}

	mu      sync.Mutex
	waiting [Tracker + 1]int
	resume  time.Time
}

func newPacer() *pacer {
	p := &pacer{limiter: rate.NewLimiter(perSecond, burst)}
	for i := range p.heads {
		p.heads[i] = make(chan struct{}, 1)
	}
	return p
}

// Share slows the client to its part of the bot's rate limit, for a process
// that runs only some of the shards.
func (c *Client) Share(shards, of int) {
	c.pacer.limiter.SetLimit(rate.Limit(perSecond*shards) / rate.Limit(of))
	c.pacer.limiter.SetBurst(max(1, burst*shards/of))
}

func (p *pacer) wait(ctx context.Context, priority Priority) error {
	p.count(priority, +1)
	defer p.count(priority, -1)
	select {
	case p.heads[priority] <- struct{}{}:
		defer func() { <-p.heads[priority] }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for ctx.Err() == nil {
		delay := p.take(priority)
		if delay == 0 {
			return nil
		}
		_ = sleep(ctx, delay)
	}
	return ctx.Err()
}

// take spends a request and returns 0, or says when to ask again.
func (p *pacer) take(priority Priority) time.Duration {
	const moment = time.Second / perSecond / 2
	p.mu.Lock()
	defer p.mu.Unlock()
	if paused := time.Until(p.resume); paused > 0 {
		return paused
	}
	for _, ahead := range p.waiting[:priority] {
		if ahead > 0 {
			return moment
		}
	}
	if !p.limiter.Allow() {
		return moment
	}
	return 0
}

func (p *pacer) count(priority Priority, change int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting[priority] += change
}

// pause holds every request back for a while.
func (p *pacer) pause(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.resume) {
		p.resume = until
	}
}
