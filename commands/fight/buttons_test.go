package fight_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

func TestOnlyTheRightPersonsPressCounts(t *testing.T) {
	x := commandstest.Skirmish(t)
	for who, why := range map[string]string{"gm": "not your turn", "cara": "nobody in this fight"} {
		x.Refuse(who+": [Wait]", why).Refuse(who+": [Attack]", why)
	}
	x.Do("cara: [Status]").Private().Do("alice: [Attack]").Refuse("bob: <Goblin 1>", "not your turn")
	x.Do("cara: /join character:Cleric").Pings("gm").Refuse("cara: [Admit]", "GM").Do("gm: [Admit]").Refuse("gm: [Decline]", "settled")
	commandstest.Duel(t).Refuse("bob: [Parry]", "not yours").Refuse("bob: [Take the hit]", "not yours").Do("gm: [Take the hit]").Want("asking nobody")
}

func TestTheAttackMenuPutsWhatIsInReachFirst(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A2,I1,B1`)
	x.Do("alice: [Attack]").Private().Says("Fighter: Attack · Longsword",
		"<Goblin 2: foes · 1 m away · unhurt> <Close in on Goblin 1: foes · 8 m away · unhurt · moves to F1> <Mage: an ally · 1 m away · unhurt>")
	x.Do(`gm: /gm remove target:"Goblin 1"`).Do("gm: /gm remove target:Mage").Refuse("alice: <Mage>", "has left")
	x.Do("alice: <Goblin 2>").Says("Fighter attacks Goblin 2").Refuse("alice: <Goblin 2>", "🚫")
}

func TestWaitAsksWhoIfSeveralAreUp(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Wolf", "gm: /wait as:party")
	x.Do("gm: [Wait]").Private().Says("Goblin 1, Goblin 2, Wolf").Do("gm: <Wolf>").Want("up Goblin 1, Goblin 2")
	x.Refuse("alice: <All of them>", "not your turn").Do("gm: <All of them>").Want("round 2", "up Fighter, Mage")
	x.Refuse("gm: <Goblin 1>", "moment has passed")
}

func TestAButtonOfAnEarlierTurnOrFightIsRefused(t *testing.T) {
	x := commandstest.Skirmish(t)
	var old []msg.Request
	for _, label := range []string{"Attack", "Wait", "Status"} {
		old = append(old, x.Request("alice: ["+label+"]"))
	}
	refused := func(requests []msg.Request, want string) {
		t.Helper()
		for _, req := range requests {
			x.Handle(req)
			x.Says("🚫", want)
		}
	}
	x.Do("gm: /combat round")
	refused(old[:2], "moment has passed")
	x.Do("gm: /combat end", "gm: [Heal]").Refuse("gm: [Keep]", "has ended").Refuse("alice: /join", "has ended")
	refused(old[:2], "has ended")
	x.Do("gm: /combat open").Refuse("gm: [Keep]", "a fight that is over")
	refused(old, "a fight that is over")
}

func TestUndoBringsAQuestionsButtonsBackAndMarksWhatIsVoid(t *testing.T) {
	x := commandstest.Duel(t).Do("alice: [Take the hit]")
	voided := x.Last.Post.ID
	if marks := x.Do("gm: /combat undo").Pings("alice").Last.Marks; len(marks) != 1 || marks[0].Post != voided {
		t.Errorf("want post %v marked, got %v", voided, marks)
	}
	x.Do("alice: [Dodge]").Want("asking nobody")
}

func TestStatusRepeatsTheButtonsForWhoeverIsAwaited(t *testing.T) {
	commandstest.Duel(t).Do("alice: /status").Says("[Parry").Do("gm: /status").Omits("[Parry")
}

func TestAStrangeButtonIsRefused(t *testing.T) {
	x := commandstest.Skirmish(t)
	for _, id := range []string{"", "do", "dance 1 2 -", "do x y z"} {
		req := x.Request("alice: [Wait]")
		req.Name = id
		x.Handle(req)
		x.Says("not one of this bot's")
	}
}
