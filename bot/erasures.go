package bot

import (
	"context"
	"time"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/store"
)

// erasureRetry is how often the store is asked for erasures that have stopped part way.
const erasureRetry = time.Minute

// erasures finishes those that a crash or a fault has cut short, and those that nobody is waiting for.
type erasures struct {
	*bot
	unfinished *workQueue[store.Erasure]
}

func newErasures(b *bot) *erasures {
	e := &erasures{bot: b}
	e.unfinished = newWorkQueue(b, "erasures", 2, 0, e.finish)
	return e
}

// load must come before the first command, which might otherwise make what the erasure then deletes.
func (e *erasures) load(ctx context.Context) error {
	return e.each(ctx, func(erasure store.Erasure) { e.Referee.ExpectErasure(erasure); e.add(erasure) })
}

func (e *erasures) each(ctx context.Context, visit func(store.Erasure)) error {
	all, err := e.Store.Erasures(ctx)
	for _, erasure := range all {
		if e.owns(erasure.Guild) {
			visit(erasure)
		}
	}
	return err
}

func (e *erasures) add(erasure store.Erasure) { e.unfinished.add(erasure.Guild, erasure) }

// watch finds the erasures whose interactions have given up.
func (e *erasures) watch(ctx context.Context) {
	for retry := time.Tick(erasureRetry); ; {
		select {
		case <-retry:
		case <-ctx.Done():
			return
		}
		if err := e.each(ctx, e.add); err != nil && ctx.Err() == nil {
			e.Logger.Error("cannot read the unfinished erasures", "error", err)
		}
	}
}

func (e *erasures) finish(ctx context.Context, erasure store.Erasure) error {
	news, err := e.Referee.Erase(ctx, erasure)
	e.announce(ctx, news)
	return err
}

// announce delivers what a command or an erasure calls for in channels that did not ask.
func (b *bot) announce(ctx context.Context, news []msg.Response) {
	for _, r := range news {
		if post := r.Post; post != nil { // what was drawn before is drawn again, as after an undo
			b.channels.noteUndo(post.Place.Channel, fightRevision{post.Fight, post.Revision})
		}
	}
	for _, r := range news {
		if r.Post != nil {
			_ = b.outbox.deliver(ctx, &r, b.outbox.asBot(r.Post.Place, rest.Reminder)) // the outbox retries it
		}
		b.scheduleWork(r.Changed.Place, &r)
	}
}
