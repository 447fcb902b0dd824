package play

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// Tick does whatever the fight's Deadline was set for.
type Tick struct {
	// Fresh discards the GM's entered dice first, for when they have kept a tick from being resolved.
	Fresh bool
}

func (Tick) Housekeeping() {}

func (a Tick) Apply(s *rules.Step) error {
	clock, now := &s.Table.Clock, state.InstantOf(s.Now)
	s.Resolution.Kind = state.Recall
	if a.Fresh && len(s.Table.Dice) > 0 {
		s.Table.Dice = nil
		s.Note("The GM's entered dice did not fit, and are discarded.")
	}
	switch {
	case clock.Resume != 0:
	case clock.Due != 0 && now >= clock.Due && onTheClock(s.Fight) != nil:
		clock.Remind, clock.Due, clock.TimedOut = 0, 0, true
		return timeOut(s)
	case clock.Remind != 0 && now >= clock.Remind:
		clock.Remind = 0
		s.NotAStep(state.Reminder)
		s.Headline("Still waiting for %s", s.AwaitedNames(s.Public()))
	case now >= clock.Due:
		clock.Due, s.NoAutoplay = 0, true
	}
	return nil
}

func timeOut(s *rules.Step) error {
	if q := s.State.Question; q != nil {
		doing := "defends"
		if q.Name != "" {
			doing = "answers"
		}
		s.Headline("%s ran out of time, and %s as auto", s.Answerer(*q), doing)
		return s.Defend(s.AutoAnswer(), false)
	}
	late := onTheClock(s.Fight)
	if s.Declaring() {
		if players := lists.Without(late, s.GMPlays); players == nil {
			s.Headline("Time is up for the GM")
		} else { // then the round waits for nobody
			s.Headline("Time is up for %s", state.NameList(players))
			late = s.Undeclared()
		}
		for _, c := range late {
			miss(s, c)
		}
		return nil
	}
	for _, c := range late {
		s.PingOwner(c)
		if _, set := s.TacticsOf(c); (set || s.OnTactics(c)) && !s.Decided() {
			s.Headline("%s ran out of time, and plays by tactics", c)
			delegate(s, c)
		} else {
			skip(s, c, "ran out of time, and is skipped")
		}
	}
	return nil
}

// SetTimers changes one fight's timers.
type SetTimers struct{ Timers state.Timers }

func (SetTimers) Housekeeping() {}

func (a SetTimers) Apply(s *rules.Step) error {
	timers, err := a.Timers.Checked()
	s.NotAStep(state.Notice)
	if a.Timers == (state.Timers{}) {
		s.Reply = "Timers: " + s.Table.Timers.Over(state.NoTimers).String() + "."
		return nil
	}
	s.Table.Timers, s.Resolution.Kind = timers.Over(s.Table.Timers), state.Recall
	s.Table.Clock.Stop()
	s.Headline("The GM sets the timers")
	s.Note("Now: %v.", s.Table.Timers.Over(state.NoTimers))
	return err
}

// Pause stops the clocks and the players' actions, or lets them go on.
type Pause struct{ Resume bool }

func (Pause) Housekeeping() {}

func (a Pause) Apply(s *rules.Step) error {
	switch {
	case a.Resume && !s.Table.Paused:
		return rules.Refuse("The fight is not paused.")
	case a.Resume:
		s.Resolution.Kind, s.Table.Clock.QuietRounds = state.Recall, 0
		s.Headline("The fight goes on")
	case s.Table.Paused:
		return rules.Refuse("The fight is paused already. /combat resume lets it go on.")
	default:
		s.NotAStep(state.Notice)
		s.Table.Clock.Resume = 0
		s.Headline("The fight is paused")
	}
	s.Table.Paused = !a.Resume
	return nil
}

// RestartClock gives whoever is awaited their whole time again. It logs nothing.
type RestartClock struct{}

func (RestartClock) Housekeeping() {}

func (RestartClock) Apply(s *rules.Step) error { //nolint:unparam // every Action may refuse
	s.NotAStep(state.Notice)
	s.Table.Clock.Stop()
	return nil
}
