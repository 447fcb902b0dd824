package commands_test

import (
	"strings"
	"testing"
)

// blasted is a fight in which cara's area has just killed the secret Lurker.
func blasted(t *testing.T) *table {
	t.Helper()
	return opened(t, "tar").do("cara: /sheet create name:Pyro template:Mage",
		`cara: /sheet add character:Pyro kind:spell name:Blast stats:"damage=90 burst=2 range=12 save=dex/99"`, "cara: /join character:Pyro",
		"alice: /join character:Fighter", "gm: /gm add character:Ogre stats:hp=300", "gm: /gm add character:Witch name:Lurker secret:true",
		"gm: /map create width:10 height:4", "gm: /map place target:party at:A1:A2", `gm: /map place target:"Ogre, Lurker" at:H1:H2`,
		"gm: /combat start ambush:party", "cara: /cast spell:Blast at:H1").omits("Lurker")
}

func (x *table) whispers(text string) *table {
	x.t.Helper()
	if m := x.last.Whisper; m == nil || m.Public || !strings.Contains(visible(m), text) {
		x.t.Fatalf("want %q for the GM alone, in:\n%s", text, x.text())
	}
	return x
}

func TestTheGMsNextAnswerTellsWhatBefellASecretOne(t *testing.T) {
	for _, line := range []string{"gm: /roll dice:1d4", "gm: /sheet list", "gm: [Status]", "gm: /combat next", "gm: /combat end wounds:heal"} {
		x := blasted(t)
		x.restart()
		x.do("alice: /roll dice:1d4").omits("Lurker").in(9, 0).do("gm: /roll dice:1d4").omits("Lurker").in(2, 0)
		x.do(line).whispers("Pyro casts Blast").whispers("Lurker is down").do("gm: /roll dice:1d4").omits("Lurker")
	}
	blasted(t).refuse("gm: /combat start", "started").whispers("Lurker is down")
	blasted(t).do("gm: /combat undo").omits("Lurker")
	blasted(t).do("admin: /combat handover user:dan").omits("Lurker").do("dan: /roll dice:1d4").whispers("Lurker is down")
}

func TestASecretOneThatIsLeftAloneIsNoNews(t *testing.T) {
	for _, sys := range systems {
		for _, pace := range []string{"turns", "together"} {
			foe := `gm: /gm add character:"` + sys.Foes[0].Name + `"`
			x := opened(t, sys.ID).do("gm: /combat rule name:pace value:"+pace, `alice: /join character:"`+sys.Heroes[0].Name+`"`,
				foe, foe+" name:Lurker secret:true", "gm: /combat start")
			for x.fight().State.Round < 3 {
				f := x.fight()
				c := f.Awaited()[0]
				x.do(memberOf(f, c)+`: /wait as:"`+c.Name+`"`).omits("Unseen by the players", "the GM's turn")
			}
		}
	}
}

func TestASecretReasonForFallingToTacticsIsTheGMsAlone(t *testing.T) {
	x := opened(t, "tar").do("gm: /combat rule name:pace value:together", "alice: /join character:Fighter",
		"gm: /gm add character:Ogre", "gm: /gm add character:Witch name:Lurker secret:true",
		"gm: /sheet create name:Shaman template:Witch", `gm: /sheet add character:Shaman kind:spell name:Ward stats:"dex=1 rounds=2"`,
		"gm: /gm add character:Shaman", "gm: /combat start", "gm: /wait as:Ogre", "gm: /cast spell:Ward target:Lurker as:Shaman",
		"gm: /gm damage target:Lurker amount:999")
	x.do("alice: /wait").says("Shaman's declared /cast falls to tactics").omits("Lurker", "unseen")
	x.do("alice: /combat log").omits("Lurker", "unseen").do("gm: /roll dice:1d4").whispers("Lurker is down")
}

