package bot

import (
	"sync"
	"time"

	"riposte/commands"
	"riposte/rules"
	"riposte/store"
)

// chains knows where queued actions are still playing themselves, ten to a commit. A command there waits a moment
// for the last of them, so that it does not meet a turn that is about to pass.
type chains struct {
	playing sync.Map // store.Place to a chan struct{} that is closed at the end
}

// note is told of each response before it is sent.
func (c *chains) note(place store.Place, r *commands.Response) {
	if r.Deadline != 0 && r.Deadline <= rules.InstantOf(time.Now()) {
		c.playing.LoadOrStore(place, make(chan struct{}))
	} else if r.Changed.ID != 0 {
		c.end(place)
	}
}

func (c *chains) end(place store.Place) {
	if done, ok := c.playing.LoadAndDelete(place); ok {
		close(done.(chan struct{}))
	}
}

// await gives up in time, as a GM must be able to stop a long chain.
func (c *chains) await(place store.Place, deadline time.Duration) {
	if done, ok := c.playing.Load(place); ok {
		select {
		case <-done.(chan struct{}):
		case <-time.After(deadline):
		}
	}
}
