package fight_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
)

// Users of other combat trackers have met each of these.

func TestAParryArrivesAfterTheTurnHasMovedOn(t *testing.T) {
	x := commandstest.Duel(t)
	late := x.Request("alice: [Parry]")
	x.Do("gm: /gm dice faces:4", "gm: /take-hit as:Duelist").Want("asking nobody", "Duelist hp 28")
	x.Refuse("alice: [Parry]", "moment has passed")
	x.Refuse("alice: /parry", "none is waiting")

	// Nor does it answer the next attack.
	x.Do("gm: /gm dice faces:18", "gm: /attack target:Duelist").Want("asking Duelist")
	if !x.Handle(late).Refused {
		t.Fatalf("the old button answered a new attack:\n%s", x.Text())
	}
	x.Want("asking Duelist", "Duelist hp 28")
}

func TestAQueuedAttacksTargetHasDied(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait", "bob: /wait", `alice: /attack target:"Goblin 1" queue:true`)
	x.Do(`gm: /gm damage target:"Goblin 1" amount:99`, "gm: /wait")
	x.Says("dropped, at no cost").Pings("alice", "bob").Want("round 2", "up Fighter, Mage", "Fighter sp 20", "Goblin 2 hp 14")
}

func TestUndoGivesBackStaminaArmorAndAnExpiredEffect(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Ogre", "gm: /combat start ambush:party",
		"gm: /gm effect target:Fighter name:Blessed stats:str=2 rounds:1", "alice: /wait")
	x.Do(`gm: /gm dice faces:"19 3 3"`, "gm: /attack target:Fighter").Want("Fighter hp 35", "Ogre sp 10", "Fighter str 8")
	x.Do("gm: /combat undo").Want("Fighter hp 48", "Ogre sp 12", "Fighter str 10", "up Ogre", "round 1")

	x = commandstest.Opened(t, "alchemy").Do(`alice: /sheet create name:Ida stats:"hp=90 armor=2 durability=6"`, "alice: /join",
		"gm: /sheet create name:Thug stats:hp=30", "gm: /gm add character:Thug", "gm: /combat start ambush:foes")
	x.Do("gm: /attack target:Ida bonus:99")
	if left := x.Fight().Int(x.Who("Ida"), "durability"); left >= 6 {
		t.Fatalf("the armor did not wear:\n%s", x.Text())
	}
	x.Do("gm: /combat undo").Want("Ida durability 6", "Ida hp 90")
}

func TestANewRoundsInitiativeNamesNoHiddenEnemy(t *testing.T) {
	for _, sys := range commandstest.Systems {
		x := commandstest.Opened(t, sys.ID).Do(fmt.Sprintf("alice: /join character:%q", sys.Heroes[0].Name),
			fmt.Sprintf("gm: /gm add character:%q", sys.Foes[0].Name), fmt.Sprintf("gm: /gm add character:%q name:Lurker secret:true", sys.Foes[0].Name))
		reroll := "gm: /combat round reroll:true"
		if sys.ID == "tar" { // its order holds
			reroll = "gm: /combat round"
		}
		for _, line := range []string{"gm: /combat start", reroll} {
			if seen := commandstest.Visible(&x.Do(line).Last.Post.Message) + commandstest.Visible(x.Tracker()); strings.Contains(seen, "Lurker") {
				t.Errorf("%s, %s: the players read:\n%s", sys.ID, line, seen)
			}
		}
		x.Do("alice: /combat log").Omits("Lurker").Do("gm: /combat log").Says("Lurker")
	}
}

// threeOrcs is a Xel fight of one action each, in which the Orcs roll these faces and alice's hero is last.
func threeOrcs(t *testing.T, faces string) *commandstest.Table {
	t.Helper()
	return commandstest.Opened(t, "xel").Do("alice: /sheet create name:Kara stats:actions=1", "alice: /join",
		"gm: /gm add character:Orc count:3 stats:actions=1", `gm: /gm dice faces:"1 `+faces+`"`, "gm: /combat start")
}

func TestRemovingSomeoneSkipsNoTurn(t *testing.T) {
	threeOrcs(t, "9 8 7").Do(`gm: /gm remove target:"Orc 1"`).Want("up Orc 2")
	threeOrcs(t, "9 8 7").Do(`gm: /gm remove target:"Orc 2"`).Want("up Orc 1").Do("gm: /wait").Want("up Orc 3")
	threeOrcs(t, "9 8 7").Do("gm: /wait", `gm: /gm remove target:"Orc 1"`).Want("up Orc 2").Do("gm: /wait").Want("up Orc 3")
}

func TestThreeTiedCombatantsAllAct(t *testing.T) {
	x := threeOrcs(t, "7 7 7")
	acted := map[string]bool{}
	for range 3 {
		orc := x.Fight().Up()[0].Name
		acted[orc] = true
		x.Do(fmt.Sprintf("gm: /wait as:%q", orc))
	}
	x.Want("up Kara", "round 1")
	if len(acted) != 3 {
		t.Errorf("only these acted: %v", acted)
	}
}

func TestALongTurnMessageDoesNotStickTheFight(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /sheet create name:Aria stats:hp=9000", "alice: /join",
		"gm: /gm add character:Goblin count:99 name:"+strings.Repeat("_", 32), "gm: /combat start ambush:foes")
	x.Do("gm: /attack as:foes target:Aria say:"+strings.Repeat("*", 1000)).Says(" 2–99 → Aria").Pings("alice").Want("round 1", "up Aria")
	x.Do("alice: [Wait]").Want("round 2")
}

func TestAPlayerInTwoGamesActsAsTheRightCharacter(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /sheet create name:Aria stats:hp=31", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	x.In(3, 0).Do("admin: /setup system system:xel", "gm: /combat open", "alice: /sheet create name:Kara stats:hp=42", "alice: /join",
		"gm: /gm add character:Orc", `gm: /gm dice faces:"10 1"`, "gm: /combat start")
	x.Do("alice: /wait").Says("Kara").Omits("Aria").Refuse("alice: /wait as:Aria", "Kara")
	x.Suggests("alice: /sheet show character:", "Kara").Omits("Aria")
	x.In(2, 0).Want("up Aria").Do("alice: /wait").Says("Aria").Omits("Kara").Want("up Ogre", "Aria hp 31")
}

func TestAFridayDeadlineSkipsNobodyOnSaturday(t *testing.T) {
	x := commandstest.Skirmish(t)
	x.Now = time.Date(2027, time.March, 5, 17, 0, 0, 0, time.UTC) // Friday, 18:00 in Berlin
	x.Do("gm: /combat timers turn:24h weekends:skip timezone:europe/berlin")
	if fired := x.Wait(54 * time.Hour); fired != nil { // the weekend has just ended there
		t.Fatalf("over the weekend came:\n%s", x.Text())
	}
	x.Wait(18*time.Hour - time.Second)
	x.Says("Still waiting").Want("up Fighter, Mage")
	x.Wait(time.Second)
	x.Says("ran out of time").Want("up Goblin 1, Goblin 2")
}

func TestAButtonWorksAfterARestart(t *testing.T) {
	x := commandstest.Duel(t).Do("gm: /gm dice faces:20")
	x.Restart()
	x.Do("alice: [Parry]").Want("asking nobody", "Duelist hp 32")

	x = commandstest.Skirmish(t).Do("alice: [Attack]")
	x.Restart()
	x.Do("alice: <Goblin 2>").Says("Fighter attacks Goblin 2")
}
