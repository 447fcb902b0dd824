package commands_test

import (
	"bytes"
	"testing"
)

func summoner(t *testing.T) *table {
	return tarTable(t).do(`alice: /sheet create name:Mara stats:hp=9`, `alice: /sheet add character:Mara kind:spell name:Call stats:"summon=Old Owl"`,
		"gm: /combat open", "alice: /join", "gm: /gm add character:Goblin", "gm: /combat start ambush:party")
}

func TestASummonsIsASheetOfItsOwnerAsItStandsNow(t *testing.T) {
	x := summoner(t).do(`bob: /sheet create name:"Old Owl" stats:hp=1`).refuse("alice: /cast spell:Call", "neither a built-in nor a sheet")
	x.do(`alice: /sheet create name:"old owl" stats:hp=7`, "alice: /cast spell:Call").want("old owl hp 7").do("alice: /wait")
}

func TestAQueuedSummonsOutlivesARestart(t *testing.T) {
	x := summoner(t).do(`alice: /sheet create name:"Old Owl" stats:hp=7`, "alice: /wait", "alice: /cast spell:Call queue:true")
	x.restart()
	x.do("gm: /wait").want("Old Owl hp 7")
}

func dragonFight(t *testing.T) *table {
	return tarTable(t).do("gm: /combat open", "alice: /join character:Fighter", "bob: /join character:Ranger", "gm: /gm add character:Dragon")
}

func TestThePostOfAnAreaHasItsPicture(t *testing.T) {
	x := dragonFight(t).do("gm: /map create width:8 height:5", "gm: /map place target:Dragon,Fighter,Ranger at:A3,D3,E4", "gm: /combat start ambush:foes")
	shaded := x.do("gm: /use what:Breath at:A1").last.Post.Files[0].Data
	if plain := x.do("gm: /map show").last.Reply.Files[0].Data; bytes.Equal(shaded, plain) {
		t.Error("the picture shows no area")
	}
}

func TestASceneLeavesOutTheSummoned(t *testing.T) {
	x := summoner(t).do(`alice: /sheet create name:"Old Owl" stats:hp=7`, "alice: /cast spell:Call", "gm: /scene save name:Glade", "gm: /combat end wounds:heal")
	if got := listed(x.do("gm: /combat open scene:Glade").fight().State.Combatants); got != "Goblin" {
		t.Errorf("the scene has %s", got)
	}
}
