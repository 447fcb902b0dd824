package commands_test

import "testing"

func TestARefusalAsksWhichOnlyIfNamingOneWouldHelp(t *testing.T) {
	x := skirmish(t)
	x.refuse("gm: /attack target:Fighter", "None of yours (Goblin 1, Goblin 2) is up; the turn is with Fighter, Mage")
	x.refuse("gm: /take-hit", "There is no attack to answer").refuse("gm: /cancel what:queue", "Nothing is in the queue")
	x.refuse("gm: /attack target:Fighter queue:true", "You play several")
	x.do(`gm: /gm damage target:"Goblin 1" amount:999`).refuse("gm: /attack target:Fighter", "Goblin 2 is not up")
	x.do(`gm: /gm damage target:"Goblin 2" amount:999`).refuse("gm: /attack target:Fighter", "Goblin 1, Goblin 2 are down")

	opened(t, "tar").do("alice: /join character:Fighter", "gm: /gm add character:Goblin count:2").
		refuse("gm: /attack target:Fighter", "has not started")
	duel(t).do("gm: /gm add character:Orc count:2").
		refuse("gm: /dodge", "The attack is on Duelist").refuse("gm: /wait", "Duelist must answer an attack first")
}

func TestARefusalSaysWhySomeoneIsNotThere(t *testing.T) {
	x := skirmish(t).do("cara: /join character:Fighter").refuse("cara: /wait", "has still to press Admit")
	x.do(`gm: /gm remove target:"Goblin 2"`).refuse(`alice: /attack target:"Goblin 2"`, "Goblin 2 has left the fight")
	x.do("gm: /gm add character:Witch secret:true", "gm: /gm remove target:Witch").refuse("alice: /attack target:Witch", "Nobody here has that name")
	x.refuse("alice: /attack target:attacker", "nobody has attacked it yet")
	x.do("gm: /gm damage target:Mage amount:999").refuse("bob: [Attack]", "Mage is").refuse("dan: [Attack]", "Use /join first")
}
