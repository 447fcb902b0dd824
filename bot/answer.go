package bot

import (
	"riposte/bot/rest"
	"riposte/commands"
	"riposte/store"
)

// answer sends a response by the best route that is still open.
func (x *exchange) answer(r *commands.Response) {
	var err error
	switch {
	case x.suggesting():
		_ = x.discord.Suggest(x.ctx, x.in, r.Choices) // the next keystroke asks again
	case r.Post != nil && r.Reply != nil:
		x.outbox.deliver(x.ctx, r, func() (string, error) { return x.announceBeside(r.Post, r.Reply) })
	case r.Post != nil:
		x.outbox.deliver(x.ctx, r, func() (string, error) { return x.show(&r.Post.Message, r.Post.ID) })
	case r.Reply != nil && r.Reply.Public:
		_, err = x.show(r.Reply, x.id)
	case r.Reply != nil:
		err = x.tell(r.Reply)
	case r.Form != nil && x.claim():
		err = x.discord.Form(x.ctx, x.in, r.Form.ID, r.Form.Title, r.Form.Inputs...)
	case r.Form != nil: // a form cannot follow a placeholder
		err = x.tell(commands.Busy().Reply)
	case !x.claim(): // a duplicate leaves nothing behind
		err = x.discord.DeleteOriginal(x.ctx, x.in)
	}
	x.warn(err)
}

func (x *exchange) warn(err error) {
	if err != nil {
		x.Logger.Warn("an answer was not delivered", "guild", x.in.GuildID, "channel", x.in.ChannelID, "error", err)
	}
}

// tell answers privately.
func (x *exchange) tell(m *commands.Message) error {
	err := x.whisper(m)
	if rejected(err) {
		_ = x.whisper(commands.Fault().Reply)
	}
	return err
}

func (x *exchange) whisper(m *commands.Message) error {
	if !x.claim() {
		return x.discord.EditOriginal(x.ctx, x.in, public(m))
	}
	_, err := x.discord.Reply(x.ctx, x.in, private(m))
	return err
}

// show answers publicly, and returns the message's id.
func (x *exchange) show(m *commands.Message, nonce store.ID) (string, error) {
	out := public(m)
	if x.claim() {
		message, err := x.discord.Reply(x.ctx, x.in, out)
		if err == nil {
			return message, nil
		} else if rejected(err) {
			_ = x.whisper(commands.Fault().Reply)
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
	if err != nil && x.tell(m) == nil { // once the placeholder is filled, a follow-up may be public
		message, err = x.discord.FollowUp(x.ctx, x.in, public(m))
	}
	if err == nil {
		x.warn(x.discord.DeleteOriginal(x.ctx, x.in))
	}
	return message, err
}

// announceBeside posts to the channel, and then answers the caller. It returns the post's message.
func (x *exchange) announceBeside(post *commands.Post, reply *commands.Message) (string, error) {
	message, err := x.post(x.ctx, rest.Answer, post)
	untold := x.tell(reply)
	x.warn(untold)
	if err != nil && untold == nil {
		return x.discord.FollowUp(x.ctx, x.in, public(&post.Message))
	}
	return message, err
}
