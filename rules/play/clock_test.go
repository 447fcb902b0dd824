package play_test

import (
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const hour = time.Hour

func TestAPlayerIsRemindedAtHalfTimeAndThenSkipped(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(enginetest.Daily).Pass(12*hour-time.Second).Want("omits Still waiting").Pass(time.Second).Want("says Still waiting for Aria", "pings Aria")
		f.GM(g.Heal("Orc")).Pass(12*hour-time.Second).Want("up Aria").Pass(time.Second).Want("says Aria ran out of time", "up Bram")
	})
}

func TestAtTheDeadlineADefenseIsSettledAsAuto(t *testing.T) {
	enginetest.Asked(t).GM(enginetest.Daily).Pass(hour).Want("pings Bram").Pass(hour, 20).Want("says Bram: Parry", "up Orc")
}

func TestTheGMIsRemindedButNeverTimedOut(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		enginetest.Turns(g.Start(t).GM(enginetest.Daily), "Aria", "Bram").Pass(12*hour).Want("says Still waiting", "pings gm").Pass(1000*hour).Want("up Orc", "round 1")
	})
}

func TestSettingTimersResumingAndUndoingRestartTheClock(t *testing.T) {
	for _, restart := range []func(*rulestest.Table){
		func(f *rulestest.Table) { f.GM(enginetest.Daily) },
		func(f *rulestest.Table) { f.GM(play.Pause{}).Pass(100 * hour).GM(play.Pause{Resume: true}) },
		func(f *rulestest.Table) { f.GM(enginetest.InTAR.Heal("Orc")).Undo(0) },
	} {
		f := enginetest.InTAR.Start(t).GM(enginetest.Daily).Pass(23 * hour)
		restart(f)
		f.Pass(23 * hour).Want("up Aria").Pass(hour).Want("up Bram")
	}
}

func TestADeadlineFiresOnceAfterDowntime(t *testing.T) {
	f := enginetest.InTAR.Start(t).GM(enginetest.Daily)
	f.Now = f.Now.Add(1000 * hour)
	f.Pass(0).Want("up Bram", "round 1")
}

func TestARoundWithATimeoutAndNoPostPausesTheFight(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(actions.Remove{Target: "Orc"}).GM(enginetest.Daily).Pass(48*hour).Want("round 2", "omits paused")
		f.Pass(1000*hour).Want("round 3", "says paused", "pings gm").Refuse("Aria", "wait", "paused")
		enginetest.Turns(f.GM(play.Pause{Resume: true}), "Aria")
	})
}

func TestAPauseRefusesPlayersButNotTheGM(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Bram", "wait queue:True").GM(play.Pause{}).Refuse("Aria", "wait", "/combat resume").Deny(rulestest.GM, play.Pause{}, "already")
	f.GM(play.TypedDeed{Verb: rules.Wait, As: "Aria"}).Want("up Bram").GM(play.Pause{Resume: true}).Want("up Orc")
}

func TestSkippedWeekendsDoNotCount(t *testing.T) {
	for _, c := range []struct{ zone, weekends, from, turn, want string }{
		{"UTC", "count", "2027-03-05T18:00:00Z", "24h", "2027-03-06T18:00:00Z"},
		{"UTC", "skip", "2027-03-05T18:00:00Z", "24h", "2027-03-08T18:00:00Z"},
		{"UTC", "skip", "2027-03-05T18:00:00Z", "6h", "2027-03-08T00:00:00Z"},
		{"UTC", "skip", "2027-03-06T09:00:00Z", "90s", "2027-03-08T00:01:30Z"},
		{"UTC", "skip", "2027-03-01T09:00:00Z", "10d", "2027-03-15T09:00:00Z"},
		{"asia/tokyo", "skip", "2027-03-05T16:00:00Z", "1h", "2027-03-08T01:00:00+09:00"},
		{"America/New York", "skip", "2027-03-12T18:00:00-05:00", "1d", "2027-03-15T18:00:00-04:00"}, // summer time begins
		{"Europe/Berlin", "skip", "2027-10-29T18:00:00+02:00", "1d", "2027-11-01T18:00:00+01:00"},    // and ends
		{"America/Havana", "skip", "2027-03-12T18:00:00-05:00", "1d", "2027-03-15T18:00:00-04:00"},   // at midnight
	} {
		f := enginetest.InTAR.Start(t)
		f.Now, _ = time.Parse(time.RFC3339, c.from)
		want, _ := time.Parse(time.RFC3339, c.want)
		f.GM(play.SetTimers{Timers: state.Timers{Turn: c.turn, Weekends: c.weekends, Timezone: c.zone}})
		if got := time.UnixMilli(int64(f.Table.Clock.Due)); !got.Equal(want) {
			t.Errorf("%+v: due at %v", c, got.In(want.Location()))
		}
	}
}

func TestBadTimersAreRefused(t *testing.T) {
	for timers, want := range map[state.Timers]string{
		{Turn: "1s"}: "2s", {Defense: "-4h"}: "2s", {Turn: "soon"}: "24h", {Turn: "99999999999d"}: "24h",
		{Timezone: "Mars/Olympus"}: "timezone", {Timezone: "Local"}: "timezone", {Weekends: "never"}: "count, skip",
	} {
		enginetest.InTAR.Seat(t).Deny(rulestest.GM, play.SetTimers{Timers: timers}, want)
	}
}

func TestSettingTimersIsNoPost(t *testing.T) {
	f := enginetest.InTAR.Seat(t).GM(actions.Remove{Target: "Orc"}).Start("party").GM(enginetest.Daily)
	f.Pass(1000*hour).Want("round 2", "says paused")
}
