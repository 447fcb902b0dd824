package fight_test

import (
	"bytes"
	"testing"

	"riposte/commands/internal/commandstest"
)

func summoner(t *testing.T) *commandstest.Table {
	return commandstest.TarTable(t).Do(`alice: /sheet create name:Mara stats:hp=9`, `alice: /sheet add character:Mara kind:spell name:Call stats:"summon=Old Owl"`,
		"gm: /combat open", "alice: /join", "gm: /gm add character:Goblin", "gm: /combat start ambush:party")
}

func TestASummonsIsASheetOfItsOwnerAsItStandsNow(t *testing.T) {
	x := summoner(t).Do(`bob: /sheet create name:"Old Owl" stats:hp=1`).Refuse("alice: /cast spell:Call", "neither a built-in nor a sheet")
	x.Do(`alice: /sheet create name:"old owl" stats:hp=7`, "alice: /cast spell:Call").Want("old owl hp 7").Do("alice: /wait")
}

func TestAQueuedSummonsOutlivesARestart(t *testing.T) {
	x := summoner(t).Do(`alice: /sheet create name:"Old Owl" stats:hp=7`, "alice: /wait", "alice: /cast spell:Call queue:true")
	x.Restart()
	x.Do("gm: /wait").Want("Old Owl hp 7")
}

func dragonFight(t *testing.T) *commandstest.Table {
	return commandstest.TarTable(t).Do("gm: /combat open", "alice: /join character:Fighter", "bob: /join character:Ranger", "gm: /gm add character:Dragon")
}

func TestThePostOfAnAreaHasItsPicture(t *testing.T) {
	x := dragonFight(t).Do("gm: /map create width:8 height:5", "gm: /map place target:Dragon,Fighter,Ranger at:A3,D3,E4", "gm: /combat start ambush:foes")
	shaded := x.Do("gm: /use what:Breath at:A1").Last.Post.Files[0].Data
	if plain := x.Do("gm: /map show").Last.Reply.Files[0].Data; bytes.Equal(shaded, plain) {
		t.Error("the picture shows no area")
	}
}

func TestASceneLeavesOutTheSummoned(t *testing.T) {
	x := summoner(t).Do(`alice: /sheet create name:"Old Owl" stats:hp=7`, "alice: /cast spell:Call", "gm: /scene save name:Glade", "gm: /combat end wounds:heal")
	if got := commandstest.Listed(x.Do("gm: /combat open scene:Glade").Fight().State.Combatants); got != "Goblin" {
		t.Errorf("the scene has %s", got)
	}
}
