package commands_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

// blasted is a fight in which cara's area has just killed the secret Lurker.
func blasted(t *testing.T) *commandstest.Table {
	t.Helper()
	return commandstest.Opened(t, "tar").Do("cara: /sheet create name:Pyro template:Mage",
		`cara: /sheet add character:Pyro kind:spell name:Blast stats:"damage=90 burst=2 range=12 save=dex/99"`, "cara: /join character:Pyro",
		"alice: /join character:Fighter", "gm: /gm add character:Ogre stats:hp=300", "gm: /gm add character:Witch name:Lurker secret:true",
		"gm: /map create width:10 height:4", "gm: /map place target:party at:A1:A2", `gm: /map place target:"Ogre, Lurker" at:H1:H2`,
		"gm: /combat start ambush:party", "cara: /cast spell:Blast at:H1").Omits("Lurker")
}

func TestTheGMsNextAnswerTellsWhatBefellASecretOne(t *testing.T) {
	for _, line := range []string{"gm: /roll dice:1d4", "gm: /sheet list", "gm: [Status]", "gm: /combat next", "gm: /combat end wounds:heal"} {
		x := blasted(t)
		x.Restart()
		x.Do("alice: /roll dice:1d4").Omits("Lurker").In(9, 0).Do("gm: /roll dice:1d4").Omits("Lurker").In(2, 0)
		x.Do(line).Whispers("Pyro casts Blast").Whispers("Lurker is down").Do("gm: /roll dice:1d4").Omits("Lurker")
	}
	blasted(t).Refuse("gm: /combat start", "started").Whispers("Lurker is down")
	blasted(t).Do("gm: /combat undo").Omits("Lurker")
	blasted(t).Do("admin: /combat handover user:dan").Omits("Lurker").Do("dan: /roll dice:1d4").Whispers("Lurker is down")
}

func TestASecretOneThatIsLeftAloneIsNoNews(t *testing.T) {
	for _, sys := range commandstest.Systems {
		for _, pace := range []string{"turns", "together"} {
			foe := `gm: /gm add character:"` + sys.Foes[0].Name + `"`
			x := commandstest.Opened(t, sys.ID).Do("gm: /combat rule name:pace value:"+pace, `alice: /join character:"`+sys.Heroes[0].Name+`"`,
				foe, foe+" name:Lurker secret:true", "gm: /combat start")
			for x.Fight().State.Round < 3 {
				f := x.Fight()
				c := f.Awaited()[0]
				x.Do(commandstest.MemberOf(f, c)+`: /wait as:"`+c.Name+`"`).Omits("Unseen by the players", "the GM's turn")
			}
		}
	}
}

func TestASecretReasonForFallingToTacticsIsTheGMsAlone(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /combat rule name:pace value:together", "alice: /join character:Fighter",
		"gm: /gm add character:Ogre", "gm: /gm add character:Witch name:Lurker secret:true",
		"gm: /sheet create name:Shaman template:Witch", `gm: /sheet add character:Shaman kind:spell name:Ward stats:"dex=1 rounds=2"`,
		"gm: /gm add character:Shaman", "gm: /combat start", "gm: /wait as:Ogre", "gm: /cast spell:Ward target:Lurker as:Shaman",
		"gm: /gm damage target:Lurker amount:999")
	x.Do("alice: /wait").Says("Shaman's declared /cast falls to tactics").Omits("Lurker", "unseen")
	x.Do("alice: /combat log").Omits("Lurker", "unseen").Do("gm: /roll dice:1d4").Whispers("Lurker is down")
}

func TestASecretOneWhoseRulesDoNotHoldLiesInWait(t *testing.T) {
	for _, pace := range []string{"turns", "together"} {
		x := commandstest.Opened(t, "tar").Do("gm: /combat rule name:pace value:"+pace, "alice: /join character:Fighter", "gm: /map create width:12 height:3",
			"gm: /map place target:Fighter at:A1", "gm: /gm add character:Ogre at:L3", "gm: /gm add character:Witch name:Lurker at:K1 secret:true",
			`gm: /tactics as:Ogre auto:true rules:wait`, `gm: /tactics as:Lurker auto:true rules:"if enemy within 2: attack nearest"`,
			"gm: /combat start ambush:party", "alice: /wait", "alice: /wait")
		if c := x.Who("Lurker"); !c.Secret || c.At.String() != "K1" {
			t.Fatalf("it broke cover:\n%s", x.Text())
		}
		x.Do("gm: /map place target:Fighter at:J1", "alice: /wait").Says("Lurker appears")
	}
}

