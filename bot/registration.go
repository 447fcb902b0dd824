package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"riposte/bot/rest"
)

const longestRegistrationBackoff = 15 * time.Minute

// registration keeps Discord's commands in step with the referee's. Discord is asked what it has,
// as a stored note would outlive a change of application or server, a restore, or a deletion there.
type registration struct {
	bot     *bot
	app     rest.Application
	failure error // of the latest attempt
}

// start makes a brief first attempt, and fails only for a wrong setting. Anything else is
// left to run, since commands that were registered before keep working.
func (r *registration) start(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, r.bot.pace.linger)
	defer cancel()
	r.failure = r.attempt(ctx)
	switch {
	case errors.Is(r.failure, rest.ErrToken):
		return r.failure
	case errors.Is(r.failure, rest.MissingAccess) && r.bot.Settings.GuildID != "":
		return fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names; invite it with %s", r.app.InviteLink())
	}
	return nil
}

// run tries again until the commands are registered, never sooner than Discord asks.
func (r *registration) run(ctx context.Context) {
	if r.failure == nil {
		return
	} else if errors.Is(r.failure, context.DeadlineExceeded) { // the first attempt was only cut short
		r.failure = r.attempt(ctx)
		if ctx.Err() != nil {
			return
		}
	}
	for backoff := r.bot.pace.retry; r.failure != nil; backoff = min(2*backoff, longestRegistrationBackoff) {
		pause := backoff
		if refusal, ok := errors.AsType[*rest.Error](r.failure); ok {
			pause = max(pause, refusal.RetryAfter)
		}
		r.bot.Logger.Warn("cannot register the commands yet; any registered earlier still work", "error", r.failure, "retry", pause.Round(time.Second))
		select {
		case <-time.After(pause):
			r.failure = r.attempt(ctx)
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return
		}
	}
	r.bot.Logger.Info("the commands are registered")
}

// attempt looks first each time: another shard's process may have done the work.
func (r *registration) attempt(ctx context.Context) error {
	discord := r.bot.discord
	guildID := r.bot.Settings.GuildID
	commands := r.bot.Referee.Definitions()
	if has, err := discord.HasCommands(ctx, r.app.ID, guildID, commands); has || err != nil {
		return err
	}
	return discord.RegisterCommands(ctx, r.app.ID, guildID, commands)
}
