package talk_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestRollNeedsNoFightAndNoSetUp(t *testing.T) {
	x := commandstest.NewTable(t).Do(`alice: /roll dice:"2D1 + 3 * 2 for luck"`).Says("🎲 8", "for luck")
	if !x.Last.Reply.Public {
		t.Error("the roll is not shown to the channel")
	}
	x.Do("alice: /roll dice:d20 secret:true").Private().Refuse("alice: /roll dice:1d20+*3", "character 6").Refuse("alice: /roll dice:1/0", "zero")
	x.Do("alice: /roll dice:1000d1").Says("🎲 1000")
}

func TestRollLeavesTheGMsDiceAlone(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm dice faces:20", "alice: /roll dice:1d20")
	if len(x.Fight().Table.Dice) != 1 {
		t.Error("a /roll used the GM's die")
	}
}
