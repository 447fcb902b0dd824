package scenes_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestSkirmishPlaysToItsEndByButtons(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open scene:Skirmish",
			"alice: [Join]", "alice: <"+sys.Heroes[0].Name+">", "bob: [Join]", "bob: <"+sys.Heroes[1].Name+">", "gm: [Start]")
		th := commandstest.NewThumbs(x, 1)
		for f, tries := x.Fight(), 0; !f.Decided(); f, tries = x.Fight(), tries+1 {
			member := commandstest.MemberOf(f, f.Awaited()[0])
			if tries == 1000 || member == "gm" {
				t.Fatalf("%s: after %d tries the fight waits for %s", sys.ID, tries, commandstest.Listed(f.Awaited()))
			}
			th.PressThrough(member)
		}
	}
}
