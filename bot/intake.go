package bot

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
	"riposte/store"
)

// intake lets interactions in: each of them once, and only so many at a time.
type intake struct {
	*bot
	ctx      context.Context
	recent   recent
	rates    *rates
	handlers *pool[*exchange]
	refusers *pool[*exchange] // say Busy while every handler is taken
}

func newIntake(ctx context.Context, b *bot) *intake {
	d := &intake{bot: b, ctx: ctx, rates: newRates(b.Settings.MemberRate)}
	d.handlers = newPool(b.pace.handlers, (*exchange).serve)
	d.refusers = newPool(usualPace.handlers/4, (*exchange).turnAway)
	return d
}

// admit runs on a shard's read loop, and so never waits.
func (d *intake) admit(in *discordgo.Interaction, raw json.RawMessage) {
	x := &exchange{intake: d, in: in, raw: raw, id: store.ParseID(in.ID), received: time.Now()}
	if !d.recent.add(x.id) {
		d.metrics.count(duplicate)
	} else if !d.handlers.offer(x) && !d.refusers.offer(x) {
		d.metrics.count(dropped)
	}
}

// close waits for the interactions in hand. No more may be admitted.
func (d *intake) close() {
	d.handlers.close()
	d.refusers.close()
}

func (x *exchange) turnAway() {
	defer x.survive("interaction")
	x.metrics.count(busy)
	refusal := commands.Busy()
	x.answer(&refusal)
}

// recent holds the latest interactions' ids. The store knows only those that changed something.
type recent struct {
	mu           sync.Mutex
	newer, older map[store.ID]struct{}
}

const recentGeneration = 1 << 15

// add reports whether the id is new.
func (r *recent) add(id store.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, inNewer := r.newer[id]
	if _, inOlder := r.older[id]; inNewer || inOlder {
		return false
	}
	if r.newer == nil || len(r.newer) == recentGeneration {
		r.newer, r.older = map[store.ID]struct{}{}, r.newer
	}
	r.newer[id] = struct{}{}
	return true
}
