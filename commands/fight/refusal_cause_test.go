package fight_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestARefusalAsksWhichOnlyIfNamingOneWouldHelp(t *testing.T) {
	x := commandstest.Skirmish(t)
	x.Refuse("gm: /attack target:Fighter", "None of yours (Goblin 1, Goblin 2) is up; the turn is with Fighter, Mage")
	x.Refuse("gm: /take-hit", "There is no attack to answer").Refuse("gm: /cancel what:queue", "Nothing is in the queue")
	x.Refuse("gm: /attack target:Fighter queue:true", "You play several")
	x.Do(`gm: /gm damage target:"Goblin 1" amount:999`).Refuse("gm: /attack target:Fighter", "Goblin 2 is not up")
	x.Do(`gm: /gm damage target:"Goblin 2" amount:999`).Refuse("gm: /attack target:Fighter", "Goblin 1, Goblin 2 are down")

	commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Goblin count:2").
		Refuse("gm: /attack target:Fighter", "has not started")
	commandstest.Duel(t).Do("gm: /gm add character:Orc count:2").
		Refuse("gm: /dodge", "The attack is on Duelist").Refuse("gm: /wait", "Duelist must answer an attack first")
}

func TestARefusalSaysWhySomeoneIsNotThere(t *testing.T) {
	x := commandstest.Skirmish(t).Do("cara: /join character:Fighter").Refuse("cara: /wait", "has still to press Admit")
	x.Do(`gm: /gm remove target:"Goblin 2"`).Refuse(`alice: /attack target:"Goblin 2"`, "Goblin 2 has left the fight")
	x.Do("gm: /gm add character:Witch secret:true", "gm: /gm remove target:Witch").Refuse("alice: /attack target:Witch", "Nobody here has that name")
	x.Do("gm: /map create width:4 height:4").Refuse("alice: /attack target:D1", "a name is needed. An area is aimed with at:")
	x.Refuse("alice: /attack target:attacker", "nobody has attacked it yet")
	x.Do("gm: /gm damage target:Mage amount:999").Refuse("bob: [Attack]", "Mage is").Refuse("dan: [Attack]", "Use /join first")
}
