package bot

import (
	"strings"

	"riposte/bot/rest"
	"riposte/commands/msg"
)

// This file sends what it can of a message that Discord rejects, as it does for a blocked link or a server's AutoMod.
// Each attempt here is also tried without its files, by orWithoutFiles.

// sendAbridged sends one of a post's messages: whole, or else without its narration, or else only word of it.
// The narration that it leaves out is added to the post's Refused.
func sendAbridged(post *msg.Post, part *msg.Message, send func(rest.Message) (string, error)) (string, error) {
	message, err := send(public(part))
	if !rejected(err) {
		return message, err
	}
	bare, refused := post.WithoutNarration(part)
	if refused != nil {
		post.Refused = append(post.Refused, refused...)
		message, err = send(public(&bare))
	}
	if rejected(err) {
		return send(public(post.Placeholder(part, refused)))
	}
	return message, err
}

// orAsFile sends a private message, and moves its text into a file if Discord rejects it.
func orAsFile(m rest.Message, send func(rest.Message) (string, error)) error {
	_, err := orWithoutFiles(m, send)
	if !rejected(err) {
		return err
	}
	texts := []string{m.Content}
	for _, embed := range m.Embeds {
		texts = append(texts, embed.Title, embed.Description)
		for _, field := range embed.Fields {
			texts = append(texts, field.Name, field.Value)
		}
	}
	m.Files = []rest.File{{Name: "answer.txt", Data: []byte(strings.TrimSpace(strings.Join(texts, "\n")))}}
	m.Content, m.Embeds = "📎 Discord would not show this answer, so it is in the attached file.", nil
	_, err = send(m)
	return err
}
