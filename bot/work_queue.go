package bot

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"riposte/bot/rest"
	"riposte/store"
)

const (
	maxQueued   = 1 << 15 // of one kind; whatever is turned away is still on disk, or only cosmetic
	maxFailures = 60      // in a row, which takes about an hour
	maxRetry    = time.Minute
)

// workQueue is a queue of background work, named by keys. However often a key is added it is queued once, done by
// one worker at a time, and done again if it was added meanwhile. A failure is retried, holding up no other key.
type workQueue[K comparable] struct {
	bot     *bot
	name    string
	do      func(context.Context, K) error
	workers int
	gap     time.Duration // between two runs of one key

	urgent, ordinary chan K

	mu     sync.Mutex
	known  map[K]chore
	wanted int // keys with a run to come, plus runs under way
}

// A chore is queued, running, or resting after a run.
type chore struct {
	due      bool // a run is to come
	failures int
}

func newWorkQueue[K comparable](b *bot, name string, workers int, gap time.Duration, do func(context.Context, K) error) *workQueue[K] {
	c := &workQueue[K]{
		bot: b, name: name, do: do, workers: workers, gap: gap,
		urgent: make(chan K, maxQueued), ordinary: make(chan K, maxQueued), known: map[K]chore{},
	}
	b.metrics.watch(name, c)
	return c
}

// add reports whether there was room for the key.
func (c *workQueue[K]) add(key K) bool { return c.addTo(c.ordinary, key) }

// addFirst puts a new key ahead of the ordinary ones.
func (c *workQueue[K]) addFirst(key K) bool { return c.addTo(c.urgent, key) }

func (c *workQueue[K]) addTo(queue chan K, key K) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	state, known := c.known[key]
	if !known {
		if len(c.known) == maxQueued {
			return false
		}
		queue <- key
	}
	if !state.due {
		c.known[key] = chore{due: true, failures: state.failures}
		c.wanted++
	}
	return true
}

func (c *workQueue[K]) has(key K) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, known := c.known[key]
	return known
}

func (c *workQueue[K]) pending() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.wanted
}

// run works until ctx ends.
func (c *workQueue[K]) run(ctx context.Context) {
	var workers sync.WaitGroup
	for range c.workers {
		workers.Go(func() {
			for key, ok := c.next(ctx); ok; key, ok = c.next(ctx) {
				err := c.attempt(ctx, key)
				if ctx.Err() == nil {
					time.AfterFunc(c.finish(key, err), func() { c.rested(key) })
				}
			}
		})
	}
	workers.Wait()
}

func (c *workQueue[K]) next(ctx context.Context) (key K, ok bool) {
	select {
	case key = <-c.urgent:
	default:
		select {
		case key = <-c.urgent:
		case key = <-c.ordinary:
		case <-ctx.Done():
			return key, false
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.known[key] = chore{failures: c.known[key].failures}
	return key, ctx.Err() == nil
}

func (c *workQueue[K]) attempt(ctx context.Context, key K) error {
	defer c.bot.survive(c.name)
	return c.do(ctx, key)
}

// finish notes how a run went, and returns how long its key is to rest.
func (c *workQueue[K]) finish(key K, err error) time.Duration {
	c.mu.Lock()
	state, pause := c.known[key], c.gap
	if err == nil || hopeless(err) || state.failures == maxFailures {
		state.failures = 0
	} else {
		pause = max(pause, min(c.bot.pace.retry<<min(state.failures, 16), maxRetry), retryAfter(err))
		if !state.due {
			c.wanted++
		}
		state = chore{due: true, failures: state.failures + 1}
	}
	c.known[key] = state
	c.wanted--
	c.mu.Unlock()
	if err != nil {
		c.bot.Logger.Warn("background work failed", "job", c.name, "for", key, "error", err, "retrying", state.failures > 0)
	}
	return pause
}

func (c *workQueue[K]) rested(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.known[key].due {
		c.ordinary <- key
	} else {
		delete(c.known, key)
	}
}

// hopeless reports whether trying again would fail in the same way.
func hopeless(err error) bool {
	return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer) || rejected(err)
}

// rejected reports whether Discord will not take a message, whenever and however it is sent.
func rejected(err error) bool {
	refusal, ok := errors.AsType[*rest.Error](err)
	return ok && (refusal.Status == http.StatusBadRequest || refusal.Status == http.StatusRequestEntityTooLarge) &&
		refusal.Code != rest.AlreadyAcknowledged && refusal.Code != rest.ThreadArchived && !shutsOut(err)
}

func retryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*rest.Error](err); ok {
		return refusal.RetryAfter
	}
	return 0
}
