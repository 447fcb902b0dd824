package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/xhit/go-str2duration/v2"
)

// An Instant is a time in Unix milliseconds. 0 is never.
type Instant int64

// InstantOf drops what is finer than a millisecond.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Clock is the wait that is running, and what the round has seen of the people at the table.
type Clock struct {
	Moment ID      `json:"moment,omitempty"`
	For    []ID    `json:"for,omitempty"`
	Remind Instant `json:"remind,omitempty"`
	Due    Instant `json:"due,omitempty"`
	Resume Instant `json:"resume,omitempty"` // when a step that was cut short goes on
	Since  Instant `json:"since,omitempty"`  // when the wait began, with or without timers; format 1 lacks it

	Posted      bool `json:"posted,omitempty"`
	TimedOut    bool `json:"timed_out,omitempty"`
	QuietRounds int  `json:"quiet_rounds,omitempty"`
}

// Deadline is when the fight next needs a Tick.
func (e *Encounter) Deadline() Instant {
	if e.Ended {
		return 0
	}
	return cmp.Or(e.Table.Clock.Resume, e.Table.Clock.Remind, e.Table.Clock.Due)
}

// Stop ends the wait that is running. The next action starts a new one.
func (c *Clock) Stop() { c.Moment, c.For, c.Remind, c.Due = 0, nil, 0, 0 }

func restartClock(s *Step) { s.Table.Clock.Stop() }

// updateClock starts a new wait if the table now waits for something, or someone, that it did not before.
func updateClock(s *Step) {
	timers, clock := s.Table.Timers, &s.Table.Clock
	length := timers.Turn
	if s.State.Question != nil {
		length = timers.Defense
	}
	if length == "" || length == timerOff || s.Table.Paused || len(s.Awaited()) == 0 || s.WaitsForGM() {
		restartClock(s)
		return
	}
	awaited := IDs(s.Awaited())
	if clock.Moment == s.Moment() && !slices.ContainsFunc(awaited, func(id ID) bool { return !slices.Contains(clock.For, id) }) {
		return
	}
	span, _ := str2duration.ParseDuration(length) // checked when it was set
	clock.Moment, clock.For = s.Moment(), awaited
	clock.Remind, clock.Due = InstantOf(timers.after(s.now, span/2)), InstantOf(timers.after(s.now, span))
}

// onTheClock lists those who would be timed out. The GM's are only if someone set rules that can play their turn.
func (f *Fight) onTheClock() []*Combatant {
	return without(f.Awaited(), func(c *Combatant) bool {
		_, set := f.TacticsOf(c)
		return f.gmPlays(c) && (!set || f.State.Question != nil || f.Decided())
	})
}

// due is when someone's time runs out, if any is running.
func (f *Fight) due() Instant {
	if f.Table.Clock.Due == 0 || f.onTheClock() == nil {
		return 0
	}
	return f.Table.Clock.Due
}
