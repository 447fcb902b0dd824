package bot

import (
	"sync"

	"riposte/store"
)

// lines lets one sender at a time into each channel, in order of arrival. A free channel costs nothing.
type lines struct {
	mu      sync.Mutex
	waiting map[store.ID][]chan struct{} // has a key for each channel that is taken
}

func (l *lines) enter(channel store.ID) {
	l.mu.Lock()
	behind, taken := l.waiting[channel]
	if !taken {
		l.waiting[channel] = nil
		l.mu.Unlock()
		return
	}
	turn := make(chan struct{})
	l.waiting[channel] = append(behind, turn)
	l.mu.Unlock()
	<-turn
}

func (l *lines) leave(channel store.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if behind := l.waiting[channel]; len(behind) > 0 {
		l.waiting[channel] = behind[1:]
		close(behind[0])
	} else {
		delete(l.waiting, channel)
	}
}
