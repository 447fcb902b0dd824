package rules_test

import (
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/rulestest"
)

func TestTurnsAndRoundsInWhichNothingHappensAreCountedAndNotTold(t *testing.T) {
	f := rulestest.New(t, inTAR.System).Hero("Aria", "", "spell Ritual: time=100 heal=1")
	f.GM(inTAR.several(f, "Rat", 99)).GM(away("foes", true)).Start("party").Do("Aria", "cast spell:Ritual")
	if f.Want("round 101", "says finishes casting", "says 9895 more turns", "up Aria"); len(f.Last.Resolution.Events) > 20 {
		t.Errorf("it took %d events", len(f.Last.Resolution.Events))
	}
}

func TestAResultThatGrowsTooLongPausesTheFight(t *testing.T) {
	f := rulestest.New(t, inTAR.System).Hero("Aria", "", "spell Ritual: time=100 heal=1")
	f.GM(inTAR.several(f, "Rat", 99)).GM(away("foes", true)).GM(rules.AddEffect{Target: "foes", Name: "Itch", Stats: "tick=1d1 regen=1d1"}).Start("party")
	for _, c := range f.Members(rules.Foes) {
		c.Stats = c.Stats.With("hp", rules.Value{N: 500, Max: 1000})
	}
	out, err := f.System.Resolve(f.Encounter, "Aria", rules.Act{Verb: rules.Cast, Args: rules.Args{"spell": "Ritual"}}, dice.Seeded(1), time.Time{})
	if err != nil || !out.Table.Paused || len(out.Resolution.Events) > 31_000 {
		t.Fatalf("want a pause, got %v", err)
	}
	out, err = f.System.Resolve(out.Encounter, gm, rules.Pause{Resume: true}, dice.Seeded(1), time.Time{})
	if err != nil || out.Table.Paused || out.State.Round != 101 {
		t.Errorf("want the cast finished in round 101, got %v", err)
	}
}
