package bot

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"riposte/bot/rest"
	"riposte/commands/keylock"
	"riposte/commands/msg"
	"riposte/rules/lists"
	"riposte/store"
)

const (
	maxOwed      = 100 // posts in one channel; older ones wait on disk for the next start
	retryTimeout = 5 * time.Second
)

// outbox gets each channel's posts out in order. One that fails, or that was drawn before an undo, is owed: it is
// drawn again from the log, ahead of the next, and goes on from the message at which it stopped.
type outbox struct {
	*bot
	locks   keylock.Locks[store.ID]
	retries *workQueue[store.Place]
}

// A sender puts one of a post's messages in its channel, and returns its id.
type sender func(ctx context.Context, m rest.Message, last bool) (string, error)

func newOutbox(b *bot) *outbox {
	o := &outbox{bot: b}
	o.retries = newWorkQueue(b, "posts", 32, 0, o.retry)
	return o
}

func (o *outbox) run(ctx context.Context) { o.retries.run(ctx) }

// load owes what an earlier run left unsent.
func (o *outbox) load(ctx context.Context) error {
	unsent, err := o.Store.Unsent(ctx, func(u store.Unsent) bool { return o.owns(u.Place.Guild) })
	for _, u := range unsent {
		o.owe(u)
	}
	return err
}

// deliver waits for a post's turn in its channel, and sends it. If it returns an error, the post is owed.
func (o *outbox) deliver(ctx context.Context, r *msg.Response, send sender) error {
	post := r.Post
	unlock := o.locks.Lock(post.Place.Channel)
	defer unlock()
	o.oweMarked(ctx, r.Marks)
	if len(o.channels.get(post.Place.Channel).owed) > 0 {
		// If they fail again the table is not kept waiting: they are numbered, and marked as delayed.
		ctx, cancel := context.WithTimeout(ctx, o.pace.catchUp)
		_ = o.catchUp(ctx, post.Place, rest.Answer)
		cancel()
	}
	err := o.sendRest(ctx, post, nil, send)
	if err != nil {
		o.owe(store.Unsent{Post: post.ID, Place: post.Place, Fight: post.Fight, Number: post.Number, Notice: post.Notice})
		o.Logger.Warn("a post was not sent", "channel", post.Place.Channel, "error", err)
	}
	return err
}

// sendRest sends the messages of a post that follow those already sent. Each has a nonce of its own, and is recorded
// before the next goes, so a crash repeats one at most.
func (o *outbox) sendRest(ctx context.Context, post *msg.Post, sent []store.ID, send sender) error {
	ctx = o.channels.unlessUndone(ctx, post.Place.Channel, fightRevision{post.Fight, post.Revision})
	for i := len(sent); ; i++ {
		last := i >= len(post.Lead)
		message, err := sendPart(ctx, post, i, send)
		if rejected(err) {
			o.Logger.Error("a message can never be sent", "channel", post.Place.Channel, "number", post.Number, "error", err)
		} else if err != nil {
			return err
		}
		sent = append(sent, store.ParseID(message))
		if last && post.Fight == 0 {
			o.Store.SentNotice(post.Place, post.ID, sent[len(sent)-1])
			return nil
		} else if last {
			o.Store.SentAll(post.ID, sent)
			return nil
		}
		o.Store.SentSome(post.ID, sent)
	}
}

// sendPart sends as much of a post's i-th message as Discord will take.
func sendPart(ctx context.Context, post *msg.Post, i int, send sender) (string, error) {
	last := i >= len(post.Lead)
	part, nonce := &post.Message, post.ID.String()
	if !last {
		part, nonce = &post.Lead[i], nonce+"-"+strconv.Itoa(i)
	}
	return sendAbridged(post, part, func(m rest.Message) (string, error) {
		m.Nonce = nonce
		return send(ctx, m, last)
	})
}

// asBot sends by the channel's own route.
func (o *outbox) asBot(place store.Place, priority rest.Priority) sender {
	return func(ctx context.Context, m rest.Message, _ bool) (string, error) {
		return o.post(ctx, priority, place, m)
	}
}

func (o *outbox) owe(u store.Unsent) {
	o.channels.update(u.Place.Channel, func(state *channelState) {
		owed := append(without(state.owed, u), u)
		slices.SortFunc(owed, store.Unsent.Compare)
		state.owed = owed[max(0, len(owed)-maxOwed):]
	})
	o.retries.add(u.Place.Guild, u.Place)
}

// without makes a new list, as a channel's state is read outside its lock.
func without(owed []store.Unsent, u store.Unsent) []store.Unsent {
	return lists.Without(owed, func(other store.Unsent) bool { return other.Compare(u) == 0 })
}

// oweMarked owes the unsent posts that an undo or a redo names, so that a redo sends what was withheld. Asking the store
// also puts on disk which messages the others became, before the undo is answered.
func (o *outbox) oweMarked(ctx context.Context, marks []msg.Mark) {
	for _, mark := range marks {
		if u, unsent, err := o.Store.UnsentPost(ctx, mark.Post); err != nil {
			o.Logger.Error("cannot read whether a post was sent", "error", err)
		} else if unsent {
			o.owe(u)
		}
	}
}

func (o *outbox) retry(ctx context.Context, place store.Place) error {
	unlock := o.locks.Lock(place.Channel)
	defer unlock()
	ctx, cancel := context.WithTimeout(ctx, retryTimeout)
	defer cancel()
	if err := o.catchUp(ctx, place, rest.Reminder); !deniesAccess(err) {
		return err
	}
	return nil
}

// catchUp sends a channel's owed posts, up to the first that fails. The caller has the channel's lock.
func (o *outbox) catchUp(ctx context.Context, place store.Place, priority rest.Priority) error {
	for _, u := range o.channels.get(place.Channel).owed {
		err := o.sendOwed(ctx, u, priority)
		for errors.Is(err, errOutdated) {
			err = o.sendOwed(ctx, u, priority)
		}
		if permanent(err) {
			o.Logger.Error("a post can never be sent", "channel", place.Channel, "number", u.Number, "error", err)
			o.Store.Sent(u.Post, 0)
		} else if err != nil {
			return err
		}
		o.channels.update(place.Channel, func(state *channelState) { state.owed = without(state.owed, u) })
		if u.Fight != 0 {
			o.trackers.touch(store.FightRef{Place: place, ID: u.Fight}) // the post may have reopened a thread
		}
	}
	return nil
}

// sendOwed leaves an undone post unsent in the store, where a redo finds it.
func (o *outbox) sendOwed(ctx context.Context, u store.Unsent, priority rest.Priority) error {
	post, err := o.Referee.Redraw(ctx, u)
	if err != nil || post == nil {
		return err
	}
	sent, err := o.Store.Messages(ctx, u.Post)
	if err != nil {
		return err
	}
	return o.sendRest(ctx, post, sent, o.asBot(u.Place, priority))
}
