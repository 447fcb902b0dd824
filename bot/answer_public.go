package bot

import (
	"context"
	"errors"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/rules/state"
	"riposte/store"
)

// A publicAnswer sends what an interaction has for the whole channel, a message at a time. The first is the
// interaction's response, unless that is private or deferred: filling a placeholder would ping nobody. The others are
// the bot's own posts, which have nonces, or follow-ups where those fail.
type publicAnswer struct {
	*interaction
	reply *msg.Message // for the caller alone, after the public messages; may be nil

	begun    bool // a message has been tried, and not rejected
	answered bool // the interaction's response holds the first message, or the reply
	filled   bool // the placeholder holds a copy of a message, only so that follow-ups can be public
	rejected bool // Discord would not take the last message tried
}

var outdatedReply = msg.Message{Content: "↩️ That was done, and then the GM used undo. The table is shown it only if it still stands."}

// send is a sender.
func (p *publicAnswer) send(ctx context.Context, m rest.Message, last bool) (message string, err error) {
	defer func() {
		p.rejected = rejected(err)
		p.begun = p.begun || !p.rejected
	}()
	if !p.begun && p.reply == nil && p.uploadsSlowly(m) {
		p.deferResponse()
	}
	if !p.begun && p.reply == nil && p.reserveResponse() {
		message, err = orWithoutFiles(p.forTable(m, last), func(m rest.Message) (string, error) { return p.discord.Reply(ctx, p.in, m) })
		p.answered = err == nil
		if final(err) {
			return message, err
		}
		p.logUndelivered(err)
	}
	message, err = p.post(ctx, rest.Answer, p.place, m)
	if final(err) || !p.allowFollowUps(ctx, m) {
		return message, err
	}
	return orWithoutFiles(p.forTable(m, last), func(m rest.Message) (string, error) { return p.discord.FollowUp(ctx, p.in, m) })
}

// sendReply sends a public reply, which no outbox keeps, and stops at a message that fails.
func (p *publicAnswer) sendReply(r *msg.Response) (refused []state.Narration, err error) {
	post := &msg.Post{Message: *r.Reply, Lead: r.Lead, ID: p.id, Notice: store.Notice{Writer: p.caller()}}
	for i := 0; i <= len(post.Lead) && err == nil; i++ {
		_, err = sendPart(p.ctx, post, i, p.send)
	}
	return post.Refused, err
}

func (x *interaction) caller() state.UserID { return state.UserID(x.in.Member.User.ID) }

// final reports whether no other route should be tried.
func final(err error) bool { return err == nil || errors.Is(err, errOutdated) || rejected(err) }

func (p *publicAnswer) forTable(m rest.Message, last bool) rest.Message {
	if last && p.reply == nil {
		return p.withClosedNotice(m)
	}
	return m
}

// allowFollowUps gives the interaction a response if it has none, and reports whether a public follow-up can be made.
func (p *publicAnswer) allowFollowUps(ctx context.Context, m rest.Message) bool {
	switch {
	case p.answered || p.filled:
	case p.reply != nil:
		p.answered = p.replyPrivately(p.reply) == nil
	case p.silent:
		return true
	case p.deferred:
		p.filled = p.sendPrivate(ctx, m) == nil
	}
	return p.answered || p.filled
}

// finish gives the caller a response if there is none yet, and hands back their part of any refused narration.
// They are told why the messages were not all sent.
func (p *publicAnswer) finish(unsent error, refused []state.Narration) error {
	returned := msg.ReturnNarration(refused, p.caller())
	var err error
	switch {
	case p.answered:
	case p.reply != nil:
		err = p.replyPrivately(p.reply)
	case errors.Is(unsent, errOutdated):
		err = p.replyPrivately(&outdatedReply)
	case p.rejected:
		err = p.replyPrivately(msg.Fault().Reply)
	case returned != nil:
		return p.replyPrivately(returned)
	case unsent == nil && p.showsPlaceholder():
		return p.discord.DeleteOriginal(p.ctx, p.in)
	}
	if returned != nil {
		err = errors.Join(err, p.followUpPrivately(returned))
	}
	return err
}
