package bot

import (
	"context"
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/bot/rest"
	"riposte/commands"
	"riposte/store"
)

// marks relabels the messages of undone and redone posts. Of several marks for one post, the last is what stays.
type marks struct {
	*bot
	edits  *workQueue[markedPost]
	latest *lru.Cache[markedPost, commands.Mark]
}

type markedPost struct{ Channel, Post store.ID }

func newMarks(b *bot) *marks {
	m := &marks{bot: b}
	m.edits = newWorkQueue(b, "marks", 16, 0, m.edit)
	m.latest, _ = lru.New[markedPost, commands.Mark](4096)
	return m
}

func (m *marks) run(ctx context.Context) { m.edits.run(ctx) }

func (m *marks) add(place store.Place, mark commands.Mark) {
	key := markedPost{place.Channel, mark.Post}
	m.latest.Add(key, mark)
	m.edits.add(place.Guild, key)
}

func (m *marks) edit(ctx context.Context, key markedPost) error {
	mark, wanted := m.latest.Peek(key)
	message, err := m.Store.Message(ctx, key.Post)
	if err != nil || message == 0 || !wanted {
		return err
	}
	err = m.channels.send(key.Channel, func(channelID string) error {
		if mark.Erase {
			return m.discord.Edit(ctx, rest.Reminder, channelID, message.String(), rest.Message{Content: mark.Content})
		}
		return m.discord.EditText(ctx, rest.Reminder, channelID, message.String(), mark.Content)
	})
	if deniesAccess(err) || errors.Is(err, rest.UnknownMessage) || errors.Is(err, rest.ThreadArchived) {
		return nil
	}
	return err
}
