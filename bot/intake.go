package bot

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/store"
)

// intake hands interactions to workers. It drops duplicates, and bounds how many are handled at once.
type intake struct {
	*bot
	ctx      context.Context
	recent   recentIDs
	rates    *rates
	handlers *workerPool[*interaction]
	overflow *workerPool[*interaction] // answer Busy while every handler is in use
}

func newIntake(ctx context.Context, b *bot) *intake {
	i := &intake{bot: b, ctx: ctx, rates: newRates(b.Settings.MemberRate)}
	i.handlers = newWorkerPool(b.pace.handlers, (*interaction).serve)
	i.overflow = newWorkerPool(usualPace.handlers/4, (*interaction).refuseAsBusy)
	return i
}

// accept runs on a shard's read loop, and so never waits.
func (i *intake) accept(in *discordgo.Interaction, raw json.RawMessage) {
	x := &interaction{intake: i, in: in, raw: raw, id: store.ParseID(in.ID), received: time.Now()}
	x.place = store.Place{Guild: store.ParseID(in.GuildID), Channel: store.ParseID(in.ChannelID)}
	x.ctx = rest.ForGuild(i.ctx, uint64(x.place.Guild))
	if !i.recent.add(x.id) {
		i.metrics.count(duplicate)
	} else if !i.handlers.trySubmit(x) && !i.overflow.trySubmit(x) {
		i.metrics.count(dropped)
	}
}

// close waits for the interactions being handled. No more may be accepted.
func (i *intake) close() {
	i.handlers.close()
	i.overflow.close()
}

func (x *interaction) refuseAsBusy() {
	defer x.recoverPanic("interaction")
	x.metrics.count(busy)
	request, _ := x.request()
	refusal := msg.Busy().Returning(request)
	x.answer(&refusal)
}

// recentIDs holds the latest interactions' ids. The store knows only those that changed something.
type recentIDs struct {
	mu           sync.Mutex
	newer, older map[store.ID]struct{}
}

const idsPerGeneration = 1 << 15

// add reports whether the id is new.
func (r *recentIDs) add(id store.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, inNewer := r.newer[id]
	if _, inOlder := r.older[id]; inNewer || inOlder {
		return false
	}
	if r.newer == nil || len(r.newer) == idsPerGeneration {
		r.newer, r.older = map[store.ID]struct{}{}, r.newer
	}
	r.newer[id] = struct{}{}
	return true
}
