package bot

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"riposte/bot/rest"
	"riposte/store"
)

// closedChannels are those in which the bot cannot post. It makes no requests there, as Discord bans a bot that keeps
// being refused, and no clock runs there. The store has the same list, for the next start.
type closedChannels struct {
	store *store.Store

	mu     sync.RWMutex
	closed map[store.Place]closure
}

// A closure is one spell of being closed.
type closure struct {
	probes *rate.Limiter // of attempts to post there again
	nonce  string        // so that two attempts at once make one message
}

func newClosure() closure {
	return closure{rate.NewLimiter(rate.Every(5*time.Second), 30), "open" + strconv.FormatInt(time.Now().UnixNano(), 36)}
}

func newClosedChannels(s *store.Store) *closedChannels {
	return &closedChannels{store: s, closed: map[store.Place]closure{}}
}

// load must come before any other use.
func (c *closedChannels) load(ctx context.Context, owns func(guild store.ID) bool) error {
	return c.store.ClosedChannels(ctx, func(place store.Place) {
		if owns(place.Guild) {
			c.closed[place] = newClosure()
		}
	})
}

func (c *closedChannels) get(place store.Place) (closure, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	found, closed := c.closed[place]
	return found, closed
}

func (c *closedChannels) has(place store.Place) bool {
	_, closed := c.get(place)
	return closed
}

func (c *closedChannels) set(place store.Place, closed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, was := c.closed[place]; was == closed {
		return
	}
	c.store.SetClosed(place, closed)
	if closed {
		c.closed[place] = newClosure()
	} else {
		delete(c.closed, place)
	}
}

var errClosed = errors.New("the bot cannot post in the channel")

// request makes a request of a channel unless that is closed, and closes it if the answer says to.
func (c *closedChannels) request(place store.Place, do func() error) error {
	if c.has(place) {
		return errClosed
	}
	err := do()
	if deniesAccess(err) {
		c.set(place, true)
	}
	return err
}

// deniesAccess reports whether any other post to the channel would be refused too.
func deniesAccess(err error) bool {
	return errors.Is(err, errClosed) || errors.Is(err, rest.ThreadLocked) || errors.Is(err, rest.MissingAccess) ||
		errors.Is(err, rest.MissingPermissions) || errors.Is(err, rest.UnknownChannel)
}
