package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// Users of other combat trackers have met each of these.

func TestAParryArrivesAfterTheTurnHasMovedOn(t *testing.T) {
	x := duel(t)
	late := x.request("alice: [Parry]")
	x.do("gm: /gm dice faces:4", "gm: /take-hit as:Duelist").want("asking nobody", "Duelist hp 28")
	x.refuse("alice: [Parry]", "moment has passed")
	x.refuse("alice: /parry", "none is waiting")

	// Nor does it answer the next attack.
	x.do("gm: /gm dice faces:18", "gm: /attack target:Duelist").want("asking Duelist")
	if !x.handle(late).Refused {
		t.Fatalf("the old button answered a new attack:\n%s", x.text())
	}
	x.want("asking Duelist", "Duelist hp 28")
}

func TestAQueuedAttacksTargetHasDied(t *testing.T) {
	x := skirmish(t).do("alice: /wait", "bob: /wait", `alice: /attack target:"Goblin 1" queue:true`)
	x.do(`gm: /gm damage target:"Goblin 1" amount:99`, "gm: /wait")
	x.says("dropped, at no cost").pings("alice", "bob").want("round 2", "up Fighter, Mage", "Fighter sp 20", "Goblin 2 hp 14")
}

func TestUndoGivesBackStaminaArmorAndAnExpiredEffect(t *testing.T) {
	x := opened(t, "tar").do("alice: /join character:Fighter", "gm: /gm add character:Ogre", "gm: /combat start ambush:party",
		"gm: /gm effect target:Fighter name:Blessed stats:str=2 rounds:1", "alice: /wait")
	x.do(`gm: /gm dice faces:"19 3 3"`, "gm: /attack target:Fighter").want("Fighter hp 35", "Ogre sp 10", "Fighter str 8")
	x.do("gm: /combat undo").want("Fighter hp 48", "Ogre sp 12", "Fighter str 10", "up Ogre", "round 1")

	x = opened(t, "alchemy").do(`alice: /sheet create name:Ida stats:"hp=90 armor=2 durability=6"`, "alice: /join",
		"gm: /sheet create name:Thug stats:hp=30", "gm: /gm add character:Thug", "gm: /combat start ambush:foes")
	x.do("gm: /attack target:Ida bonus:99")
	if left := x.fight().Int(x.who("Ida"), "durability"); left >= 6 {
		t.Fatalf("the armor did not wear:\n%s", x.text())
	}
	x.do("gm: /combat undo").want("Ida durability 6", "Ida hp 90")
}

func TestANewRoundsInitiativeNamesNoHiddenEnemy(t *testing.T) {
	for _, sys := range systems {
		x := opened(t, sys.ID).do(fmt.Sprintf("alice: /join character:%q", sys.Heroes[0].Name),
			fmt.Sprintf("gm: /gm add character:%q", sys.Foes[0].Name), fmt.Sprintf("gm: /gm add character:%q name:Lurker secret:true", sys.Foes[0].Name))
		reroll := "gm: /combat round reroll:true"
		if sys.ID == "tar" { // its order holds
			reroll = "gm: /combat round"
		}
		for _, line := range []string{"gm: /combat start", reroll} {
			if seen := visible(&x.do(line).last.Post.Message) + visible(x.tracker()); strings.Contains(seen, "Lurker") {
				t.Errorf("%s, %s: the players read:\n%s", sys.ID, line, seen)
			}
		}
		x.do("alice: /combat log").omits("Lurker").do("gm: /combat log").says("Lurker")
	}
}

// threeOrcs is a Xel fight of one action each, in which the Orcs roll these faces and alice's hero is last.
func threeOrcs(t *testing.T, faces string) *table {
	t.Helper()
	return opened(t, "xel").do("alice: /sheet create name:Kara stats:actions=1", "alice: /join",
		"gm: /gm add character:Orc count:3 stats:actions=1", `gm: /gm dice faces:"1 `+faces+`"`, "gm: /combat start")
}

func TestRemovingSomeoneSkipsNoTurn(t *testing.T) {
	threeOrcs(t, "9 8 7").do(`gm: /gm remove target:"Orc 1"`).want("up Orc 2")
	threeOrcs(t, "9 8 7").do(`gm: /gm remove target:"Orc 2"`).want("up Orc 1").do("gm: /wait").want("up Orc 3")
	threeOrcs(t, "9 8 7").do("gm: /wait", `gm: /gm remove target:"Orc 1"`).want("up Orc 2").do("gm: /wait").want("up Orc 3")
}

func TestThreeTiedCombatantsAllAct(t *testing.T) {
	x := threeOrcs(t, "7 7 7")
	acted := map[string]bool{}
	for range 3 {
		orc := x.fight().Up()[0].Name
		acted[orc] = true
		x.do(fmt.Sprintf("gm: /wait as:%q", orc))
	}
	if x.want("up Kara", "round 1"); len(acted) != 3 {
		t.Errorf("only these acted: %v", acted)
	}
}

func TestALongTurnMessageDoesNotStickTheFight(t *testing.T) {
	x := opened(t, "tar").do("alice: /sheet create name:Aria stats:hp=9000", "alice: /join",
		"gm: /gm add character:Goblin count:99 name:"+strings.Repeat("_", 32), "gm: /combat start ambush:foes")
	x.do("gm: /attack as:foes target:Aria say:"+strings.Repeat("*", 1000)).says(" 99 attacks Aria").pings("alice").want("round 1", "up Aria")
	x.do("alice: [Wait]").want("round 2")
}

func TestAPlayerInTwoGamesActsAsTheRightCharacter(t *testing.T) {
	x := opened(t, "tar").do("alice: /sheet create name:Aria stats:hp=31", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	x.in(3, 0).do("admin: /setup system system:xel", "gm: /combat open", "alice: /sheet create name:Kara stats:hp=42", "alice: /join",
		"gm: /gm add character:Orc", `gm: /gm dice faces:"10 1"`, "gm: /combat start")
	x.do("alice: /wait").says("Kara").omits("Aria").refuse("alice: /wait as:Aria", "Kara")
	x.suggests("alice: /sheet show character:", "Kara").omits("Aria")
	x.in(2, 0).want("up Aria").do("alice: /wait").says("Aria").omits("Kara").want("up Ogre", "Aria hp 31")
}

func TestAFridayDeadlineSkipsNobodyOnSaturday(t *testing.T) {
	x := skirmish(t)
	x.now = time.Date(2027, time.March, 5, 17, 0, 0, 0, time.UTC) // Friday, 18:00 in Berlin
	x.do("gm: /combat timers turn:24h weekends:skip timezone:europe/berlin")
	if fired := x.wait(54 * time.Hour); fired != nil { // the weekend has just ended there
		t.Fatalf("over the weekend came:\n%s", x.text())
	}
	x.wait(18*time.Hour - time.Second)
	x.says("Still waiting").want("up Fighter, Mage")
	x.wait(time.Second)
	x.says("ran out of time").want("up Goblin 1, Goblin 2")
}

func TestAButtonWorksAfterARestart(t *testing.T) {
	x := duel(t).do("gm: /gm dice faces:20")
	x.restart()
	x.do("alice: [Parry]").want("asking nobody", "Duelist hp 32")

	x = skirmish(t).do("alice: [Attack]")
	x.restart()
	x.do("alice: <Goblin 2>").says("Fighter attacks Goblin 2")
}
