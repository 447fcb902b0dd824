package bot

import (
	"context"
	"errors"
	"slices"

	"riposte/bot/rest"
	"riposte/store"
)

// undoLabels edits the messages of undone and redone posts. The store lists the marks that are still to be made, so
// they outlive a crash, and the queue only names the channels that have some.
type undoLabels struct {
	*bot
	edits *workQueue[store.Place]
}

func newUndoLabels(b *bot) *undoLabels {
	l := &undoLabels{bot: b}
	l.edits = newWorkQueue(b, "marks", 16, 0, l.labelChannel)
	return l
}

func (l *undoLabels) run(ctx context.Context) {
	err := l.Store.MarkedChannels(ctx, func(place store.Place) {
		if l.owns(place.Guild) {
			l.add(place)
		}
	})
	if err != nil && ctx.Err() == nil {
		l.Logger.Error("cannot find the undone messages", "error", err)
	}
	l.edits.run(ctx)
}

func (l *undoLabels) add(place store.Place) { l.edits.add(place.Guild, place) }

// labelChannel makes one of a channel's marks, an erasure if there is any, and queues the channel again for the next.
func (l *undoLabels) labelChannel(ctx context.Context, place store.Place) error {
	marks, err := l.Store.Marks(ctx, place)
	if err != nil || marks == nil {
		return err
	}
	// A message that is on its way is waited for, so that its id is known.
	unlock := l.outbox.locks.Lock(place.Channel)
	unlock()
	err = l.labelPost(ctx, place, marks[max(0, slices.IndexFunc(marks, func(m store.Mark) bool { return m.Erase }))])
	if deniesAccess(err) || errors.Is(err, rest.ThreadArchived) {
		l.channels.update(place.Channel, func(state *channelState) { state.labels = true })
		return nil
	} else if err == nil {
		l.add(place)
	}
	return err
}

// labelPost saves its progress when it fails, as a post may have more messages than Discord lets it edit at a time.
func (l *undoLabels) labelPost(ctx context.Context, place store.Place, mark store.Mark) error {
	messages, err := l.Store.MessagesToMark(ctx, mark)
	if err != nil {
		return err
	}
	for ; mark.Done < len(messages); mark.Done++ {
		err := l.labelMessage(ctx, place, messages[mark.Done], mark)
		if err != nil && !errors.Is(err, rest.UnknownMessage) && !rejected(err) {
			return errors.Join(err, l.Store.UpdateMark(ctx, mark))
		}
	}
	return l.Store.DeleteMark(ctx, mark)
}

func (l *undoLabels) labelMessage(ctx context.Context, place store.Place, message store.ID, mark store.Mark) error {
	switch {
	case message == 0: // Discord rejected it, or never said its id
		return nil
	case mark.Erase:
		return l.edit(ctx, rest.Reminder, place, message, rest.Message{Content: mark.Content})
	}
	return l.closed.request(place, func() error {
		return l.discord.EditText(ctx, rest.Reminder, place.Channel.String(), message.String(), mark.Content)
	})
}
