// Package bot is Riposte's Discord side. It turns interactions into requests for the referee and delivers what comes
// back, keeps the trackers drawn, and fires deadlines. It decides nothing about a fight.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"riposte/bot/gateway"
	"riposte/bot/rest"
	"riposte/commands"
	"riposte/commands/msg"
	"riposte/store"
)

// Config is what the bot runs on. The caller closes the Store, once Run has returned.
type Config struct {
	Settings Settings
	Store    *store.Store
	Referee  *commands.Referee
	Logger   *slog.Logger

	pace pace
}

// pace is how long the bot waits for things, and how much it takes on.
type pace struct {
	deferAfter time.Duration // from an interaction's receipt to its placeholder
	catchUp    time.Duration // for owed posts ahead of a new one, and for a post that tries a closed channel
	linger     time.Duration // for background work, before connecting and before exiting
	drain      time.Duration // for interactions in hand, before exiting
	redraw     time.Duration // between two drawings of one tracker
	retry      time.Duration // after a task's first failure
	backoff    time.Duration // after a request's first failure; 0 leaves it to package rest
	identify   time.Duration // between two identifies; 0 leaves it to package gateway
	handlers   int           // interactions in hand at once
}

var usualPace = pace{
	deferAfter: 2 * time.Second, catchUp: time.Second, linger: 2 * time.Second, drain: 10 * time.Second,
	redraw: time.Second, retry: time.Second, handlers: 1024,
}

type bot struct {
	Config
	discord *rest.Client
	gateway *gateway.Gateway
	metrics *metrics

	registration *registration

	intake   *intake
	channels *channels
	closed   *closedChannels
	callers  lastCallers
	outbox   *outbox
	trackers *trackers
	labels   *undoLabels
	clock    *clock
	erasures *erasures
	removals *removals
}

// Run serves until ctx ends, or Discord refuses the bot for good. Once it has returned, nothing uses the Store.
func Run(ctx context.Context, config Config) error {
	config.pace = cmp.Or(config.pace, usualPace)
	err := newBot(config).run(ctx)
	switch {
	case errors.Is(err, rest.ErrToken):
		return errors.New("DISCORD_TOKEN was refused by Discord: " + whereTokensAre)
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return nil
	}
	return err
}

func newBot(config Config) *bot {
	b := &bot{Config: config, channels: newChannels(), closed: newClosedChannels(config.Store), metrics: newMetrics()}
	b.outbox, b.trackers, b.labels, b.clock = newOutbox(b), newTrackers(b), newUndoLabels(b), newClock(b)
	b.erasures, b.removals = newErasures(b), newRemovals(b)
	return b
}

func (b *bot) run(ctx context.Context) error {
	listener, err := listen(b.Settings.HTTPAddr)
	if err != nil {
		return fmt.Errorf("HTTP_ADDR cannot be listened on: %w", err)
	} else if listener != nil {
		defer listener.Close()
	}
	b.discord, err = rest.New(rest.Config{
		Token: b.Settings.Token, URL: b.Settings.APIURL, Backoff: b.pace.backoff, Observe: b.metrics.request,
	})
	if err != nil {
		return fmt.Errorf("DISCORD_TOKEN cannot be used: %w", err)
	}
	defer b.discord.Close()
	if err := b.introduce(ctx); err != nil {
		return err
	}
	if listener != nil {
		defer b.monitor(listener).Close()
	}
	return b.serve(ctx, b.gateway.Run, b.keepHouse, b.registration.run)
}

// introduce checks the token, settles the shards and registers the commands.
func (b *bot) introduce(ctx context.Context) error {
	app, err := b.discord.Application(ctx)
	if err == nil {
		b.gateway, err = gateway.New(ctx, gateway.Config{
			Client: b.discord, ShardCount: b.Settings.ShardCount, ShardIDs: b.Settings.ShardIDs,
			Logger: b.Logger, IdentifyGap: b.pace.identify, Membership: b.removals.membership(),
		})
	}
	if err != nil {
		return fmt.Errorf("cannot connect to Discord: %w", err)
	}
	if err := b.Settings.checkShards(b.gateway.Count); err != nil {
		return err
	}
	b.registration = &registration{bot: b, app: app}
	if err := b.registration.start(ctx); err != nil {
		return err
	}
	b.Logger.Info("starting", "bot", app.Name, "shards", b.gateway.IDs, "of", b.gateway.Count, "invite", app.InviteLink())
	if b.Settings.PrivacyURL == "" || b.Settings.Contact == "" {
		b.Logger.Warn("Discord's terms ask for a privacy policy and a way to reach you: set PRIVACY_URL and OPERATOR_CONTACT, which /help shows")
	}
	return nil
}

// serve answers the interactions that connect brings, and runs the queues and any other jobs meanwhile.
func (b *bot) serve(ctx context.Context, connect func(context.Context, gateway.Handler) error, jobs ...func(context.Context)) error {
	// Work outlives ctx, so that what is in hand at shutdown is still answered.
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	var background sync.WaitGroup
	defer background.Wait()
	defer abandon()

	if err := b.closed.load(ctx, b.owns); err != nil {
		b.Logger.Error("cannot read where the bot cannot post", "error", err)
	}
	if err := b.outbox.load(ctx); err != nil {
		b.Logger.Error("cannot read the unsent posts", "error", err)
	}
	if err := b.erasures.load(ctx); err != nil {
		b.Logger.Error("cannot read the unfinished erasures", "error", err)
	}
	jobs = append(jobs, b.erasures.unfinished.run, b.erasures.watch, b.removals.checks.run, b.removals.watch)
	for _, job := range append(jobs, b.outbox.run, b.trackers.run, b.labels.run, b.clock.run) {
		background.Go(func() { job(work) })
	}
	b.linger(b.outbox.retries)

	b.intake = newIntake(work, b)
	err := connect(ctx, b.intake.accept)

	defer time.AfterFunc(b.pace.drain, abandon).Stop()
	b.intake.close()
	b.linger(b.clock.ticks, b.trackers.drawings, b.labels.edits)
	b.Logger.Info("stopped")
	return err
}

type backlog interface{ pending() int }

// linger gives background work a moment to finish.
func (b *bot) linger(all ...backlog) {
	end := time.Now().Add(b.pace.linger)
	for _, work := range all {
		for work.pending() > 0 && time.Now().Before(end) {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

func (b *bot) owns(guild store.ID) bool { return b.gateway.Owns(uint64(guild)) }

// scheduleWork starts the work that a delivered response leaves behind.
func (b *bot) scheduleWork(place store.Place, r *msg.Response) {
	for _, mark := range r.Marks {
		b.labels.add(store.Place{Guild: place.Guild, Channel: cmp.Or(mark.Channel, place.Channel)})
	}
	for _, u := range r.Owed {
		b.outbox.owe(u)
	}
	if r.Changed.ID != 0 {
		b.trackers.touch(r.Changed)
	}
	if r.Deadline != 0 {
		b.clock.expect(store.Deadline{Place: place, Due: r.Deadline})
	}
}

// recoverPanic is deferred, so that a panic fails one job and not the process.
func (b *bot) recoverPanic(job string) {
	if p := recover(); p != nil {
		b.Logger.Error("panic", "job", job, "panic", p, "stack", string(debug.Stack()))
	}
}
