package bot

import (
	"context"
	"errors"

	"riposte/bot/rest"
	"riposte/commands/msg"
)

// answer sends a response by the best route that is still open.
func (x *interaction) answer(r *msg.Response) {
	if x.isPick() && r.Form == nil && !x.replaces(r.Reply) && (r.Post != nil || r.Reply != nil) {
		x.deferResponse()
	}
	var err error
	opened := false
	switch {
	case x.isAutocomplete():
		_ = x.discord.Suggest(x.ctx, x.in, r.Choices) // the next keystroke asks again
	case r.Post != nil:
		p := &publicAnswer{interaction: x, reply: r.Reply}
		err = p.finish(x.outbox.deliver(x.ctx, r, p.send), r.Post.Refused)
	case r.Reply != nil && r.Reply.Public:
		p := &publicAnswer{interaction: x}
		refused, unsent := p.sendReply(r)
		err = errors.Join(unsent, p.finish(unsent, refused))
	case r.Reply != nil:
		err = x.replyPrivately(r.Reply)
	case r.Form != nil && x.reserveResponse():
		err = x.discord.Form(x.ctx, x.in, uniqueFormID(r.Form.ID), r.Form.Title, r.Form.Inputs...)
		opened = err == nil
	case r.Form != nil: // a form cannot follow a placeholder
		err = x.replyPrivately(msg.Busy().Reply)
	case x.showsPlaceholder(): // a duplicate leaves nothing behind
		err = x.discord.DeleteOriginal(x.ctx, x.in)
	}
	if r.Whisper != nil {
		err = errors.Join(err, x.followUpPrivately(r.Whisper))
	}
	x.logUndelivered(err)
	if x.isPick() && (opened || !x.reserveResponse()) && !x.replaced {
		x.resetMenu(r)
	}
}

func (x *interaction) showsPlaceholder() bool { return !x.reserveResponse() && !x.silent }

func (x *interaction) logUndelivered(err error) {
	if err != nil {
		x.Logger.Warn("an answer was not delivered", "guild", x.in.GuildID, "channel", x.in.ChannelID, "error", err)
	}
}

// replyPrivately answers the caller alone, or says that the bot failed if Discord rejects the message.
func (x *interaction) replyPrivately(reply *msg.Message) error {
	m, send := public(reply), x.sendPrivate
	if x.uploadsSlowly(m) {
		x.acknowledge(x.isPick() || x.replaces(reply))
	}
	if x.replaces(reply) && !x.showsPlaceholder() {
		send = x.replacePressed
	}
	err := send(x.ctx, m)
	if rejected(err) {
		_ = x.sendPrivate(x.ctx, public(msg.Fault().Reply))
	}
	return err
}

// replacePressed keeps a member's private menus from piling up. If they have dismissed the message, it sends a new one.
func (x *interaction) replacePressed(ctx context.Context, m rest.Message) error {
	send := x.discord.Update
	if x.silent {
		send = x.discord.EditOriginal
	}
	err := orAsFile(x.withClosedNotice(m), func(m rest.Message) (string, error) { return "", send(ctx, x.in, m) })
	if errors.Is(err, rest.UnknownMessage) {
		return x.sendPrivate(ctx, m)
	}
	x.replaced = err == nil
	return err
}

func (x *interaction) sendPrivate(ctx context.Context, m rest.Message) error {
	m.Private = true
	return orAsFile(x.withClosedNotice(m), func(m rest.Message) (string, error) {
		switch {
		case x.reserveResponse():
			return x.discord.Reply(ctx, x.in, m)
		case x.silent:
			return x.discord.FollowUp(ctx, x.in, m)
		}
		return "", x.discord.EditOriginal(ctx, x.in, m)
	})
}

// followUpPrivately adds to an answer that has been given.
func (x *interaction) followUpPrivately(reply *msg.Message) error {
	m := public(reply)
	m.Private = true
	return orAsFile(m, func(m rest.Message) (string, error) { return x.discord.FollowUp(x.ctx, x.in, m) })
}
