package bot

import "sync"

// A workerPool does jobs on a bounded number of goroutines. It starts them as they are needed and then keeps them,
// which saves each job from growing a new stack.
type workerPool[T any] struct {
	do      func(T)
	idle    chan T
	started chan struct{}
	workers sync.WaitGroup
}

func newWorkerPool[T any](size int, do func(T)) *workerPool[T] {
	return &workerPool[T]{do: do, idle: make(chan T), started: make(chan struct{}, size)}
}

// trySubmit starts a job at once, or reports that every worker is busy.
func (p *workerPool[T]) trySubmit(job T) bool {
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

func (p *workerPool[T]) work(job T) {
	defer p.workers.Done()
	for more := true; more; job, more = <-p.idle {
		p.do(job)
	}
}

func (p *workerPool[T]) close() {
	close(p.idle)
	p.workers.Wait()
}
