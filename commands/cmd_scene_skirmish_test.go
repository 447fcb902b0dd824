package commands_test

import "testing"

func TestSkirmishPlaysToItsEndByButtons(t *testing.T) {
	skipIfShort(t)
	for _, sys := range systems {
		x := newTable(t).do("admin: /setup system system:"+string(sys.ID), "gm: /combat open scene:Skirmish",
			"alice: [Join]", "alice: <"+sys.Heroes[0].Name+">", "bob: [Join]", "bob: <"+sys.Heroes[1].Name+">", "gm: [Start]")
		th := newThumbs(x, 1)
		for f, tries := x.fight(), 0; !f.Decided(); f, tries = x.fight(), tries+1 {
			member := memberOf(f, f.Awaited()[0])
			if tries == 1000 || member == "gm" {
				t.Fatalf("%s: after %d tries the fight waits for %s", sys.ID, tries, listed(f.Awaited()))
			}
			th.pressThrough(member)
		}
	}
}
