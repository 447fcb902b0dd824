package play_test

import (
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func TestTurnsAndRoundsInWhichNothingHappensAreCountedAndNotTold(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "spell Ritual: time=100 heal=1")
	f.GM(enginetest.InTAR.Several(f, "Rat", 99)).GM(enginetest.Away("foes", true)).Start("party").Do("Aria", "cast spell:Ritual")
	f.Want("round 101", "says finishes casting", "says 9895 more turns", "up Aria")
	if len(f.Last.Resolution.Events) > 20 {
		t.Errorf("it took %d events", len(f.Last.Resolution.Events))
	}
}

func TestAResultThatGrowsTooLongPausesTheFight(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "spell Ritual: time=100 heal=1")
	f.GM(enginetest.InTAR.Several(f, "Rat", 99)).GM(enginetest.Away("foes", true)).GM(actions.AddEffect{Target: "foes", Name: "Itch", Stats: "tick=1d1 regen=1d1"}).Start("party")
	for _, c := range f.Members(state.Foes) {
		c.Stats = c.Stats.With("hp", sheet.Value{N: 500, Max: 1000})
	}
	out, err := play.Resolve(f.System, f.Encounter, "Aria", play.TypedDeed{Verb: rules.Cast, Args: state.Args{"spell": "Ritual"}}, dice.Seeded(1), time.Time{})
	if err != nil || !out.Table.Paused || len(out.Resolution.Events) > 31_000 {
		t.Fatalf("want a pause, got %v", err)
	}
	out, err = play.Resolve(f.System, out.Encounter, rulestest.GM, play.Pause{Resume: true}, dice.Seeded(1), time.Time{})
	if err != nil || out.Table.Paused || out.State.Round != 101 {
		t.Errorf("want the cast finished in round 101, got %v", err)
	}
}