func TestAnAmbushWaitsForASideThatIsAllSecret(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Goblin count:2 secret:true", "gm: /combat start ambush:foes")
	x.Do(`gm: /attack target:Fighter as:"Goblin 1"`).Says("Goblin 1 appears").Want("up Goblin 2")
}

func TestTheTablesNumbersHaveNoGaps(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter").Says("#2")
	x.Do("gm: /gm add character:Goblin secret:true").Says("#2.1").Do("gm: /gm add character:Wolf secret:true").Says("#2.2")
	x.Do("gm: /gm add character:Ogre").Says("#3").Suggests("gm: /combat undo to:", "#3 The GM adds Ogre to foes", "#2.2 The GM adds Wolf to foes")
	x.Refuse("gm: /combat undo to:4", "from #2 to #3").Do("gm: /combat undo to:2.2").LaidOut("Fighter, Goblin secret")
	if post := commandstest.Visible(&x.Last.Post.Message); !strings.Contains(post, "undoes 1 step") || !strings.Contains(post, "#4") {
		t.Errorf("the table is shown:\n%s", post)
	}
	x.Do("gm: /combat undo").Private().LaidOut("Fighter").Do("gm: /combat redo").Private().LaidOut("Fighter, Goblin secret")
}

func TestUndoingASecretStepLeavesThePlayersQueuesAlone(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait", "alice: /attack target:nearest queue:true", "gm: /gm add character:Wolf secret:true", "gm: /combat undo").Private()
	if len(x.Fight().Table.Plans) != 1 {
		t.Error("the queue was dropped")
	}
}

func TestASheetsTacticsFollowASecretOnesNumber(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Goblin secret:true", "gm: /sheet create name:Boss template:Ogre",
		`gm: /sheet set character:Boss tactics:"if Goblin 3 is down: flee"`, "gm: /gm add character:Boss", "gm: /gm add character:Goblin")
	x.Do("gm: /tactics as:Boss").Says("if Goblin 4 is down").Do("gm: /combat undo", "gm: /tactics as:Boss").Says("if Goblin 3 is down")
	x.Do("gm: /sheet show character:Boss").Says("if Goblin 3 is down")
}

func TestAnOrdersConditionFollowsASecretOnesNumber(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do("gm: /gm add character:Goblin count:2", "gm: /gm add character:Goblin secret:true", "gm: /gm add character:Mage",
		`gm: /orders as:Mage for:Shield answer:always if:"Goblin 3 is down"`, "gm: /gm add character:Goblin")
	x.Do("gm: /orders as:Mage").Says("if Goblin 4 is down").Do("gm: /combat undo", "gm: /orders as:Mage").Says("if Goblin 3 is down")
}

func TestAMobsNumbersHaveNoGaps(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Goblin count:3 secret:true", `gm: /gm set target:"Goblin 3" stats:hp=33`, `gm: /gm set target:"Goblin 5" stats:hp=55`,
		`gm: /tactics as:"Goblin 1" rules:"if Goblin 3 is down: flee; if Goblin 5 is down: wait"`)
	x.Do("gm: /gm add character:Goblin").Says("adds Goblin 3", "The secret Goblin 3 is now called Goblin 6").Want("Goblin 6 hp 33")
	x.Do(`gm: /gm reveal target:"Goblin 5"`).Says("Goblin 4 appears").Want("Goblin 4 hp 55")
	x.Do(`gm: /tactics as:"Goblin 1"`).Says("if Goblin 6 is down", "if Goblin 4 is down")
	x.Do("gm: /combat undo", `gm: /tactics as:"Goblin 1"`).Says("if Goblin 6 is down", "if Goblin 5 is down").Do("gm: /combat redo")
	x.Do(`gm: /gm remove target:"Goblin 5"`, `gm: /gm reveal target:"Goblin 6"`).Says("Goblin 5 appears").Want("Goblin 5 hp 33")
	x.Do("gm: /gm add character:Goblin").Says("adds Goblin 6")
	x.Do(`gm: /gm add character:Goblin name:"Unit 731" secret:true`, `gm: /gm reveal target:"Unit 731"`).Says("Unit 731 appears")
}

