package rules

// RestartClock gives whoever is awaited their whole time again. It logs nothing.
type RestartClock struct{}

func (RestartClock) housekeeping() {}

func (RestartClock) apply(s *Step) error { //nolint:unparam // every Action may refuse
	s.notAStep(Notice)
	restartClock(s)
	return nil
}
