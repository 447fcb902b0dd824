package fight_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestARenamedHeroKeepsItsTotalsAndItsSheet(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /sheet create name:Ilsa stats:hp=40", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	x.Do("gm: /gm damage target:Ilsa amount:3", "gm: /gm change target:Ilsa name:Wolf", "gm: /gm damage target:Wolf amount:4")
	x.Do("gm: /gm add character:Goblin name:Ilsa", "gm: /gm damage target:Ilsa amount:1", "gm: /gm change target:Wolf name:Bat", "gm: /combat undo")
	x.Do("gm: /combat end wounds:keep").Says("Wolf dealt 0 and took 7", "Ilsa dealt 0 and took 1").Do("alice: /sheet show character:Ilsa").Says("33/40")
}

func TestAQueuedMoveFollowsARenamedCombatant(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /map create width:9 height:1", "gm: /map place target:Fighter at:A1", `gm: /map place target:"Goblin 1" at:E1`, "alice: /wait")
	x.Do(`alice: /move to:"Goblin 1" queue:true`, `gm: /gm change target:"Goblin 1" name:Snik`, "bob: /wait", "gm: /combat next")
	if at := x.Who("Fighter").At.String(); at != "D1" {
		t.Errorf("the Fighter is at %s:\n%s", at, x.Text())
	}
}

func TestTacticsFollowARenamedCombatant(t *testing.T) {
	x := commandstest.Skirmish(t).Do(`alice: /tactics rules:"attack Goblin 2"`, `gm: /gm change target:"Goblin 2" name:Snik`, "alice: /tactics auto:true")
	x.Says("Fighter attacks Snik", "line 1")
}