func TestASecretOneWhoseRulesDoNotHoldLiesInWait(t *testing.T) {
	for _, pace := range []string{"turns", "together"} {
		x := opened(t, "tar").do("gm: /combat rule name:pace value:"+pace, "alice: /join character:Fighter", "gm: /map create width:12 height:3",
			"gm: /map place target:Fighter at:A1", "gm: /gm add character:Ogre at:L3", "gm: /gm add character:Witch name:Lurker at:K1 secret:true",
			`gm: /tactics as:Ogre auto:true rules:wait`, `gm: /tactics as:Lurker auto:true rules:"if enemy within 2: attack nearest"`,
			"gm: /combat start ambush:party", "alice: /wait", "alice: /wait")
		if c := x.who("Lurker"); !c.Secret || c.At.String() != "K1" {
			t.Fatalf("it broke cover:\n%s", x.text())
		}
		x.do("gm: /map place target:Fighter at:J1", "alice: /wait").says("Lurker appears")
	}
}

func TestAnAmbushWaitsForASideThatIsAllSecret(t *testing.T) {
	x := opened(t, "tar").do("alice: /join character:Fighter", "gm: /gm add character:Goblin count:2 secret:true", "gm: /combat start ambush:foes")
	x.do(`gm: /attack target:Fighter as:"Goblin 1"`).says("Goblin 1 appears").want("up Goblin 2")
}

func TestTheTablesNumbersHaveNoGaps(t *testing.T) {
	x := opened(t, "tar").do("alice: /join character:Fighter").says("#2")
	x.do("gm: /gm add character:Goblin secret:true").says("#2.1").do("gm: /gm add character:Wolf secret:true").says("#2.2")
	x.do("gm: /gm add character:Ogre").says("#3").suggests("gm: /combat undo to:", "#3 The GM adds Ogre to foes", "#2.2 The GM adds Wolf to foes")
	x.refuse("gm: /combat undo to:4", "from #2 to #3").do("gm: /combat undo to:2.2").laidOut("Fighter, Goblin secret")
	if post := visible(&x.last.Post.Message); !strings.Contains(post, "undoes 1 step") || !strings.Contains(post, "#4") {
		t.Errorf("the table is shown:\n%s", post)
	}
	x.do("gm: /combat undo").private().laidOut("Fighter").do("gm: /combat redo").private().laidOut("Fighter, Goblin secret")
}

func TestUndoingASecretStepLeavesThePlayersQueuesAlone(t *testing.T) {
	x := skirmish(t).do("alice: /wait", "alice: /attack target:nearest queue:true", "gm: /gm add character:Wolf secret:true", "gm: /combat undo").private()
	if len(x.fight().Table.Plans) != 1 {
		t.Error("the queue was dropped")
	}
}

func TestAMobsNumbersHaveNoGaps(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Goblin count:3 secret:true", `gm: /gm set target:"Goblin 3" stats:hp=33`, `gm: /gm set target:"Goblin 5" stats:hp=55`,
		`gm: /tactics as:"Goblin 1" rules:"if Goblin 3 is down: flee; if Goblin 5 is down: wait"`)
	x.do("gm: /gm add character:Goblin").says("adds Goblin 3", "The secret Goblin 3 is now called Goblin 6").want("Goblin 6 hp 33")
	x.do(`gm: /gm reveal target:"Goblin 5"`).says("Goblin 4 appears").want("Goblin 4 hp 55")
	x.do(`gm: /tactics as:"Goblin 1"`).says("if Goblin 6 is down", "if Goblin 4 is down")
	x.do("gm: /combat undo", `gm: /tactics as:"Goblin 1"`).says("if Goblin 6 is down", "if Goblin 5 is down").do("gm: /combat redo")
	x.do(`gm: /gm remove target:"Goblin 5"`, `gm: /gm reveal target:"Goblin 6"`).says("Goblin 5 appears").want("Goblin 5 hp 33")
	x.do("gm: /gm add character:Goblin").says("adds Goblin 6")
	x.do(`gm: /gm add character:Goblin name:"Unit 731" secret:true`, `gm: /gm reveal target:"Unit 731"`).says("Unit 731 appears")
}
