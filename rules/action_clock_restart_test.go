package rules_test

import (
	"testing"

	"riposte/rules"
)

func TestRestartingTheClockGivesTheWholeTimeAndIsNoPost(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(daily).Pass(23 * hour)
		f.Table.Clock.Posted = false
		before := f.Deadline()
		out, err := f.System.Resolve(f.Encounter, "", rules.RestartClock{}, nil, f.Now)
		if err != nil {
			t.Fatal(err)
		}
		clock := out.Table.Clock
		if clock.Remind != rules.InstantOf(f.Now.Add(12*hour)) || clock.Due != rules.InstantOf(f.Now.Add(24*hour)) {
			t.Errorf("the clock is %+v", clock)
		}
		if clock.Posted || out.Resolution != nil || f.Deadline() != before {
			t.Errorf("it counted as a post, was logged, or changed the fight that was passed in")
		}
	})
}
