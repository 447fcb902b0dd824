package talk_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestRollOwnsUpToWhatItLeftOut(t *testing.T) {
	x := commandstest.NewTable(t)
	x.Do(`alice: /roll dice:"1d1 to hit +5"`).Says("= 1", "“+5” was not counted")
	x.Do(`alice: /roll dice:"1d1+5 to hit"`).Says("= 6").Omits("not counted")
	x.Refuse(`alice: /roll dice:"2d6 ! flaming oil"`, "comment")
}

func TestRollTakesSeveralRolls(t *testing.T) {
	commandstest.NewTable(t).Do(`alice: /roll dice:"1d1+100 to hit; 1d1+200"`).Says("101 · 201", "to hit", "= 101", "= 201")
}
