package pipeline

import (
	"context"
	"errors"
	"sync"

	"riposte/store"
)

var ErrBusy = errors.New("busy")

// locks has one lock for each channel that is in use, granted in the order asked.
type locks struct {
	mu      sync.Mutex
	byPlace map[store.Place]*lock
}

type lock struct {
	held  chan struct{}
	users int
}

// Hold runs do under a channel's lock, or gives ErrBusy if ctx ends first.
func (l *locks) Hold(ctx context.Context, place store.Place, do func() error) error {
	own := l.join(place)
	defer l.leave(place, own)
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

func (l *locks) join(place store.Place) *lock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byPlace == nil {
		l.byPlace = map[store.Place]*lock{}
	}
	own := l.byPlace[place]
	if own == nil {
		own = &lock{held: make(chan struct{}, 1)}
		l.byPlace[place] = own
	}
	own.users++
	return own
}

func (l *locks) leave(place store.Place, own *lock) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own.users--
	if own.users == 0 {
		delete(l.byPlace, place)
	}
}

// inUse lists a server's locks that are held or waited for.
func (l *locks) inUse(guild store.ID) (places []store.Place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for place := range l.byPlace {
		if place.Guild == guild {
			places = append(places, place)
		}
	}
	return places
}
