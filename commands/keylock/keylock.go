// Package keylock has one lock for each key, granted in the order asked.
package keylock

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
)

// ErrBusy says that the wait for a lock was given up.
var ErrBusy = errors.New("busy")

// Locks is ready at its zero value. A key that is not in use takes no memory.
type Locks[K comparable] struct {
	mu    sync.Mutex
	byKey map[K]*lock
}

type lock struct {
	held  chan struct{}
	users int
}

// Lock waits for a key's lock, however long it takes.
func (l *Locks[K]) Lock(key K) (unlock func()) {
	own := l.join(key)
	own.held <- struct{}{}
	return func() {
		<-own.held
		l.leave(key, own)
	}
}

// Hold runs do under a key's lock, or gives ErrBusy if ctx ends first.
func (l *Locks[K]) Hold(ctx context.Context, key K, do func() error) error {
	own := l.join(key)
	defer l.leave(key, own)
	if ctx.Err() != nil {
		return ErrBusy
	}
	select {
	case own.held <- struct{}{}:
	case <-ctx.Done():
		return ErrBusy
	}
	defer func() { <-own.held }()
	return do()
}

// InUse lists the keys whose locks are held or waited for.
func (l *Locks[K]) InUse() []K {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.byKey))
}

func (l *Locks[K]) join(key K) *lock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byKey == nil {
		l.byKey = map[K]*lock{}
	}
	own := l.byKey[key]
	if own == nil {
		own = &lock{held: make(chan struct{}, 1)}
		l.byKey[key] = own
	}
	own.users++
	return own
}

func (l *Locks[K]) leave(key K, own *lock) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own.users--
	if own.users == 0 {
		delete(l.byKey, key)
	}
}
