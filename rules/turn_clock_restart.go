package rules

import "time"

// Stop ends the wait that is running. The next action starts a new one.
func (c *Clock) Stop() { c.Moment, c.For, c.Remind, c.Due = 0, nil, 0, 0 }

// RestartClock gives whoever is awaited their whole time again. It logs nothing, and is no sign that the table is playing.
func (sys *System) RestartClock(e *Encounter, now time.Time) (*Outcome, error) {
	stopped := *e
	stopped.Table.Clock.Stop()
	return sys.Resolve(&stopped, "", SetTimers{}, nil, now) // setting no timer changes nothing else
}
