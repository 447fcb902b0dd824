package commands_test

import "testing"

func TestRollOwnsUpToWhatItLeftOut(t *testing.T) {
	x := newTable(t)
	x.do(`alice: /roll dice:"1d1 to hit +5"`).says("= 1", "“+5” was not counted")
	x.do(`alice: /roll dice:"1d1+5 to hit"`).says("= 6").omits("not counted")
	x.refuse(`alice: /roll dice:"2d6 ! flaming oil"`, "comment")
}

func TestRollTakesSeveralRolls(t *testing.T) {
	newTable(t).do(`alice: /roll dice:"1d1+100 to hit; 1d1+200"`).says("101 · 201", "to hit", "= 101", "= 201")
}
