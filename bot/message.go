package bot

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/rules/markdown"
	"riposte/store"
)

func public(m *msg.Message) rest.Message {
	out := rest.Message{Content: m.Content, Embeds: m.Embeds, Components: m.Components, Mentions: m.Pings}
	for _, f := range m.Files {
		out.Files = append(out.Files, rest.File{Name: f.Name, Data: f.Data})
	}
	return out
}

// withNotice adds a last line to a message's content. Where that is full, the line gets an embed if there is none.
func withNotice(m rest.Message, notice string) rest.Message {
	room := markdown.MaxContent - utf8.RuneCountInString(notice) - 1
	if utf8.RuneCountInString(m.Content) > room && len(m.Embeds) == 0 {
		m.Embeds = []*discordgo.MessageEmbed{{Description: notice}}
	} else {
		m.Content = strings.TrimSpace(markdown.Shorten(m.Content, room) + "\n" + notice)
	}
	return m
}

// fileReference matches the sentence with which a card that was cut short points to the whole.
var fileReference = regexp.MustCompile(` The (rest is in the attached file|attached file has every roll)\.`)

// Why a message goes without its files.
const (
	filesDenied   = "the bot lacks the Attach Files permission here"
	filesRejected = "Discord would not take it"
)

// withoutFiles says what is missing, and why.
func withoutFiles(m rest.Message, why string) rest.Message {
	var names []string
	for _, f := range m.Files {
		names = append(names, f.Name)
	}
	m.Files, m.Embeds = nil, slices.Clone(m.Embeds)
	for i, shared := range m.Embeds {
		embed := *shared
		embed.Image, embed.Thumbnail, embed.Description = nil, nil, fileReference.ReplaceAllString(embed.Description, "")
		m.Embeds[i] = &embed
	}
	return withNotice(m, "📎 Left out, as "+why+": "+markdown.Escape(markdown.List(names))+".")
}

// orWithoutFiles sends a message, and sends it again without its files if a permission is missing or Discord rejects it.
func orWithoutFiles(m rest.Message, send func(rest.Message) (string, error)) (string, error) {
	message, err := send(m)
	switch {
	case len(m.Files) == 0:
	case errors.Is(err, rest.MissingPermissions):
		return send(withoutFiles(m, filesDenied))
	case rejected(err):
		return send(withoutFiles(m, filesRejected))
	}
	return message, err
}

// sendAsBot sends a message by one of a channel's own routes, which obey the bot's permissions there.
func (b *bot) sendAsBot(place store.Place, m rest.Message, send func(rest.Message) (string, error)) (message string, err error) {
	if len(m.Files) > 0 && b.channels.get(place.Channel).filesDenied {
		m = withoutFiles(m, filesDenied)
	}
	err = b.closed.request(place, func() (err error) {
		message, err = orWithoutFiles(m, send)
		return err
	})
	if err == nil {
		b.removals.note(place.Guild, true)
	}
	return message, err
}

// post makes a message of the bot's own, and returns its id.
func (b *bot) post(ctx context.Context, priority rest.Priority, place store.Place, m rest.Message) (string, error) {
	return b.sendAsBot(place, m, func(m rest.Message) (string, error) { return b.discord.Post(ctx, priority, place.Channel.String(), m) })
}

// edit replaces the whole of a message.
func (b *bot) edit(ctx context.Context, priority rest.Priority, place store.Place, message store.ID, m rest.Message) error {
	_, err := b.sendAsBot(place, m, func(m rest.Message) (string, error) {
		return "", b.discord.Edit(ctx, priority, place.Channel.String(), message.String(), m)
	})
	return err
}
