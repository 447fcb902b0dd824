package play

import (
	"slices"

	"github.com/xhit/go-str2duration/v2"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// updateClock starts a new wait if the table now waits for something, or someone, that it did not before.
func updateClock(s *rules.Step) {
	timers, clock := s.Table.Timers, &s.Table.Clock
	length := timers.Turn
	if s.State.Question != nil {
		length = timers.Defense
	}
	if length == "" || length == state.TimerOff || s.Table.Paused || len(s.Awaited()) == 0 || WaitsForGM(s.Fight) {
		s.Table.Clock.Stop()
		return
	}
	awaited := state.IDs(s.Awaited())
	if clock.Moment == s.Moment() && !slices.ContainsFunc(awaited, func(id state.ID) bool { return !slices.Contains(clock.For, id) }) {
		return
	}
	span, _ := str2duration.ParseDuration(length) // checked when it was set
	clock.Moment, clock.For = s.Moment(), awaited
	clock.Remind, clock.Due = state.InstantOf(timers.After(s.Now, span/2)), state.InstantOf(timers.After(s.Now, span))
}

// onTheClock lists those who would be timed out. The GM's are only if someone set rules that can play their turn.
func onTheClock(f *rules.Fight) []*state.Combatant {
	return lists.Without(f.Awaited(), func(c *state.Combatant) bool {
		_, set := f.TacticsOf(c)
		return f.GMPlays(c) && (!set || f.State.Question != nil || f.Decided())
	})
}

// Due is when someone's time runs out, if any is running.
func Due(f *rules.Fight) state.Instant {
	if f.Table.Clock.Due == 0 || onTheClock(f) == nil {
		return 0
	}
	return f.Table.Clock.Due
}
