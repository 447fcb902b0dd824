package play_test

import (
	"testing"

	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/state"
)

func TestRestartingTheClockGivesTheWholeTimeAndIsNoPost(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(enginetest.Daily).Pass(23 * hour)
		f.Table.Clock.Posted = false
		before := f.Deadline()
		out, err := play.Resolve(f.System, f.Encounter, "", play.RestartClock{}, nil, f.Now)
		if err != nil {
			t.Fatal(err)
		}
		clock := out.Table.Clock
		if clock.Remind != state.InstantOf(f.Now.Add(12*hour)) || clock.Due != state.InstantOf(f.Now.Add(24*hour)) {
			t.Errorf("the clock is %+v", clock)
		}
		if clock.Posted || out.Resolution != nil || f.Deadline() != before {
			t.Errorf("it counted as a post, was logged, or changed the fight that was passed in")
		}
	})
}
