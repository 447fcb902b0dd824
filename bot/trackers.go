package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/hashicorp/golang-lru/v2"

	"riposte/bot/rest"
	"riposte/commands/pipeline"
	"riposte/store"
)

const (
	drawTimeout = 10 * time.Second // a longer rate limit is waited out in the queue, where it holds up nobody
	newFight    = 5 * time.Second
	pinRetry    = 10 * time.Minute
)

// trackers keeps one pinned message for each fight. A fight waits in the queue as a reference, and is drawn when
// its turn comes, so a backlog holds no drawings and sends no stale ones.
type trackers struct {
	*bot
	drawings *workQueue[store.FightRef]
	unsaved  *lru.Cache[store.FightRef, store.Tracker] // so that a full disk does not have trackers posted twice
}

func newTrackers(b *bot) *trackers {
	t := &trackers{bot: b}
	t.drawings = newWorkQueue(b, "trackers", 16, b.pace.redraw, t.refresh)
	t.unsaved, _ = lru.New[store.FightRef, store.Tracker](1024)
	return t
}

func (t *trackers) run(ctx context.Context) {
	if err := t.Store.StaleTrackers(ctx, t.owns, t.touch); err != nil && ctx.Err() == nil {
		t.Logger.Error("cannot find the stale trackers", "error", err)
	}
	t.drawings.run(ctx)
}

// touch has a fight's tracker drawn. A fight's id dates its opening, and a first drawing goes ahead of any edits.
func (t *trackers) touch(ref store.FightRef) {
	if time.Since(store.ID(ref.ID).Time()) < newFight {
		t.drawings.addFirst(ref.Place.Guild, ref)
	} else {
		t.drawings.add(ref.Place.Guild, ref)
	}
}

func (t *trackers) refresh(ctx context.Context, ref store.FightRef) error {
	err := t.draw(ctx, ref)
	switch {
	case errors.Is(err, errOutdated):
		t.touch(ref)
	case errors.Is(err, pipeline.ErrErased):
		t.unsaved.Remove(ref)
		return t.Store.DropTracker(ctx, ref)
	case deniesAccess(err):
		t.warnLastCaller(ctx, ref.Place.Channel)
		fallthrough
	case errors.Is(err, rest.ThreadArchived):
		t.channels.update(ref.Place.Channel, func(state *channelState) { state.tracker = ref })
	default:
		return err
	}
	return nil
}

func (t *trackers) draw(ctx context.Context, ref store.FightRef) error {
	shown, err := t.load(ctx, ref)
	if err != nil {
		return err
	}
	latest, err := t.Referee.Tracker(ctx, ref)
	if err != nil {
		return err
	}
	sending, cancel := context.WithTimeout(t.channels.unlessUndone(ctx, ref.Place.Channel, fightRevision{ref.ID, latest.Revision}), drawTimeout)
	defer cancel()
	posted := shown.Message
	shown, err = t.show(sending, ref, shown, public(&latest.Message), latest.Ended)
	if err != nil {
		return err
	}
	if shown.Message != posted { // saved before it is pinned, so that a crash leaves no stray pin
		if err := t.save(ctx, ref, shown); err != nil {
			return err
		}
	}
	shown.Pinned, err = t.pin(sending, ref.Place, shown, !latest.Ended)
	if err == nil {
		shown.Revision = latest.Revision
	}
	return errors.Join(err, t.save(ctx, ref, shown))
}

// show edits the tracker if it has changed, or posts it if there is none and the fight goes on.
func (t *trackers) show(ctx context.Context, ref store.FightRef, shown store.Tracker, m rest.Message, ended bool) (store.Tracker, error) {
	sum := digest(m)
	if shown.Message != 0 && shown.Digest == sum {
		return shown, nil
	}
	if shown.Message != 0 {
		err := t.edit(ctx, rest.Tracker, ref.Place, shown.Message, m)
		if !errors.Is(err, rest.UnknownMessage) {
			shown.Digest = sum
			return shown, err
		}
	}
	if ended {
		return store.Tracker{}, nil
	}
	m.Nonce = fmt.Sprintf("tracker%x", uint64(ref.ID)^uint64(shown.Message)) // the same after a crash, and new for a replacement
	began := time.Now().Truncate(time.Millisecond)
	message, err := t.post(ctx, rest.Tracker, ref.Place, m)
	if err == nil && store.ParseID(message).Time().Before(began) { // the nonce brought back an earlier drawing
		sum = 0
		t.touch(ref)
	}
	return store.Tracker{Message: store.ParseID(message), Digest: sum}, err
}

// pin pins or unpins the tracker if it may, and reports whether it is pinned. A refusal is no failure.
func (t *trackers) pin(ctx context.Context, place store.Place, shown store.Tracker, want bool) (bool, error) {
	channel, state := place.Channel, t.channels.get(place.Channel)
	if shown.Message == 0 || shown.Pinned == want || t.closed.has(place) || state.pinsDenied || want && time.Now().Before(state.pinAfter) {
		return shown.Pinned, nil
	}
	change := t.discord.Unpin
	if want {
		change = t.discord.Pin
	}
	err := change(ctx, rest.Tracker, channel.String(), shown.Message.String())
	switch {
	case err == nil:
		return want, nil
	case errors.Is(err, rest.UnknownMessage): // the next edit finds it gone
		return false, nil
	case deniesAccess(err) || rejected(err):
		t.Logger.Info("a tracker cannot be pinned or unpinned", "channel", channel, "error", err)
		t.noPins(channel, errors.Is(err, rest.MissingPermissions))
		return shown.Pinned, nil
	}
	return shown.Pinned, err
}

func (t *trackers) noPins(channel store.ID, denied bool) {
	t.channels.update(channel, func(state *channelState) {
		state.pinsDenied = denied
		if !denied {
			state.pinAfter = time.Now().Add(pinRetry)
		}
	})
}

func (t *trackers) load(ctx context.Context, ref store.FightRef) (store.Tracker, error) {
	if shown, ok := t.unsaved.Get(ref); ok {
		return shown, nil
	}
	return t.Store.Tracker(ctx, ref)
}

func (t *trackers) save(ctx context.Context, ref store.FightRef, shown store.Tracker) error {
	err := t.Store.SetTracker(ctx, ref, shown)
	if err != nil {
		t.unsaved.Add(ref, shown)
	} else {
		t.unsaved.Remove(ref)
	}
	return err
}

func digest(m rest.Message) uint64 {
	sum := fnv.New64a()
	_ = json.NewEncoder(sum).Encode(m) // what cannot be encoded cannot be sent either
	return sum.Sum64()
}
