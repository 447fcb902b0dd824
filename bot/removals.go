package bot

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"riposte/bot/gateway"
	"riposte/store"
)

// removals erases a server once the bot has been out of it for ERASE_AFTER_DAYS. The gateway's news only changes
// what is in memory; a queue then brings the store into line, one server at a time.
type removals struct {
	*bot
	checks    *workQueue[store.ID]
	relisted  chan struct{}
	connected func() bool

	mu      sync.Mutex
	present map[store.ID]bool
	listed  map[int]gateway.Shards // of a server of any other shard nothing is known: the bot may be back in it
}

func newRemovals(b *bot) *removals {
	r := &removals{bot: b, relisted: make(chan struct{}, 1), present: map[store.ID]bool{}, listed: map[int]gateway.Shards{}}
	r.checks = newWorkQueue(b, "removals", 2, 0, r.check)
	r.connected = func() bool { return b.gateway.Connected() }
	return r
}

func (r *removals) enabled() bool { return r.Settings.EraseAfterDays > 0 }

func (r *removals) membership() gateway.Membership {
	if !r.enabled() {
		return gateway.Membership{}
	}
	return gateway.Membership{
		Listed:  r.list,
		Present: func(guild uint64) { r.note(store.ID(guild), true) },
		Removed: func(guild uint64) { r.note(store.ID(guild), false) },
	}
}

func (r *removals) list(shard gateway.Shards, guilds []uint64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.present, func(guild store.ID, _ bool) bool { return shard.Owns(uint64(guild)) })
	for _, guild := range guilds {
		r.present[store.ID(guild)] = true
	}
	r.listed[shard.IDs[0]] = shard
	select {
	case r.relisted <- struct{}{}:
	default:
	}
}

func (r *removals) note(guild store.ID, present bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.present[guild] == present {
		return
	}
	if r.checks.add(guild, guild); present {
		r.present[guild] = true
	} else {
		delete(r.present, guild)
	}
}

// standing reports whether the bot is in a server, and whether that is known.
func (r *removals) standing(guild store.ID) (present, known bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	owns := func(shard gateway.Shards) bool { return shard.Owns(uint64(guild)) }
	return r.present[guild], r.present[guild] || slices.ContainsFunc(slices.Collect(maps.Values(r.listed)), owns)
}

// watch looks for removals that nobody heard whenever a shard lists its servers, and hourly for those that are due.
func (r *removals) watch(ctx context.Context) {
	relisted := false
	for hourly := time.Tick(time.Hour); r.enabled(); {
		select {
		case <-r.relisted:
			relisted = true
		case <-hourly:
		case <-ctx.Done():
			return
		}
		if err := r.look(ctx, relisted); err == nil {
			relisted = false
		} else if ctx.Err() == nil {
			r.Logger.Error("cannot find the servers that the bot has left", "error", err)
		}
	}
}

func (r *removals) look(ctx context.Context, relisted bool) error {
	removed, err := r.Store.RemovedServers(ctx)
	for _, guild := range removed {
		r.checks.add(guild, guild)
	}
	if err != nil || !relisted {
		return err
	}
	all, err := r.Store.Servers(ctx)
	for _, guild := range all {
		if present, known := r.standing(guild); known && !present {
			r.checks.add(guild, guild)
		}
	}
	return err
}

// check starts, cancels or ends one server's wait. Nothing is erased while an invitation could go unheard.
func (r *removals) check(ctx context.Context, guild store.ID) error {
	since, err := r.Store.Removal(ctx, guild)
	switch present, known := r.standing(guild); {
	case err != nil || !known || present && since.IsZero():
		return err
	case present:
		return r.Store.SetRemoval(ctx, guild, time.Time{})
	case since.IsZero():
		r.Logger.Info("the bot is out of a server, which will be erased", "guild", guild, "days", r.Settings.EraseAfterDays)
		return r.Store.SetRemoval(ctx, guild, time.Now())
	case time.Since(since) < time.Duration(r.Settings.EraseAfterDays)*24*time.Hour || !r.connected():
		return nil
	}
	r.Logger.Info("erasing a server that the bot has left", "guild", guild, "since", since)
	erasure := store.Erasure{Guild: guild}
	if err := r.Store.BeginErasure(ctx, erasure, 0); err != nil {
		return err
	}
	return r.erasures.finish(ctx, erasure)
}
