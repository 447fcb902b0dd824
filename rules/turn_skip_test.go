package rules_test

import (
	"testing"

	"riposte/rules/rulestest"
)

func TestTurnsAndRoundsInWhichNothingHappensAreCountedAndNotTold(t *testing.T) {
	f := rulestest.New(t, inTAR.System).Hero("Aria", "", "spell Ritual: time=100 heal=1")
	f.GM(inTAR.several(f, "Rat", 99)).GM(away("foes", true)).Start("party").Do("Aria", "cast spell:Ritual")
	if f.Want("round 101", "says finishes casting", "says 9895 more turns", "up Aria"); len(f.Last.Resolution.Events) > 20 {
		t.Errorf("it took %d events", len(f.Last.Resolution.Events))
	}
}
