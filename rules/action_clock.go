package rules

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
		return timeOut(s)
	case clock.Remind != 0 && now >= clock.Remind:
		clock.Remind = 0
		s.notAStep(Reminder)
		s.Headline("Still waiting for %s", s.awaitedNames(s.Public()))
	case now >= clock.Due:
		clock.Due, s.noAutoplay = 0, true
	}
	return nil
}

func timeOut(s *Step) error {
	if q := s.State.Question; q != nil {
		s.Headline("%s ran out of time, and defends as auto", s.answerer(*q))
		answer, _ := Auto.choose(s.defenses())
		return s.defend(Intent{Verb: answer.Verb, Args: answer.Args}, false)
	}
	late := s.onTheClock()
	if s.Declaring() {
		if players := without(late, s.gmPlays); players == nil {
			s.Headline("Time is up for the GM")
		} else { // then the round waits for nobody
			s.Headline("Time is up for %s", nameList(players))
			late = s.undeclared()
		}
		for _, c := range late {
			miss(s, c)
		}
		return nil
	}
	for _, c := range late {
		s.pingOwner(c)
		if _, set := s.TacticsOf(c); (set || s.onTactics(c)) && !s.Decided() {
			s.Headline("%s ran out of time, and plays by tactics", c)
			delegate(s, c)
		} else {
			skip(s, c, "ran out of time, and is skipped")
		}
	}
	return nil
}

// SetTimers changes one fight's timers.
type SetTimers struct{ Timers Timers }

func (a SetTimers) apply(s *Step) error {
	timers, err := a.Timers.Checked()
	s.notAStep(Notice)
	if a.Timers == (Timers{}) {
		s.aside = "Timers: " + s.Table.Timers.Over(NoTimers).String() + "."
		return nil
	}
	s.Table.Timers, s.resolution.Kind = timers.Over(s.Table.Timers), Recall
	restartClock(s)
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
		s.notAStep(Notice)
		s.Table.Clock.Resume = 0
		s.Headline("The fight is paused")
	}
	s.Table.Paused = !a.Resume
	return nil
}