func TestWhoeverIsPutOnASecretOnesSquareRunsIntoIt(t *testing.T) {
	for spell, aim := range map[string]string{"Misty Step": "at:E1", "Faithful Hound": "at:E1", "Conjure Animals": "at:E1", "Thunderwave": "target:Ogre"} {
		cast := func(lurkerAt string) *commandstest.Table {
			return commandstest.Opened(t, "5e").WithoutPictures().Do(`alice: /sheet create name:Mage stats:"class=wizard level=9 int=30 hp=50 dex=30"`,
				`alice: /sheet add character:Mage kind:spell name:"`+spell+`"`, "alice: /join character:Mage",
				"gm: /map create width:12 height:4", "gm: /map place target:Mage at:A1", "gm: /gm add character:Goblin name:Ogre at:C1 stats:\"con=1 hp=90\"",
				"gm: /gm add character:Goblin name:Lurker secret:true at:"+lurkerAt, "gm: /combat start ambush:party", `alice: /cast spell:"`+spell+`" `+aim)
		}
		cast("L4").Says("E1").Omits("Lurker")
		x := cast("E1").Says("Lurker appears", "runs into Lurker")
		if !x.Do("gm: /combat undo").Who("Lurker").Secret {
			t.Errorf("%s: the undo leaves it revealed", spell)
		}
	}
}

func TestWhoeverGrowsOntoASecretOnesSquareRunsIntoIt(t *testing.T) {
	x := commandstest.Opened(t, "5e").WithoutPictures().Do("alice: /join character:Fighter", "gm: /map create width:6 height:3", "gm: /map place target:Fighter at:A1",
		"gm: /gm add character:Goblin at:F1", "gm: /gm add character:Goblin name:Lurker secret:true at:B2", "gm: /combat start ambush:party")
	x.Do("gm: /gm set target:Fighter stats:size=large").Says("Lurker appears", "Fighter runs into Lurker")
}

func TestAThirdSideStandsByWhileEveryFoeIsSecret(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Goblin name:Pedlar side:villagers",
		"gm: /gm add character:Ogre name:Lurker secret:true", "gm: /combat start ambush:party")
	x.Do("alice: /tactics auto:true").Omits("attacks", "Lurker")
	x.Do(`gm: /gm remove target:Lurker`, "gm: /wait as:Pedlar").Omits("attacks")
}

func TestAPlayersTacticsFollowAnUndoneRename(t *testing.T) {
	x := commandstest.Skirmish(t).Do(`gm: /gm change target:"Goblin 1" name:Grak`, `alice: /tactics rules:"attack Grak"`,
		"gm: /gm change target:Grak name:Snik", `bob: /tactics rules:"if Snik is down: wait"`, "gm: /combat undo")
	x.Do("alice: /tactics").Says("attack Grak").Do("bob: /tactics").Says("if Grak is down")
	x.Do("gm: /combat undo", "alice: /tactics").Says("attack Goblin 1").Do("gm: /combat redo", "gm: /combat redo", "bob: /tactics").Says("if Snik is down")
	x.Do(`alice: /tactics rules:"attack Snik"`, "gm: /gm change target:Snik name:Zog", "gm: /combat undo to:6", "alice: /tactics").Says("attack Goblin 1")
}

func TestAPlayersTacticsLearnNoSecretNameFromAnUndo(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Goblin count:2 secret:true", `gm: /gm reveal target:"Goblin 4"`, `alice: /tactics rules:"attack Goblin 3"`)
	x.Do("gm: /combat undo", "alice: /tactics").Omits("Goblin 4")
}

func TestRedoingARoundTellsTheFallenOfNoDroppedAttack(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /combat rule name:pace value:together", "alice: /join character:Fighter", "bob: /join character:Mage",
		`gm: /gm add character:Ogre stats:"hp=500 str=90 dex=90"`, "gm: /combat start", "alice: /wait", "bob: /attack target:Ogre repeat:true", "gm: /attack target:Mage")
	x.Says("Mage is down").Do("gm: /combat undo", "gm: /combat redo").Omits("dropped")
}

func TestThePostOfTheLastHerosLeavingDoesNotContradictItself(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /combat rule name:pace value:together", "alice: /join character:Fighter", "gm: /gm add character:Ogre",
		"gm: /tactics as:Ogre auto:true", "gm: /combat start")
	x.Do("alice: /leave").Says("Only one side is left standing", "Nobody is left to fight").Omits("go on")
}
