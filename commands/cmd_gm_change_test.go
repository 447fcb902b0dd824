package commands_test

import "testing"

func TestARenamedHeroKeepsItsTotalsAndItsSheet(t *testing.T) {
	x := opened(t, "tar").do("alice: /sheet create name:Ilsa stats:hp=40", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	x.do("gm: /gm damage target:Ilsa amount:3", "gm: /gm change target:Ilsa name:Wolf", "gm: /gm damage target:Wolf amount:4")
	x.do("gm: /gm add character:Goblin name:Ilsa", "gm: /gm damage target:Ilsa amount:1", "gm: /gm change target:Wolf name:Bat", "gm: /combat undo")
	x.do("gm: /combat end wounds:keep").says("Wolf dealt 0 and took 7", "Ilsa dealt 0 and took 1").do("alice: /sheet show character:Ilsa").says("33/40")
}

func TestAQueuedMoveFollowsARenamedCombatant(t *testing.T) {
	x := skirmish(t).do("gm: /map create width:9 height:1", "gm: /map place target:Fighter at:A1", `gm: /map place target:"Goblin 1" at:E1`, "alice: /wait")
	x.do(`alice: /move to:"Goblin 1" queue:true`, `gm: /gm change target:"Goblin 1" name:Snik`, "bob: /wait", "gm: /combat next")
	if at := x.who("Fighter").At.String(); at != "D1" {
		t.Errorf("the Fighter is at %s:\n%s", at, x.text())
	}
}

func TestTacticsFollowARenamedCombatant(t *testing.T) {
	x := skirmish(t).do(`alice: /tactics rules:"attack Goblin 2"`, `gm: /gm change target:"Goblin 2" name:Snik`, "alice: /tactics auto:true")
	x.says("Fighter attacks Snik", "line 1")
}
