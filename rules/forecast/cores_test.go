package forecast

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/state"
)

// slowDuel is a forecast whose fights never end, and whose every deed takes a while on the fake clock.
func slowDuel(t *testing.T, deed time.Duration, used *time.Duration) *Simulation {
	t.Helper()
	table := scriptedDuel(t, func(*rules.Fight, *state.Combatant, dice.Source) rules.Choice {
		time.Sleep(deed)
		*used += deed
		return rules.Choice{Verb: rules.Wait}
	})
	sim, err := New(table.Fight, MaxFights, "", 1)
	must(t, err)
	return sim
}

func TestForecastsShareACoreByTimeHoweverLongTheirDeedsTake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), 30*time.Second)
		defer stop()
		var big, small time.Duration
		var running sync.WaitGroup
		cores := NewCores(1)
		early, late := slowDuel(t, 200*time.Millisecond, &big), slowDuel(t, time.Millisecond, &small)
		running.Go(func() { early.Run(ctx, cores) })
		time.Sleep(10 * time.Second)
		late.Run(ctx, cores)
		running.Wait()
		near(t, "seconds of the one that came first", big.Seconds(), 20, 0.5)
		near(t, "seconds of the one that came after 10", small.Seconds(), 10, 0.5)
		if cores.busy != 0 || len(cores.waiting) != 0 {
			t.Errorf("%d cores are still taken, and %d workers wait", cores.busy, len(cores.waiting))
		}
	})
}
