package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/store"
)

// answerWindow is how long Discord waits for an interaction's first response.
const answerWindow = 3 * time.Second

// An interaction is one command, button or form, from its receipt to its answer.
type interaction struct {
	*intake
	ctx      context.Context // charges its requests to its server
	in       *discordgo.Interaction
	raw      json.RawMessage
	id       store.ID
	place    store.Place
	received time.Time

	first     sync.Once      // there is one first response: the placeholder, or the answer itself
	deferring sync.WaitGroup // the placeholder is on its way
	deferred  bool           // Discord has taken it
	silent    bool           // it shows nothing, and the pressed message is the original
	replaced  bool           // the answer has taken the pressed message's place

	warned   bool          // the answer says that the bot cannot post here
	reopened *msg.Response // to the restart of the clock, if this interaction found the channel open again
}

func (x *interaction) isAutocomplete() bool {
	return x.in.Type == discordgo.InteractionApplicationCommandAutocomplete
}

func (x *interaction) serve() {
	defer x.recoverPanic("interaction")
	x.removals.noteUse(x.place.Guild)
	deadline, cancel := context.WithDeadline(context.Background(), x.received.Add(x.pace.deferAfter))
	defer cancel()
	if x.isAutocomplete() { // it changes nothing, and cannot be deferred
		x.respond(deadline)
		return
	}
	if x.received.Sub(x.id.Time()) > answerWindow && !x.acknowledgeLate() {
		x.metrics.count(expired)
		return
	}
	defer context.AfterFunc(deadline, x.deferResponse)()

	was := x.channels.noteInteraction(x.place.Channel, x.in.AppPermissions)
	response := x.respond(deadline)
	x.callers.note(x, &response)
	x.scheduleWork(x.place, &response)
	x.resumeWork(was)
	x.announce(x.ctx, response.Elsewhere)
}

// resumeWork starts what was waiting for the channel's next interaction. It comes after the answer, as that may be
// an undo of what is waiting.
func (x *interaction) resumeWork(was channelState) {
	if x.reopened != nil {
		x.scheduleWork(x.place, x.reopened)
	}
	if len(was.owed) > 0 {
		x.outbox.retries.add(x.place.Guild, x.place)
	}
	if was.tracker.ID != 0 {
		x.trackers.touch(was.tracker)
	}
	if was.labels || x.reopened != nil {
		x.labels.add(x.place)
	}
}

// acknowledgeLate acknowledges an interaction that came late. If Discord refuses, its member has been told that it
// failed, and may have tried again.
func (x *interaction) acknowledgeLate() bool {
	if applied, _ := x.Store.Applied(x.ctx, x.id); applied {
		return false
	}
	x.deferResponse()
	if x.deferred {
		x.Logger.Warn("Discord accepted an interaction that seemed too old: check this machine's clock", "age", x.received.Sub(x.id.Time()))
	}
	return x.deferred
}

// deferResponse puts up a private placeholder, unless the answer is already on its way. A pick gets a silent one.
func (x *interaction) deferResponse() { x.acknowledge(x.isPick()) }

func (x *interaction) acknowledge(silently bool) {
	send := x.discord.Defer
	if silently {
		send = x.discord.Acknowledge
	}
	x.first.Do(func() {
		x.deferring.Go(func() {
			defer x.recoverPanic("deferral")
			x.deferred = send(x.ctx, x.in) == nil
			x.silent = x.deferred && silently
		})
	})
	x.deferring.Wait()
}

// uploadsSlowly reports whether a message's files could make it miss the deadline for a first response.
func (x *interaction) uploadsSlowly(m rest.Message) bool {
	size := 0
	for _, f := range m.Files {
		size += len(f.Data)
	}
	return size > 0 && time.Since(x.received)+rest.UploadTime(size) > usualPace.deferAfter
}

// reserveResponse keeps the first response for the answer. It reports false if the placeholder has taken it.
func (x *interaction) reserveResponse() bool {
	x.first.Do(func() {})
	x.deferring.Wait()
	return !x.deferred
}

func (x *interaction) respond(ctx context.Context) msg.Response {
	response, outcome := x.resolve(ctx)
	x.answer(&response)
	x.metrics.answered(outcome, time.Since(x.received))
	return response
}

func (x *interaction) resolve(ctx context.Context) (msg.Response, outcome) {
	request, err := x.request()
	if err != nil {
		return msg.Refusal(err.Error()), refused
	}
	if !x.isAutocomplete() && !x.rates.allow(member{request.Place.Guild, request.Member.ID}, x.received) {
		return msg.Refusal(fmt.Sprintf("Slow down: the limit is %d commands a minute. Nothing was done.", x.rates.perMinute)).Returning(request), limited
	}
	if !x.isAutocomplete() && x.checkAccess(ctx, request.Member) {
		request.NoClock = func() bool { return x.closed.has(x.place) }
	}
	request.Progress = x.showProgress
	response, err := x.Referee.Handle(ctx, request)
	if response.Marks != nil && response.Post != nil && response.Post.Fight != 0 {
		x.channels.noteUndo(x.place.Channel, fightRevision{response.Post.Fight, response.Post.Revision})
	}
	switch {
	case err != nil:
		x.Logger.Error("a command failed", "command", request.Name, "guild", request.Place.Guild, "channel", request.Place.Channel, "error", err)
		return response, failed
	case response.Refused:
		return response, refused
	}
	return response, done
}
