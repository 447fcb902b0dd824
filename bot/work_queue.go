package bot

import (
	"context"
	"sync"
	"time"

	"riposte/bot/internal/fair"
	"riposte/bot/rest"
	"riposte/store"
)

const (
	maxQueued       = 1 << 15 // of one kind; whatever does not fit is still on disk
	maxFailures     = 60      // in a row, which takes about an hour
	maxRetry        = time.Minute
	workersPerGuild = 4 // so that one server's slow tasks cannot occupy every worker
)

// workQueue is a queue of background tasks, named by keys. However often a key is added it is queued once, run by
// one worker at a time, and run again if it was added meanwhile. A failure is retried, holding up no other key.
// Servers take turns.
type workQueue[K comparable] struct {
	bot     *bot
	name    string
	do      func(context.Context, K) error
	workers int
	gap     time.Duration // between two runs of one key

	mu               sync.Mutex
	runnable         sync.Cond // signalled when a worker may find a task
	urgent, ordinary fair.Queue[K]
	tasks            map[K]task
	running          map[uint64]int // by server
	unfinished       int            // keys with a run to come, plus runs under way
}

// A task is queued, running, or cooling down after a run.
type task struct {
	guild    uint64
	due      bool // a run is to come
	failures int
}

func newWorkQueue[K comparable](b *bot, name string, workers int, gap time.Duration, do func(context.Context, K) error) *workQueue[K] {
	q := &workQueue[K]{bot: b, name: name, do: do, workers: workers, gap: gap, tasks: map[K]task{}, running: map[uint64]int{}}
	q.runnable.L = &q.mu
	b.metrics.watch(name, q)
	return q
}

// add reports whether there was room for the key.
func (q *workQueue[K]) add(guild store.ID, key K) bool { return q.addTo(&q.ordinary, guild, key) }

// addFirst puts a new key ahead of the ordinary ones.
func (q *workQueue[K]) addFirst(guild store.ID, key K) bool { return q.addTo(&q.urgent, guild, key) }

func (q *workQueue[K]) addTo(queue *fair.Queue[K], guild store.ID, key K) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	t, known := q.tasks[key]
	if !known {
		if len(q.tasks) == maxQueued {
			return false
		}
		t.guild = uint64(guild)
		queue.Push(t.guild, 0, key)
		q.runnable.Signal()
	}
	if !t.due {
		t.due = true
		q.tasks[key] = t
		q.unfinished++
	}
	return true
}

func (q *workQueue[K]) has(key K) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	_, known := q.tasks[key]
	return known
}

func (q *workQueue[K]) pending() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.unfinished
}

// run works until ctx ends.
func (q *workQueue[K]) run(ctx context.Context) {
	var workers sync.WaitGroup
	defer workers.Wait()
	for range q.workers {
		workers.Go(func() {
			for key, guild, ok := q.next(ctx); ok; key, guild, ok = q.next(ctx) {
				err := q.attempt(rest.ForGuild(ctx, guild), key)
				if ctx.Err() == nil {
					time.AfterFunc(q.finish(key, err), func() { q.requeue(key) })
				}
			}
		})
	}
	<-ctx.Done()
	q.mu.Lock()
	defer q.mu.Unlock()
	q.runnable.Broadcast()
}

// next waits for a task whose server has a worker to spare, or for ctx to end.
func (q *workQueue[K]) next(ctx context.Context) (key K, guild uint64, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	spare := func(guild uint64) bool { return q.running[guild] < workersPerGuild }
	for ; ctx.Err() == nil; q.runnable.Wait() {
		key, ok = q.urgent.Pop(spare)
		if !ok {
			key, ok = q.ordinary.Pop(spare)
		}
		if ok {
			t := q.tasks[key]
			t.due = false
			q.tasks[key] = t
			q.running[t.guild]++
			return key, t.guild, true
		}
	}
	return key, 0, false
}

func (q *workQueue[K]) attempt(ctx context.Context, key K) error {
	defer q.bot.recoverPanic(q.name)
	return q.do(ctx, key)
}

// finish notes how a run went, and returns how long its key is to cool down.
func (q *workQueue[K]) finish(key K, err error) time.Duration {
	q.mu.Lock()
	t, pause := q.tasks[key], q.gap
	retry := err != nil && !permanent(err) && t.failures < maxFailures
	switch wait, limited := rateLimit(err); {
	case !retry:
		t.failures = 0
	case limited: // no failure: it is waited out however often it comes
		pause = max(pause, wait, q.bot.pace.retry)
	default:
		pause = max(pause, wait, min(q.bot.pace.retry<<min(t.failures, 16), maxRetry))
		t.failures++
	}
	if retry && !t.due {
		t.due = true
	} else {
		q.unfinished--
	}
	q.tasks[key] = t
	q.running[t.guild]--
	if q.running[t.guild] == 0 {
		delete(q.running, t.guild)
	}
	q.runnable.Signal()
	q.mu.Unlock()
	if err != nil {
		q.bot.Logger.Warn("background work failed", "job", q.name, "for", key, "error", err, "retrying", retry)
	}
	return pause
}

// requeue ends a key's cooldown.
func (q *workQueue[K]) requeue(key K) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if t := q.tasks[key]; t.due {
		q.ordinary.Push(t.guild, 0, key)
		q.runnable.Signal()
	} else {
		delete(q.tasks, key)
	}
}
