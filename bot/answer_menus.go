package bot

import (
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/rules/markdown"
)

// A select menu keeps its pick until its message is edited, and the same pick then sends nothing. A private message can
// be edited only as the interaction's original, which it stays unless the first response is a new message. So a pick
// whose answer does not replace its menu is acknowledged silently, answered, and then has its menu reset.

// picked gives the value that was chosen from a menu, if that is what the member did.
func (x *interaction) picked() (value string, ok bool) {
	data, _ := x.in.Data.(discordgo.MessageComponentInteractionData)
	if len(data.Values) == 0 || x.in.Message == nil {
		return "", false
	}
	return data.Values[0], true
}

func (x *interaction) isPick() bool {
	_, ok := x.picked()
	return ok
}

func (x *interaction) pressedIsPrivate() bool {
	return x.in.Message != nil && x.in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

// replaces reports whether a reply takes the place of the message that was pressed.
func (x *interaction) replaces(m *msg.Message) bool {
	return m != nil && m.Replaces && x.pressedIsPrivate()
}

// resetMenu draws a menu again as it was. One whose pick has been carried out is closed, as its choices are out of date.
func (x *interaction) resetMenu(r *msg.Response) {
	var err error
	if r.Post != nil && x.pressedIsPrivate() {
		err = x.discord.EditOriginal(x.ctx, x.in, rest.Message{Content: "✔️ " + markdown.Escape(x.pickedLabel())})
	} else if rows := gjson.GetBytes(x.raw, "message.components"); rows.IsArray() {
		err = x.discord.ResetMenus(x.ctx, x.in, json.RawMessage(rows.Raw))
	}
	if err != nil && !errors.Is(err, rest.UnknownMessage) { // its member may have dismissed it
		x.Logger.Warn("a menu was not reset", "channel", x.in.ChannelID, "error", err)
	}
}

func (x *interaction) pickedLabel() string {
	value, _ := x.picked()
	for _, option := range gjson.GetBytes(x.raw, "message.components.#.components.0.options|@flatten").Array() {
		if option.Get("value").Str == value {
			return option.Get("label").Str
		}
	}
	return "Done"
}
