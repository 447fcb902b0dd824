package commands_test

import (
	"testing"

	"riposte/commands"
)

func TestOnlyTheRightPersonsPressCounts(t *testing.T) {
	x := skirmish(t)
	for who, why := range map[string]string{"gm": "not your turn", "cara": "nobody in this fight"} {
		x.refuse(who+": [Wait]", why).refuse(who+": [Attack]", why)
	}
	x.do("cara: [Status]").private().do("alice: [Attack]").refuse("bob: <Goblin 1>", "not your turn")
	x.do("cara: /join character:Cleric").pings("gm").refuse("cara: [Admit]", "GM").do("gm: [Admit]").refuse("gm: [Decline]", "settled")
	duel(t).refuse("bob: [Parry]", "not yours").refuse("bob: [Take the hit]", "not yours").do("gm: [Take the hit]").want("asking nobody")
}

func TestTheAttackMenuPutsWhatIsInReachFirst(t *testing.T) {
	x := skirmish(t).do("gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A2,I1,B1`)
	x.do("alice: [Attack]").private().says("Fighter: Attack · Longsword",
		"<Goblin 2: foes · 1 m away · unhurt> <Close in on Goblin 1: foes · 8 m away · unhurt · moves to F1> <Mage: an ally · 1 m away · unhurt>")
	x.do(`gm: /gm remove target:"Goblin 1"`).do("gm: /gm remove target:Mage").refuse("alice: <Mage>", "has left")
	x.do("alice: <Goblin 2>").says("Fighter attacks Goblin 2").refuse("alice: <Goblin 2>", "🚫")
}

func TestWaitAsksWhoIfSeveralAreUp(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Wolf", "gm: /wait as:party")
	x.do("gm: [Wait]").private().says("Goblin 1, Goblin 2, Wolf").do("gm: <Wolf>").want("up Goblin 1, Goblin 2")
	x.refuse("alice: <All of them>", "not your turn").do("gm: <All of them>").want("round 2", "up Fighter, Mage")
	x.refuse("gm: <Goblin 1>", "moment has passed")
}

func TestAButtonOfAnEarlierTurnOrFightIsRefused(t *testing.T) {
	x := skirmish(t)
	var old []commands.Request
	for _, label := range []string{"Attack", "Wait", "Status"} {
		old = append(old, x.request("alice: ["+label+"]"))
	}
	refused := func(requests []commands.Request, want string) {
		t.Helper()
		for _, req := range requests {
			x.handle(req)
			x.says("🚫", want)
		}
	}
	x.do("gm: /combat round")
	refused(old[:2], "moment has passed")
	x.do("gm: /combat end", "gm: [Heal]").refuse("gm: [Keep]", "has ended").refuse("alice: /join", "has ended")
	refused(old[:2], "has ended")
	x.do("gm: /combat open").refuse("gm: [Keep]", "a fight that is over")
	refused(old, "a fight that is over")
}

func TestUndoBringsAQuestionsButtonsBackAndMarksWhatIsVoid(t *testing.T) {
	x := duel(t).do("alice: [Take the hit]")
	voided := x.last.Post.ID
	if marks := x.do("gm: /combat undo").pings("alice").last.Marks; len(marks) != 1 || marks[0].Post != voided {
		t.Errorf("want post %v marked, got %v", voided, marks)
	}
	x.do("alice: [Dodge]").want("asking nobody")
}

func TestStatusRepeatsTheButtonsForWhoeverIsAwaited(t *testing.T) {
	duel(t).do("alice: /status").says("[Parry").do("gm: /status").omits("[Parry")
}

func TestAStrangeButtonIsRefused(t *testing.T) {
	x := skirmish(t)
	for _, id := range []string{"", "do", "dance 1 2 -", "do x y z"} {
		req := x.request("alice: [Wait]")
		req.Name = id
		x.handle(req)
		x.says("not one of this bot's")
	}
}
