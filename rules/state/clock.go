package state

import (
	"cmp"
	"strconv"
	"time"
)

// An Instant is a time in Unix milliseconds. 0 is never.
type Instant int64

// InstantOf drops what is finer than a millisecond.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Relative is the markup for a time, which each reader sees as "in 5 hours".
func (t Instant) Relative() string { return "<t:" + strconv.FormatInt(int64(t)/1000, 10) + ":R>" }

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

// Stop ends the wait that is running. The next action starts a new one.
func (c *Clock) Stop() { c.Moment, c.For, c.Remind, c.Due = 0, nil, 0, 0 }

// Deadline is when the fight next needs a Tick.
func (e *Encounter) Deadline() Instant {
	if e.Ended {
		return 0
	}
	return cmp.Or(e.Table.Clock.Resume, e.Table.Clock.Remind, e.Table.Clock.Due)
}
