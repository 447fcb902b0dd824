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
	Resume Instant `json:"resume,omitempty"` // a chain of plans was cut short, and goes on at once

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

func (s *Step) restartClock() {
	clock := &s.Table.Clock
	clock.Moment, clock.For, clock.Remind, clock.Due = 0, nil, 0, 0
}

// windClock starts a new wait if the table now waits for something, or someone, that it did not before.
func (s *Step) windClock() {
	timers, clock := s.Table.Timers, &s.Table.Clock
	length := timers.Turn
	if s.State.Question != nil {
		length = timers.Defense
	}
	if length == "" || length == timerOff || s.Table.Paused || len(s.Awaited()) == 0 {
		s.restartClock()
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

// onTheClock lists those who would be timed out. The GM never is.
func (f *Fight) onTheClock() []*Combatant {
	return without(f.Awaited(), func(c *Combatant) bool { return f.Controller(c) == f.Table.GM })
}

// due is when a player's time runs out, if any is running.
func (f *Fight) due() Instant {
	if f.Table.Clock.Due == 0 || f.onTheClock() == nil {
		return 0
	}
	return f.Table.Clock.Due
}

// Tick does whatever the fight's Deadline was set for.
type Tick struct {
	// Fresh discards the GM's entered dice first, for when they have kept a tick from being resolved.
	Fresh bool
}

func (a Tick) apply(s *Step) error {
	clock, now := &s.Table.Clock, InstantOf(s.now)
	s.resolution.Kind = Recall
	if a.Fresh && len(s.Table.Dice) > 0 {
		s.Table.Dice = nil
		s.Note("The GM's entered dice did not fit, and are discarded.")
	}
	switch {
	case clock.Resume != 0:
	case clock.Due != 0 && now >= clock.Due && s.onTheClock() != nil:
		clock.Remind, clock.Due, clock.TimedOut = 0, 0, true
		return s.timeOut()
	case clock.Remind != 0 && now >= clock.Remind:
		clock.Remind = 0
		s.quietly(Reminder)
		s.Headline("Still waiting for %s", s.awaitedNames(s.Public()))
	case now >= clock.Due:
		clock.Due, s.still = 0, true
	}
	return nil
}

func (s *Step) timeOut() error {
	if q := s.State.Question; q != nil {
		s.Headline("%s ran out of time, and defends as auto", s.Combatant(q.Defender))
		answer, _ := Auto.choose(s.defenses())
		return s.defend(Intent{Verb: answer.Verb, Args: answer.Args}, false)
	}
	for _, c := range s.onTheClock() {
		s.ping(c.Player)
		s.skip(c, "ran out of time, and is skipped")
	}
	return nil
}

// SetTimers changes one fight's timers.
type SetTimers struct{ Timers Timers }

func (a SetTimers) apply(s *Step) error {
	timers, err := a.Timers.Checked()
	s.quietly(Notice)
	if a.Timers == (Timers{}) {
		s.aside = "Timers: " + s.Table.Timers.Over(NoTimers).String() + "."
		return nil
	}
	s.Table.Timers, s.resolution.Kind = timers.Over(s.Table.Timers), Recall
	s.restartClock()
	s.Headline("The GM sets the timers")
	s.Note("Now: %v.", s.Table.Timers.Over(NoTimers))
	return err
}

// Pause stops the clocks and the players' actions, or lets them go on.
type Pause struct{ Resume bool }

func (a Pause) apply(s *Step) error {
	switch {
	case a.Resume && !s.Table.Paused:
		return Refuse("The fight is not paused.")
	case a.Resume:
		s.resolution.Kind, s.Table.Clock.QuietRounds = Recall, 0
		s.Headline("The fight goes on")
	case s.Table.Paused:
		return Refuse("The fight is paused already. /combat resume lets it go on.")
	default:
		s.quietly(Notice)
		s.Table.Clock.Resume = 0
		s.Headline("The fight is paused")
	}
	s.Table.Paused = !a.Resume
	return nil
}
