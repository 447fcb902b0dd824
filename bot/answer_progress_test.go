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
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/state"
)

// A slowTactician takes a moment over each choice while slow is set.
type slowTactician struct {
	rules.Tactician
	slow *atomic.Bool
}

func (t slowTactician) Choose(f *rules.Fight, c *state.Combatant, stored string, src dice.Source) rules.Decision {
	if t.slow.Load() {
		time.Sleep(20 * time.Millisecond)
	}
	return t.Tactician.Choose(f, c, stored, src)
}

// slowRules restarts the bot with a TAR whose tactics can be slowed.
func (r *rig) slowRules() (slow *atomic.Bool) {
	slow, sys, run := new(atomic.Bool), games.TAR().System.Copy(), r.run
	sys.Tactician = slowTactician{sys.Tactician, slow}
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
