package bot

import (
	"sync"

	"riposte/store"
)

// channelLocks has a first-in, first-out lock for sending to each channel. An unlocked channel takes no memory.
type channelLocks struct {
	mu      sync.Mutex
	waiting map[store.ID][]chan struct{} // has a key for each channel that is locked
}

func (l *channelLocks) lock(channel store.ID) {
	l.mu.Lock()
	queue, locked := l.waiting[channel]
	if !locked {
		l.waiting[channel] = nil
		l.mu.Unlock()
		return
	}
	granted := make(chan struct{})
	l.waiting[channel] = append(queue, granted)
	l.mu.Unlock()
	<-granted
}

func (l *channelLocks) unlock(channel store.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if queue := l.waiting[channel]; len(queue) > 0 {
		l.waiting[channel] = queue[1:]
		close(queue[0])
	} else {
		delete(l.waiting, channel)
	}
}
