package commands_test

import "testing"

func TestRollNeedsNoFightAndNoSetUp(t *testing.T) {
	x := newTable(t).do(`alice: /roll dice:"2D1 + 3 * 2 for luck"`).says("🎲 8", "for luck")
	if !x.last.Reply.Public {
		t.Error("the roll is not shown to the channel")
	}
	x.do("alice: /roll dice:d20 secret:true").private().refuse("alice: /roll dice:1d20+*3", "character 6").refuse("alice: /roll dice:1/0", "zero")
	x.do("alice: /roll dice:1000d1").says("🎲 1000")
}

func TestRollLeavesTheGMsDiceAlone(t *testing.T) {
	x := skirmish(t).do("gm: /gm dice faces:20", "alice: /roll dice:1d20")
	if len(x.fight().Table.Dice) != 1 {
		t.Error("a /roll used the GM's die")
	}
}
