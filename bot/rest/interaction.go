package rest

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
)

// These routes are exempt from the bot's rate limit. An interaction takes
// exactly one of Reply, Update, Defer, Acknowledge, Form and Suggest, within 3 s; the others then
// work for 15 minutes.

// Reply answers with a message, and returns its id if it is public. The id is
// empty if Discord took the message but every answer that names it was lost.
func (c *Client) Reply(ctx context.Context, in *discordgo.Interaction, m Message) (string, error) {
	var answer struct {
		Resource struct {
			Message created `json:"message"`
		} `json:"resource"`
	}
	r := callback(in, discordgo.InteractionResponseChannelMessageWithSource, m.asReply())
	r.files = m.Files
	if !m.Private {
		r.query, r.into = "with_response=true", &answer
	}
	err := c.acknowledge(ctx, in, r)
	if err == nil && r.doubtful && !m.Private && answer.Resource.Message.ID == "" {
		return c.originalID(ctx, in), nil
	}
	return answer.Resource.Message.ID, err
}

// Update answers a press, or a form that a press opened, by replacing the message that was pressed.
func (c *Client) Update(ctx context.Context, in *discordgo.Interaction, m Message) error {
	r := callback(in, discordgo.InteractionResponseUpdateMessage, m.asEdit())
	r.files = m.Files
	return c.acknowledge(ctx, in, r)
}

// Defer answers with a private placeholder, for EditOriginal or DeleteOriginal to settle.
func (c *Client) Defer(ctx context.Context, in *discordgo.Interaction) error {
	data := map[string]int{"flags": ephemeral}
	return c.acknowledge(ctx, in, callback(in, discordgo.InteractionResponseDeferredChannelMessageWithSource, data))
}

// Acknowledge answers a press with nothing to see. The pressed message is then the original.
func (c *Client) Acknowledge(ctx context.Context, in *discordgo.Interaction) error {
	return c.acknowledge(ctx, in, callback(in, discordgo.InteractionResponseDeferredMessageUpdate, nil))
}

// Form answers by opening a form of up to five inputs. An input with no style is a single line.
// If a press opened it, the pressed message is then the original.
func (c *Client) Form(ctx context.Context, in *discordgo.Interaction, customID, title string, inputs ...discordgo.TextInput) error {
	const labelComponent = 18
	type fields discordgo.TextInput
	type box struct {
		Type discordgo.ComponentType `json:"type"`
		fields
		Label string `json:"label,omitempty"` // hides the input's own, which a Label takes over
	}
	type label struct {
		Type      discordgo.ComponentType `json:"type"`
		Label     string                  `json:"label"`
		Component box                     `json:"component"`
	}
	labels := make([]label, len(inputs))
	for i, input := range inputs {
		input.Style = max(input.Style, discordgo.TextInputShort)
		labels[i] = label{labelComponent, input.Label, box{Type: input.Type(), fields: fields(input)}}
	}
	data := map[string]any{"custom_id": customID, "title": title, "components": labels}
	return c.acknowledge(ctx, in, callback(in, discordgo.InteractionResponseModal, data))
}

// Suggest answers an autocomplete with up to 25 choices.
func (c *Client) Suggest(ctx context.Context, in *discordgo.Interaction, choices []*discordgo.ApplicationCommandOptionChoice) error {
	data := map[string]any{"choices": orEmpty(choices)}
	return c.acknowledge(ctx, in, callback(in, discordgo.InteractionApplicationCommandAutocompleteResult, data))
}

// EditOriginal replaces the reply or the placeholder. It pings nobody, and cannot change who sees it.
func (c *Client) EditOriginal(ctx context.Context, in *discordgo.Interaction, m Message) error {
	r := original("PATCH", in)
	r.body, r.files = m.asEdit(), m.Files
	return c.do(ctx, r)
}

// ResetMenus gives the original its rows of components again, which clears what was picked, and keeps all else.
func (c *Client) ResetMenus(ctx context.Context, in *discordgo.Interaction, rows json.RawMessage) error {
	r := original("PATCH", in)
	r.body = map[string]any{"components": rows, "allowed_mentions": allowedMentions{}}
	return c.do(ctx, r)
}

// DeleteOriginal removes the reply or the placeholder.
func (c *Client) DeleteOriginal(ctx context.Context, in *discordgo.Interaction) error {
	r := original("DELETE", in)
	err := c.do(ctx, r)
	if r.doubtful && errors.Is(err, UnknownMessage) {
		return nil
	}
	return err
}

// FollowUp sends a further message and returns its id. While a placeholder is
// unsettled it fills that instead. The route has no nonce, so an attempt that
// may have arrived is not repeated.
func (c *Client) FollowUp(ctx context.Context, in *discordgo.Interaction, m Message) (string, error) {
	var answer created
	err := c.do(ctx, &request{
		route: "POST /webhooks/{app}/{token}", path: "/webhooks/" + in.AppID + "/" + in.Token,
		token: in.Token, body: m.asReply(), files: m.Files, into: &answer, once: true,
	})
	return answer.ID, err
}

func callback(in *discordgo.Interaction, kind discordgo.InteractionResponseType, data any) *request {
	type response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}
	return &request{
		route: "POST /interactions/{id}/{token}/callback", path: "/interactions/" + in.ID + "/" + in.Token + "/callback",
		token: in.Token, body: response{kind, data}, sole: true,
	}
}

// acknowledge sends a first response. When a retry is refused, the attempt before it may have been the one that counted.
func (c *Client) acknowledge(ctx context.Context, in *discordgo.Interaction, r *request) error {
	err := c.do(ctx, r)
	if r.doubtful && (errors.Is(err, AlreadyAcknowledged) || errors.Is(err, UnknownInteraction) && c.originalID(ctx, in) != "") {
		return nil
	}
	return err
}

func original(method string, in *discordgo.Interaction) *request {
	return &request{
		route: method + " /webhooks/{app}/{token}/messages/@original",
		path:  "/webhooks/" + in.AppID + "/" + in.Token + "/messages/@original",
		token: in.Token,
	}
}

// originalID is empty unless Discord confirms that it has a first response.
func (c *Client) originalID(ctx context.Context, in *discordgo.Interaction) string {
	var answer created
	r := original("GET", in)
	r.into = &answer
	_ = c.do(ctx, r)
	return answer.ID
}
