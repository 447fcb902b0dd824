package bot

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/commands"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/games"
	"riposte/rules/sheet"
)

// slowRules restarts the bot with a TAR in which, while slow is set, every attack takes a moment.
func (r *rig) slowRules() (slow *atomic.Bool) {
	slow, sys, run := new(atomic.Bool), games.TAR().System, r.run
	derive := sys.Field("dc").Derive
	sys.Field("dc").Derive = func(read sheet.Reader) sheet.Value {
		if slow.Load() {
			time.Sleep(20 * time.Millisecond)
		}
		return derive(read)
	}
	r.stop()
	r.run = func(ctx context.Context, config Config) error {
		config.Referee = commands.New(pipeline.Config{Store: config.Store, Systems: []*rules.System{sys}})
		return run(ctx, config)
	}
	r.start()
	return slow
}

func TestALongForecastShowsProgressHoldsNoLockAndStops(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		slow := r.slowRules()
		r.fight()
		slow.Store(true)
		in := r.gm.Start("/combat simulate fights:100000")
		saysPrivately(t, in.Answer(), "of 100,000 fights")
		saysPrivately(t, r.gm.Type("/combat simulate"), "🚫", "running on this server")
		r.do(r.alice, "/wait")

		time.Sleep(26 * time.Second)
		slow.Store(false)
		equal(t, "reports and the answer", r.Requests(discordtest.EditOriginal) >= 6, true)
		answer := r.table.Await("the answer", func(m discordtest.Message) bool { return shows(m, "Time ran out after") })
		saysPrivately(t, answer, "Real players do better")
		equal(t, "files", len(answer.Files), 2)
		saysPrivately(t, r.gm.Type("/combat simulate fights:5"), "From 5 fights")
	})
}
