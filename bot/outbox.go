package bot

import (
	"context"
	"slices"
	"time"

	"riposte/bot/rest"
	"riposte/commands"
	"riposte/store"
)

const (
	maxOwed      = 100 // posts in one channel; older ones wait on disk for the next start
	retryTimeout = 5 * time.Second
)

// outbox gets each channel's posts out in order. One that fails is owed: it is retried, and tried ahead of the next.
type outbox struct {
	*bot
	locks   channelLocks
	retries *workQueue[store.ID]
}

func newOutbox(b *bot) *outbox {
	o := &outbox{bot: b, locks: channelLocks{waiting: map[store.ID][]chan struct{}{}}}
	o.retries = newWorkQueue(b, "posts", 32, 0, o.retry)
	return o
}

func (o *outbox) run(ctx context.Context) { o.retries.run(ctx) }

// recall owes what an earlier run left unsent.
func (o *outbox) recall(ctx context.Context) error {
	unsent, err := o.Store.Unsent(ctx, func(u store.Unsent) bool { return o.owns(u.Place.Guild) })
	for _, u := range unsent {
		o.owe(u)
	}
	return err
}

// deliver waits for a post's turn in its channel, and then has send put it there and name the message.
func (o *outbox) deliver(ctx context.Context, r *commands.Response, send func() (string, error)) {
	post := r.Post
	o.locks.lock(post.Place.Channel)
	defer o.locks.unlock(post.Place.Channel)
	if len(o.channels.get(post.Place.Channel).owed) > 0 {
		// If they fail again the table is not kept waiting: they are numbered, and marked as delayed.
		ctx, cancel := context.WithTimeout(ctx, o.pace.catchUp)
		_ = o.catchUp(ctx, post.Place.Channel, rest.Answer)
		cancel()
	}
	message, err := send()
	if err == nil || rejected(err) {
		o.Store.Sent(post.ID, store.ParseID(message))
	} else {
		o.owe(store.Unsent{Post: post.ID, Place: post.Place, Fight: r.Changed.ID, Number: post.Number})
	}
	if err != nil {
		o.Logger.Warn("a post was not sent", "channel", post.Place.Channel, "error", err, "retrying", !rejected(err))
	}
}

func (o *outbox) owe(u store.Unsent) {
	o.channels.update(u.Place.Channel, func(t *trouble) { t.owed = append(slices.Clone(t.owed[max(0, len(t.owed)+1-maxOwed):]), u) })
	o.retries.add(u.Place.Guild, u.Place.Channel)
}

func (o *outbox) retry(ctx context.Context, channel store.ID) error {
	o.locks.lock(channel)
	defer o.locks.unlock(channel)
	ctx, cancel := context.WithTimeout(ctx, retryTimeout)
	defer cancel()
	if err := o.catchUp(ctx, channel, rest.Reminder); !deniesAccess(err) {
		return err
	}
	return nil
}

// catchUp sends a channel's owed posts, up to the first that fails. The caller has the channel's lock.
func (o *outbox) catchUp(ctx context.Context, channel store.ID, priority rest.Priority) error {
	for _, u := range o.channels.get(channel).owed {
		var message string
		post, err := o.Referee.Redraw(ctx, u)
		if err == nil && post != nil {
			message, err = o.post(ctx, priority, post)
		}
		if permanent(err) {
			o.Logger.Error("a post can never be sent", "channel", channel, "number", u.Number, "error", err)
		} else if err != nil {
			return err
		}
		o.Store.Sent(u.Post, store.ParseID(message))
		o.channels.update(channel, func(t *trouble) { t.owed = t.owed[min(1, len(t.owed)):] })
		o.trackers.touch(store.FightRef{Place: u.Place, ID: u.Fight}) // the post may have reopened a thread
	}
	return nil
}

// post sends by the channel route, with a nonce that makes a repeat harmless.
func (b *bot) post(ctx context.Context, priority rest.Priority, post *commands.Post) (string, error) {
	m := public(&post.Message)
	m.Nonce = post.ID.String()
	return b.announce(ctx, priority, post.Place.Channel, m)
}

func (b *bot) announce(ctx context.Context, priority rest.Priority, channel store.ID, m rest.Message) (message string, err error) {
	err = b.channels.send(channel, func(channelID string) (err error) {
		message, err = b.discord.Post(ctx, priority, channelID, m)
		return err
	})
	return message, err
}

func public(m *commands.Message) rest.Message {
	out := rest.Message{Content: m.Content, Embeds: m.Embeds, Components: m.Components, Mentions: m.Pings}
	for _, f := range m.Files {
		out.Files = append(out.Files, rest.File{Name: f.Name, Data: f.Data})
	}
	return out
}

func private(m *commands.Message) rest.Message {
	out := public(m)
	out.Private = true
	return out
}
