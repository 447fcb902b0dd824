package bot

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"riposte/bot/gateway"
	"riposte/store"
)

// removals knows which servers the bot is in, and erases one that has gone without both the bot and any interaction for
// ERASE_AFTER_DAYS: Add App can install the commands alone. News only changes what is in memory; a queue then brings
// the store into line, one server at a time.
type removals struct {
	*bot
	checks    *workQueue[store.ID]
	relisted  chan struct{}
	connected func() bool
	confirms  *rate.Limiter // of asking Discord whether the bot is in a server after all

	mu      sync.Mutex
	present map[store.ID]bool
	used    map[store.ID]bool      // without the bot, since the last check
	listed  map[int]gateway.Shards // of a server of any other shard nothing is known: the bot may be back in it
}

func newRemovals(b *bot) *removals {
	r := &removals{bot: b, relisted: make(chan struct{}, 1), present: map[store.ID]bool{}, used: map[store.ID]bool{}, listed: map[int]gateway.Shards{}}
	r.checks = newWorkQueue(b, "removals", 2, 0, r.check)
	r.confirms = rate.NewLimiter(2, 5)
	r.connected = func() bool { return b.gateway.Connected() }
	return r
}

func (r *removals) enabled() bool { return r.Settings.EraseAfterDays > 0 }

func (r *removals) membership() gateway.Membership {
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
	if present {
		r.present[guild] = true
	} else {
		delete(r.present, guild)
	}
	if r.enabled() {
		r.checks.add(guild, guild)
	}
}

// noteUse is told of every interaction. It counts even with erasing off, as a wait may be left from when it was on.
func (r *removals) noteUse(guild store.ID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if guild != 0 && !r.present[guild] && len(r.listed) > 0 {
		r.used[guild] = true
		r.checks.add(guild, guild)
	}
}

func (r *removals) takeUse(guild store.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	used := r.used[guild]
	delete(r.used, guild)
	return used
}

// absent reports whether the bot is known to be out of a server.
func (r *removals) absent(guild store.ID) bool {
	present, known := r.standing(guild)
	return known && !present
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
		if r.absent(guild) {
			r.checks.add(guild, guild)
		}
	}
	return err
}

// check starts, renews, cancels or ends one server's wait. Nothing is erased while an invitation could go unheard.
func (r *removals) check(ctx context.Context, guild store.ID) (err error) {
	since, err := r.Store.Removal(ctx, guild)
	if err != nil {
		return err
	}
	used := r.takeUse(guild)
	defer func() {
		if err != nil && used { // or the retry would take the server for dead
			r.mu.Lock()
			defer r.mu.Unlock()
			r.used[guild] = true
		}
	}()
	present, known := r.standing(guild)
	switch {
	case !known || since.IsZero() && (present || !r.enabled()):
		return nil
	case present:
		return r.Store.SetRemoval(ctx, guild, time.Time{})
	case since.IsZero():
		r.Logger.Info("the bot is out of a server, which will be erased unless it is used", "guild", guild, "days", r.Settings.EraseAfterDays)
		return r.Store.SetRemoval(ctx, guild, time.Now())
	case used && time.Since(since) > time.Minute: // not for every keystroke
		return r.Store.SetRemoval(ctx, guild, time.Now())
	case !r.enabled() || time.Since(since) < time.Duration(r.Settings.EraseAfterDays)*24*time.Hour || !r.connected():
		return nil
	}
	r.Logger.Info("erasing a server that the bot has left", "guild", guild, "since", since)
	erasure := store.Erasure{Guild: guild}
	if err := r.Store.BeginErasure(ctx, erasure, 0); err != nil {
		return err
	}
	return r.erasures.finish(ctx, erasure)
}
