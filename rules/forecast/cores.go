package forecast

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

// timeSlice is how long a worker keeps a core before it asks whether another is due.
const timeSlice = 5 * time.Millisecond

// Cores bounds how many fights are played at once. Forecasts that share it get equal time, however long their fights and turns take.
type Cores struct {
	count int

	mu      sync.Mutex
	busy    int
	waiting []*worker
	level   time.Duration // what the last to be served had used. A newcomer starts there, so that it is owed nothing.
}

// NewCores allows so many, and one at least.
func NewCores(n int) *Cores { return &Cores{count: max(n, 1)} }

// A worker is one goroutine's claim on the cores.
type worker struct {
	cores  *Cores
	served chan struct{}
	used   time.Duration
	since  time.Time // when it got the core that it holds
}

// join waits for a core. The worker must leave afterwards, even if ctx has ended.
func (c *Cores) join(ctx context.Context) *worker {
	c.mu.Lock()
	w := &worker{cores: c, served: make(chan struct{}, 1), used: c.level}
	c.waiting = append(c.waiting, w)
	c.serve()
	c.mu.Unlock()
	w.wait(ctx)
	return w
}

// serve gives the free cores to those who have used the least. The lock is held.
func (c *Cores) serve() {
	slices.SortStableFunc(c.waiting, func(a, b *worker) int { return cmp.Compare(a.used, b.used) })
	for c.busy < c.count && len(c.waiting) > 0 {
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		c.busy++
		c.level = max(c.level, next.used)
		next.served <- struct{}{}
	}
}

func (w *worker) wait(ctx context.Context) {
	select {
	case <-w.served:
	case <-ctx.Done():
	}
	w.since = time.Now()
}

// mayGoOn is called between two deeds. It lets others have their time first, and is false once ctx has ended.
func (w *worker) mayGoOn(ctx context.Context) bool {
	held := time.Since(w.since)
	if held >= timeSlice && ctx.Err() == nil {
		w.requeue(held)
		w.wait(ctx)
	}
	return ctx.Err() == nil
}

func (w *worker) requeue(held time.Duration) {
	c := w.cores
	c.mu.Lock()
	defer c.mu.Unlock()
	w.used += held
	c.busy--
	c.waiting = append(c.waiting, w)
	c.serve()
}

// leave gives up the worker's core, or its place in the queue.
func (w *worker) leave() {
	c := w.cores
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.Index(c.waiting, w); i >= 0 {
		c.waiting = slices.Delete(c.waiting, i, i+1)
		return
	}
	c.busy--
	c.serve()
}
