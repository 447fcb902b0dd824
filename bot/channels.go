package bot

import (
	"errors"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"riposte/bot/rest"
	"riposte/store"
)

// channels remembers what has gone wrong in each channel. Forgetting costs a refused request, or
// leaves a post for the next start.
type channels struct {
	mu       sync.Mutex
	troubled *simplelru.LRU[store.ID, *trouble]
}

const maxTroubled = 1 << 14

type trouble struct {
	closed     bool           // nothing is sent until the next interaction
	owed       []store.Unsent // oldest first
	tracker    store.FightRef // waits for the next interaction to be drawn
	pinsDenied bool           // until an interaction shows the permission
	pinAfter   time.Time
}

func newChannels() *channels {
	troubled, _ := simplelru.NewLRU[store.ID, *trouble](maxTroubled, nil)
	return &channels{troubled: troubled}
}

func (c *channels) get(channel store.ID) trouble {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t, ok := c.troubled.Peek(channel); ok {
		return *t
	}
	return trouble{}
}

func (c *channels) update(channel store.ID, change func(*trouble)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t, ok := c.troubled.Get(channel)
	if !ok {
		t = new(trouble)
		c.troubled.Add(channel, t)
	}
	change(t)
}

// reopen is told of each interaction, with the bot's permissions there. It returns the channel's trouble as it was.
func (c *channels) reopen(channel store.ID, permissions int64) (was trouble) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t, ok := c.troubled.Peek(channel); ok {
		was = *t
		t.closed, t.tracker = false, store.FightRef{}
		t.pinsDenied = t.pinsDenied && permissions&rest.PermissionPinMessages == 0
	}
	return was
}

var errClosed = errors.New("the channel is closed to the bot until its next interaction")

// send makes a request of a channel unless that is closed, and closes it if the answer says to.
func (c *channels) send(channel store.ID, request func(channelID string) error) error {
	if c.get(channel).closed {
		return errClosed
	}
	err := request(channel.String())
	if deniesAccess(err) {
		c.update(channel, func(t *trouble) { t.closed = true })
	}
	return err
}

// deniesAccess reports whether every request of the channel would be refused. Discord bans a bot that keeps making those.
func deniesAccess(err error) bool {
	return errors.Is(err, errClosed) || errors.Is(err, rest.ThreadLocked) || errors.Is(err, rest.MissingAccess) ||
		errors.Is(err, rest.MissingPermissions) || errors.Is(err, rest.UnknownChannel)
}
