package rest

import (
	"context"
	"crypto/rand"

	"github.com/bwmarrin/discordgo"
)

const maxNonce = 25

// Post sends a message to a channel and returns its id. A message without a
// nonce is given one, so that no retry posts it twice.
func (c *Client) Post(ctx context.Context, p Priority, channelID string, m Message) (string, error) {
	w := m.wire()
	w.Nonce, w.EnforceNonce = m.Nonce, true
	if w.Nonce == "" {
		w.Nonce = rand.Text()[:maxNonce]
	}
	var answer created
	err := c.do(ctx, &request{
		route: "POST /channels/{channel}/messages", path: "/channels/" + channelID + "/messages",
		priority: p, body: w, files: m.Files, into: &answer,
	})
	return answer.ID, err
}

// Edit replaces the whole of a message, files included.
func (c *Client) Edit(ctx context.Context, p Priority, channelID, messageID string, m Message) error {
	r := onMessage("PATCH", p, channelID, messageID)
	r.body, r.files = m.asEdit(), m.Files
	return c.do(ctx, r)
}

// EditText replaces a message's content, takes off its components, and keeps its embeds and files.
func (c *Client) EditText(ctx context.Context, p Priority, channelID, messageID, content string) error {
	r := onMessage("PATCH", p, channelID, messageID)
	r.body = &wireMessage{Content: content, Components: []any{}}
	return c.do(ctx, r)
}

// Pin pins a message.
func (c *Client) Pin(ctx context.Context, p Priority, channelID, messageID string) error {
	return c.do(ctx, onPin("PUT", p, channelID, messageID))
}

// Unpin unpins a message.
func (c *Client) Unpin(ctx context.Context, p Priority, channelID, messageID string) error {
	return c.do(ctx, onPin("DELETE", p, channelID, messageID))
}

// Channel says where a channel sits. An interaction's "channel" decodes into it too.
type Channel struct {
	Type     discordgo.ChannelType `json:"type"`
	ParentID string                `json:"parent_id"` // a thread's channel, but any other channel's category
}

// IsThread reports whether the channel is a thread or a forum post.
func (c Channel) IsThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

// Channel looks a channel up.
func (c *Client) Channel(ctx context.Context, p Priority, channelID string) (Channel, error) {
	var channel Channel
	err := c.do(ctx, &request{route: "GET /channels/{channel}", path: "/channels/" + channelID, priority: p, into: &channel})
	return channel, err
}

func onMessage(method string, p Priority, channelID, messageID string) *request {
	return &request{
		route: method + " /channels/{channel}/messages/{message}",
		path:  "/channels/" + channelID + "/messages/" + messageID, priority: p,
	}
}

func onPin(method string, p Priority, channelID, messageID string) *request {
	return &request{
		route: method + " /channels/{channel}/messages/pins/{message}",
		path:  "/channels/" + channelID + "/messages/pins/" + messageID, priority: p,
	}
}
