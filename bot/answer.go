package bot

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands"
)

// answer sends a response by the best route that is still open.
func (x *interaction) answer(r *commands.Response) {
	var err error
	switch {
	case x.isAutocomplete():
		_ = x.discord.Suggest(x.ctx, x.in, r.Choices) // the next keystroke asks again
	case r.Post != nil:
		p := &publicAnswer{interaction: x, reply: r.Reply}
		err = p.finish(x.outbox.deliver(x.ctx, r, p.send))
	case r.Reply != nil && r.Reply.Public:
		p := &publicAnswer{interaction: x}
		unsent := p.sendReply(r)
		err = errors.Join(unsent, p.finish(unsent))
	case r.Reply != nil:
		err = x.replyPrivately(r.Reply)
	case r.Form != nil && x.reserveResponse():
		err = x.discord.Form(x.ctx, x.in, r.Form.ID, r.Form.Title, r.Form.Inputs...)
	case r.Form != nil: // a form cannot follow a placeholder
		err = x.replyPrivately(commands.Busy().Reply)
	case !x.reserveResponse(): // a duplicate leaves nothing behind
		err = x.discord.DeleteOriginal(x.ctx, x.in)
	}
	x.logUndelivered(err)
}

func (x *interaction) logUndelivered(err error) {
	if err != nil {
		x.Logger.Warn("an answer was not delivered", "guild", x.in.GuildID, "channel", x.in.ChannelID, "error", err)
	}
}

// replyPrivately answers the caller alone, or says that the bot failed if Discord rejects the message.
func (x *interaction) replyPrivately(m *commands.Message) error {
	send := x.sendPrivate
	if pressed := x.in.Message; m.Replaces && pressed != nil && pressed.Flags&discordgo.MessageFlagsEphemeral != 0 && x.reserveResponse() {
		send = x.replacePressed
	}
	err := send(x.ctx, public(m))
	if rejected(err) {
		_ = x.sendPrivate(x.ctx, public(commands.Fault().Reply))
	}
	return err
}

// replacePressed keeps a member's private menus from piling up. If they have dismissed the message, it sends a new one.
func (x *interaction) replacePressed(ctx context.Context, m rest.Message) error {
	_, err := orWithoutFiles(x.withClosedNotice(m), func(m rest.Message) (string, error) { return "", x.discord.Update(ctx, x.in, m) })
	if errors.Is(err, rest.UnknownMessage) {
		return x.sendPrivate(ctx, m)
	}
	return err
}

func (x *interaction) sendPrivate(ctx context.Context, m rest.Message) error {
	m.Private = true
	_, err := orWithoutFiles(x.withClosedNotice(m), func(m rest.Message) (string, error) {
		if !x.reserveResponse() {
			return "", x.discord.EditOriginal(ctx, x.in, m)
		}
		return x.discord.Reply(ctx, x.in, m)
	})
	return err
}
