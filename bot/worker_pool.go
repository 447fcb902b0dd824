package bot

import "sync"

// A pool does jobs on a bounded number of goroutines. It starts them as they are needed and then keeps them,
// which spares each job the growing of a new stack.
type pool[T any] struct {
	do      func(T)
	idle    chan T
	started chan struct{}
	workers sync.WaitGroup
}

func newPool[T any](size int, do func(T)) *pool[T] {
	return &pool[T]{do: do, idle: make(chan T), started: make(chan struct{}, size)}
}

// offer starts a job at once, or reports that every worker is busy.
func (p *pool[T]) offer(job T) bool {
	select {
	case p.idle <- job:
		return true
	default:
	}
	select {
	case p.started <- struct{}{}:
		p.workers.Add(1)
		go p.work(job)
		return true
	default:
		return false
	}
}

func (p *pool[T]) work(job T) {
	defer p.workers.Done()
	for more := true; more; job, more = <-p.idle {
		p.do(job)
	}
}

func (p *pool[T]) close() {
	close(p.idle)
	p.workers.Wait()
}
