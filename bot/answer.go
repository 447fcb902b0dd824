package bot

import (
	"riposte/bot/rest"
	"riposte/commands"
	"riposte/store"
)

// answer sends a response by the best route that is still open.
func (x *interaction) answer(r *commands.Response) {
	var err error
	switch {
	case x.isAutocomplete():
		_ = x.discord.Suggest(x.ctx, x.in, r.Choices) // the next keystroke asks again
	case r.Post != nil && r.Reply != nil:
		x.outbox.deliver(x.ctx, r, func() (string, error) { return x.announceBeside(r.Post, r.Reply) })
	case r.Post != nil:
		x.outbox.deliver(x.ctx, r, func() (string, error) { return x.show(&r.Post.Message, r.Post.ID) })
	case r.Reply != nil && r.Reply.Public:
		_, err = x.show(r.Reply, x.id)
	case r.Reply != nil:
		err = x.replyPrivately(r.Reply)
	case r.Form != nil && x.reserveResponse():
		err = x.discord.Form(x.ctx, x.in, r.Form.ID, r.Form.Title, r.Form.Inputs...)
	case r.Form != nil: // a form cannot follow a placeholder
		err = x.replyPrivately(commands.Busy().Reply)
	case !x.reserveResponse(): // a duplicate leaves nothing behind
		err = x.discord.DeleteOriginal(x.ctx, x.in)
	}
	x.warn(err)
}

func (x *interaction) warn(err error) {
	if err != nil {
		x.Logger.Warn("an answer was not delivered", "guild", x.in.GuildID, "channel", x.in.ChannelID, "error", err)
	}
}

// replyPrivately answers privately.
func (x *interaction) replyPrivately(m *commands.Message) error {
	err := x.sendPrivate(m)
	if rejected(err) {
		_ = x.sendPrivate(commands.Fault().Reply)
	}
	return err
}

func (x *interaction) sendPrivate(m *commands.Message) error {
	if !x.reserveResponse() {
		return x.discord.EditOriginal(x.ctx, x.in, public(m))
	}
	_, err := x.discord.Reply(x.ctx, x.in, private(m))
	return err
}

// show answers publicly, and returns the message's id.
func (x *interaction) show(m *commands.Message, nonce store.ID) (string, error) {
	out := public(m)
	if x.reserveResponse() {
		message, err := x.discord.Reply(x.ctx, x.in, out)
		if err == nil {
			return message, nil
		} else if rejected(err) {
			_ = x.sendPrivate(commands.Fault().Reply)
			return "", err
		}
		x.warn(err)
	}
	// The placeholder is private, and filling it would ping nobody.
	out.Nonce = nonce.String()
	message, err := x.announce(x.ctx, rest.Answer, store.ParseID(x.in.ChannelID), out)
	if !x.deferred {
		return message, err
	}
	if err != nil && x.replyPrivately(m) == nil { // once the placeholder is filled, a follow-up may be public
		message, err = x.discord.FollowUp(x.ctx, x.in, public(m))
	}
	if err == nil {
		x.warn(x.discord.DeleteOriginal(x.ctx, x.in))
	}
	return message, err
}

// announceBeside posts to the channel, and then answers the caller. It returns the post's message.
func (x *interaction) announceBeside(post *commands.Post, reply *commands.Message) (string, error) {
	message, err := x.post(x.ctx, rest.Answer, post)
	untold := x.replyPrivately(reply)
	x.warn(untold)
	if err != nil && untold == nil {
		return x.discord.FollowUp(x.ctx, x.in, public(&post.Message))
	}
	return message, err
}
