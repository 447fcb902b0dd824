package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
	"riposte/store"
)

// answerWindow is how long Discord waits for an interaction's first response.
const answerWindow = 3 * time.Second

// An exchange is one interaction, from its receipt to its answer.
type exchange struct {
	*intake
	in       *discordgo.Interaction
	raw      json.RawMessage
	id       store.ID
	received time.Time

	first    sync.Once // there is one first response: the placeholder, or the answer itself
	deferred bool      // Discord shows the placeholder
}

func (x *exchange) suggesting() bool {
	return x.in.Type == discordgo.InteractionApplicationCommandAutocomplete
}

func (x *exchange) serve() {
	defer x.survive("interaction")
	patience, cancel := context.WithDeadline(context.Background(), x.received.Add(x.pace.deferAfter))
	defer cancel()
	if x.suggesting() { // it changes nothing, and cannot be deferred
		x.respond(patience)
		return
	}
	if x.received.Sub(x.id.Time()) > answerWindow && !x.stillWanted() {
		x.metrics.count(expired)
		return
	}
	defer context.AfterFunc(patience, x.postpone)()

	channel := store.ParseID(x.in.ChannelID)
	was := x.channels.reopen(channel, x.in.AppPermissions)
	response := x.respond(patience)
	x.followThrough(store.Place{Guild: store.ParseID(x.in.GuildID), Channel: channel}, &response)
	if len(was.owed) > 0 {
		x.outbox.retries.add(channel)
	}
	if was.tracker.ID != 0 {
		x.trackers.touch(was.tracker)
	}
}

// stillWanted acknowledges an interaction that came late. If Discord refuses, its member has been told that it
// failed, and may have tried again.
func (x *exchange) stillWanted() bool {
	if applied, _ := x.Store.Applied(x.ctx, x.id); applied {
		return false
	}
	if x.postpone(); x.deferred {
		x.Logger.Warn("Discord accepted an interaction that seemed too old: check this machine's clock", "age", x.received.Sub(x.id.Time()))
	}
	return x.deferred
}

// postpone puts up a private placeholder, unless the answer is already on its way.
func (x *exchange) postpone() {
	x.first.Do(func() {
		defer x.survive("deferral")
		x.deferred = x.discord.Defer(x.ctx, x.in) == nil
	})
}

// claim keeps the first response for the answer. It reports false if the placeholder has taken it.
func (x *exchange) claim() bool {
	x.first.Do(func() {})
	return !x.deferred
}

func (x *exchange) respond(ctx context.Context) commands.Response {
	response, outcome := x.resolve(ctx)
	x.answer(&response)
	x.metrics.answered(outcome, time.Since(x.received))
	return response
}

func (x *exchange) resolve(ctx context.Context) (commands.Response, outcome) {
	request, err := x.request()
	if err != nil {
		return commands.Refusal(err.Error()), refused
	}
	if !x.suggesting() && !x.rates.allow(member{request.Place.Guild, request.Member.ID}, x.received) {
		return commands.Refusal(fmt.Sprintf("Slow down: the limit is %d commands a minute. Nothing was done.", x.rates.perMinute)), limited
	}
	if !x.suggesting() {
		x.chains.await(request.Place, x.pace.catchUp)
	}
	response, err := x.Referee.Handle(ctx, request)
	x.chains.note(request.Place, &response)
	switch {
	case err != nil:
		x.Logger.Error("a command failed", "command", request.Name, "guild", request.Place.Guild, "channel", request.Place.Channel, "error", err)
		return response, failed
	case response.Refused:
		return response, refused
	}
	return response, done
}
