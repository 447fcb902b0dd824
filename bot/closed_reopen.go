package bot

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/rules/markdown"
	"riposte/store"
)

// This file holds what an interaction does about a channel in which the bot cannot post.

const reopenedNotice = "🔊 The bot can post here again. The tracker is back, and any clock starts afresh."

// closedNotice says what to do. The missing permissions are empty where the interaction does not show the cause.
func (b *bot) closedNotice(in *discordgo.Interaction, missing []string) string {
	if b.removals.absent(store.ParseID(in.GuildID)) {
		return "🔇 This server has the bot's commands, but the bot is not in it, so no clock runs and the tracker is not kept. " +
			"An admin adds it with <" + rest.Application{ID: in.AppID}.InviteLink() + ">. Then use any command."
	}
	remedy := "In a private thread, mention the bot; otherwise grant it permission to see the channel and send messages"
	if missing != nil {
		remedy = "Grant it permission: " + markdown.List(missing)
	}
	return "🔇 The bot cannot post here, so no clock runs and the tracker is not kept. " + remedy + ". Then use any command."
}

// missingPermissions names those that the bot needs to post, and that the interaction shows it to lack.
func (x *interaction) missingPermissions() (missing []string) {
	lacks := func(permission int64) bool { return x.in.AppPermissions != 0 && x.in.AppPermissions&permission == 0 }
	if lacks(discordgo.PermissionViewChannel) {
		missing = append(missing, "View Channel")
	}
	if lacks(discordgo.PermissionSendMessages) && !x.inThread() {
		missing = append(missing, "Send Messages")
	}
	if lacks(discordgo.PermissionSendMessagesInThreads) && x.inThread() {
		missing = append(missing, "Send Messages in Threads")
	}
	if lacks(discordgo.PermissionEmbedLinks) {
		missing = append(missing, "Embed Links")
	}
	return missing
}

func (x *interaction) inThread() bool {
	var event struct{ Channel rest.Channel }
	_ = json.Unmarshal(x.raw, &event) // the gateway has decoded it once
	return event.Channel.IsThread()
}

// checkAccess closes or reopens the channel before a command is carried out there, and reports whether it is closed.
// Only a post that goes through reopens it: in a private thread the permissions look fine either way.
func (x *interaction) checkAccess(ctx context.Context, caller msg.Member) (closed bool) {
	if caller.Admin && x.removals.absent(x.place.Guild) && x.confirmAbsence(ctx) {
		return true
	}
	if x.missingPermissions() != nil {
		x.closed.set(x.place, true)
		return true
	}
	closure, closed := x.closed.get(x.place)
	if !closed || !closure.probes.Allow() {
		return closed
	}
	probing, cancel := context.WithTimeout(x.ctx, x.pace.catchUp)
	defer cancel()
	_, err := x.discord.Post(probing, rest.Answer, x.in.ChannelID, rest.Message{Content: reopenedNotice, Nonce: closure.nonce})
	if err != nil && !rejected(err) {
		return true
	}
	x.removals.note(x.place.Guild, true)
	x.closed.set(x.place, false) // first, so that no command stops the clock once it is restarted
	restarted, err := x.Referee.RestartClock(ctx, x.place)
	if err != nil {
		x.Logger.Error("cannot restart a clock", "channel", x.place.Channel, "error", err)
		x.closed.set(x.place, true) // the next interaction tries again
		return true
	}
	x.reopened = &restarted
	return false
}

// confirmAbsence asks Discord about a server that the gateway has not listed, and reports whether that closed the channel.
// An admin then hears of it while setting up, and not only once a tracker has been refused. The answer waits for this,
// so it is left out when many would ask at once.
func (x *interaction) confirmAbsence(ctx context.Context) bool {
	if x.closed.has(x.place) || !x.removals.confirms.Allow() {
		return false
	}
	ctx, cancel := context.WithTimeout(rest.ForGuild(ctx, uint64(x.place.Guild)), x.pace.catchUp)
	defer cancel()
	err := x.closed.request(x.place, func() error {
		_, err := x.discord.Channel(ctx, rest.Answer, x.in.ChannelID)
		return err
	})
	if err == nil {
		x.removals.note(x.place.Guild, true)
	}
	return deniesAccess(err)
}

// withClosedNotice adds what to do to an answer, if the channel is closed.
func (x *interaction) withClosedNotice(m rest.Message) rest.Message {
	if !x.closed.has(x.place) {
		return m
	}
	x.warned = true
	return withNotice(m, x.closedNotice(x.in, x.missingPermissions()))
}

// lastCallers has the latest interaction that changed each channel's fight. It is the only way to tell a table that
// the tracker, which is sent after the answer, was refused. Channels that share a slot displace each other.
type lastCallers [1021]atomic.Pointer[discordgo.Interaction]

// followUpWindow is a little less than the life of an interaction's token.
const followUpWindow = 14 * time.Minute

func (l *lastCallers) slot(channel store.ID) *atomic.Pointer[discordgo.Interaction] {
	return &l[channel%store.ID(len(l))]
}

// note is told of each interaction once it has been answered. One whose answer had the notice needs no other.
func (l *lastCallers) note(x *interaction, r *msg.Response) {
	if x.warned {
		l.slot(x.place.Channel).Store(nil)
	} else if r.Changed.ID != 0 {
		l.slot(x.place.Channel).Store(x.in)
	}
}

// warnLastCaller follows up, privately and once, on an answer that went out before the channel was found closed.
func (b *bot) warnLastCaller(ctx context.Context, channel store.ID) {
	slot := b.callers.slot(channel)
	in := slot.Load()
	if in == nil || in.ChannelID != channel.String() || !slot.CompareAndSwap(in, nil) || time.Since(store.ParseID(in.ID).Time()) > followUpWindow {
		return
	}
	_, _ = b.discord.FollowUp(ctx, in, rest.Message{Content: b.closedNotice(in, nil), Private: true}) // the next answer says it too
}
