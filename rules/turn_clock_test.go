package rules_test

import (
	"testing"
	"time"

	"riposte/rules"
)

const hour = time.Hour

var daily = rules.SetTimers{Timers: rules.Timers{Turn: "24h", Defense: "2h"}}

func TestAPlayerIsRemindedAtHalfTimeAndThenSkipped(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(daily).Pass(12*hour-time.Second).Want("omits Still waiting").Pass(time.Second).Want("says Still waiting for Aria", "pings Aria")
		f.GM(g.heal("Orc")).Pass(12*hour-time.Second).Want("up Aria").Pass(time.Second).Want("says Aria ran out of time", "up Bram")
	})
}

func TestAtTheDeadlineADefenseIsSettledAsAuto(t *testing.T) {
	asked(t).GM(daily).Pass(hour).Want("pings Bram").Pass(hour, 20).Want("says Bram: Parry", "up Orc")
}

func TestTheGMIsRemindedButNeverTimedOut(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		turns(g.start(t).GM(daily), "Aria", "Bram").Pass(12*hour).Want("says Still waiting", "pings gm").Pass(1000*hour).Want("up Orc", "round 1")
	})
}

func TestSettingTimersResumingAndUndoingRestartTheClock(t *testing.T) {
	for _, restart := range []func(*table){
		func(f *table) { f.GM(daily) },
		func(f *table) { f.GM(rules.Pause{}).Pass(100 * hour).GM(rules.Pause{Resume: true}) },
		func(f *table) { f.GM(inTAR.heal("Orc")).Undo(0) },
	} {
		f := inTAR.start(t).GM(daily).Pass(23 * hour)
		restart(f)
		f.Pass(23 * hour).Want("up Aria").Pass(hour).Want("up Bram")
	}
}

func TestADeadlineFiresOnceAfterDowntime(t *testing.T) {
	f := inTAR.start(t).GM(daily)
	f.Now = f.Now.Add(1000 * hour)
	f.Pass(0).Want("up Bram", "round 1")
}

func TestARoundWithATimeoutAndNoPostPausesTheFight(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(rules.Remove{Target: "Orc"}).GM(daily).Pass(48*hour).Want("round 2", "omits paused")
		f.Pass(1000*hour).Want("round 3", "says paused", "pings gm").Refuse("Aria", "wait", "paused")
		turns(f.GM(rules.Pause{Resume: true}), "Aria")
	})
}

func TestAPauseRefusesPlayersButNotTheGM(t *testing.T) {
	f := inTAR.start(t).Do("Bram", "wait queue:True").GM(rules.Pause{}).Refuse("Aria", "wait", "/combat resume").Deny(gm, rules.Pause{}, "already")
	f.GM(rules.Act{Verb: rules.Wait, As: "Aria"}).Want("up Bram").GM(rules.Pause{Resume: true}).Want("up Orc")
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
		f := inTAR.start(t)
		f.Now, _ = time.Parse(time.RFC3339, c.from)
		want, _ := time.Parse(time.RFC3339, c.want)
		f.GM(rules.SetTimers{Timers: rules.Timers{Turn: c.turn, Weekends: c.weekends, Timezone: c.zone}})
		if got := time.UnixMilli(int64(f.Table.Clock.Due)); !got.Equal(want) {
			t.Errorf("%+v: due at %v", c, got.In(want.Location()))
		}
	}
}

func TestBadTimersAreRefused(t *testing.T) {
	for timers, want := range map[rules.Timers]string{
		{Turn: "1s"}: "2s", {Defense: "-4h"}: "2s", {Turn: "soon"}: "24h", {Turn: "99999999999d"}: "24h",
		{Timezone: "Mars/Olympus"}: "timezone", {Timezone: "Local"}: "timezone", {Weekends: "never"}: "count, skip",
	} {
		inTAR.seat(t).Deny(gm, rules.SetTimers{Timers: timers}, want)
	}
}

func TestSettingTimersIsNoPost(t *testing.T) {
	f := inTAR.seat(t).GM(rules.Remove{Target: "Orc"}).Start("party").GM(daily)
	f.Pass(1000*hour).Want("round 2", "says paused")
}
