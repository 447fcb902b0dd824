package bot

import (
	"context"
	"sync"
	"sync/atomic"
	"syscall"

	"riposte/store"
)

// disk is a real backend whose commits and reads a test can interfere with.
type disk struct {
	store.Backend
	onCommit atomic.Pointer[func(store.Batch) error]
	onGet    atomic.Pointer[func(key []byte) error]
}

func (d *disk) Commit(ctx context.Context, batch store.Batch) error {
	if hook := d.onCommit.Load(); hook != nil {
		if err := (*hook)(batch); err != nil {
			return err
		}
	}
	return d.Backend.Commit(ctx, batch)
}

func (d *disk) Get(ctx context.Context, key []byte) ([]byte, error) {
	if hook := d.onGet.Load(); hook != nil {
		if err := (*hook)(key); err != nil {
			return nil, err
		}
	}
	return d.Backend.Get(ctx, key)
}

func (d *disk) beforeCommit(hook func(store.Batch) error) { d.onCommit.Store(&hook) }
func (d *disk) beforeGet(hook func(key []byte) error)     { d.onGet.Store(&hook) }
func (d *disk) fill()                                     { d.beforeCommit(func(store.Batch) error { return syscall.ENOSPC }) }
func (d *disk) mend()                                     { d.onCommit.Store(nil); d.onGet.Store(nil) }

// stall holds every action's commit until release. Each announces itself on reached.
func (r *rig) stall() (reached <-chan struct{}, release func()) {
	arrivals, gate := make(chan struct{}, 100), make(chan struct{})
	r.disk.beforeCommit(func(batch store.Batch) error {
		if len(batch.Guards) > 0 {
			arrivals <- struct{}{}
			<-gate
		}
		return nil
	})
	release = sync.OnceFunc(func() { close(gate) })
	r.t.Cleanup(release)
	return arrivals, release
}
