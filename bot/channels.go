package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"riposte/bot/rest"
	"riposte/rules/state"
	"riposte/store"
)

// channels remembers what is out of the ordinary in each channel. Forgetting costs a refused request, or leaves
// work for the next start.
type channels struct {
	mu     sync.Mutex
	states *simplelru.LRU[store.ID, *channelState]
}

const maxChannelStates = 1 << 14

type channelState struct {
	owed     []store.Unsent // oldest first
	lastUndo fightRevision  // or redo

	// These wait for the next interaction.
	tracker store.FightRef
	labels  bool

	filesDenied bool // as the latest interaction showed
	pinsDenied  bool // until an interaction shows the permission
	pinAfter    time.Time
}

// A fightRevision is a fight as one commit left it.
type fightRevision struct {
	fight    state.FightID
	revision uint64
}

func newChannels() *channels {
	states, _ := simplelru.NewLRU[store.ID, *channelState](maxChannelStates, nil)
	return &channels{states: states}
}

func (c *channels) get(channel store.ID) channelState {
	c.mu.Lock()
	defer c.mu.Unlock()
	if state, ok := c.states.Peek(channel); ok {
		return *state
	}
	return channelState{}
}

func (c *channels) update(channel store.ID, change func(*channelState)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	state, ok := c.states.Get(channel)
	if !ok {
		state = new(channelState)
		c.states.Add(channel, state)
	}
	change(state)
}

// noteInteraction is given the bot's permissions in the channel, or 0 if they are not known. It returns the state as
// it was, and the caller starts the work that was waiting.
func (c *channels) noteInteraction(channel store.ID, permissions int64) (was channelState) {
	filesDenied := permissions != 0 && permissions&discordgo.PermissionAttachFiles == 0
	if filesDenied || c.has(channel) {
		c.update(channel, func(state *channelState) {
			was = *state
			state.tracker, state.labels, state.filesDenied = store.FightRef{}, false, filesDenied
			state.pinsDenied = state.pinsDenied && permissions&rest.PermissionPinMessages == 0
		})
	}
	return was
}

func (c *channels) has(channel store.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.states.Contains(channel)
}

var errOutdated = errors.New("it was drawn before an undo")

// unlessUndone keeps what was drawn at one revision from being sent after a later undo, which may have voided it or
// made a name in it secret. The request fails with errOutdated, even between two of its attempts.
func (c *channels) unlessUndone(ctx context.Context, channel store.ID, drawn fightRevision) context.Context {
	return rest.WithCheck(ctx, func() error {
		if undo := c.get(channel).lastUndo; undo.fight == drawn.fight && undo.revision > drawn.revision {
			return errOutdated
		}
		return nil
	})
}

// noteUndo is told of an undo or a redo as soon as it is committed.
func (c *channels) noteUndo(channel store.ID, undo fightRevision) {
	c.update(channel, func(state *channelState) {
		if state.lastUndo.fight != undo.fight || state.lastUndo.revision < undo.revision {
			state.lastUndo = undo
		}
	})
}
