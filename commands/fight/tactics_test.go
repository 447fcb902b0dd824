package fight_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

func cleric(t *testing.T) *commandstest.Table {
	return commandstest.Opened(t, "tar").Do("alice: /join character:Cleric", "gm: /gm add character:Goblin count:2")
}

func TestTacticsAreSetAndShownPrivately(t *testing.T) {
	x := cleric(t).Do("alice: /tactics").Private().Says("none set")
	x.Do(`alice: /tactics rules:"if me below 30%: cast mend; attack weakest"`).Private().Says("if me below 30%: cast Mend", "attack weakest")
	x.Refuse(`alice: /tactics rules:"wait; cast Mned"`, "Did you mean Mend?").Says("wait; cast Mned")
	x.Do("alice: /tactics").Private().Says("cast Mend").Omits("Goblin")
	x.Refuse("alice: /tactics as:foes", "not yours")
	x.Do("gm: /tactics").Private().Says("Goblin 1, Goblin 2", "attack weakest")
}

func TestTacticsByThumb(t *testing.T) {
	x := cleric(t).Do("alice: /tactics")
	buttons := x.Last.Reply.Components[0].(discordgo.ActionsRow).Components
	press := func(member string, kind msg.Kind, button int, options msg.Options) *commandstest.Table {
		req := x.Request(member + ": /tactics")
		req.Kind, req.Name, req.Options = kind, buttons[button].(discordgo.Button).CustomID, options
		x.Handle(req)
		return x
	}
	if form := press("alice", msg.Press, 0, nil).Last.Form; form == nil || form.ID != buttons[0].(discordgo.Button).CustomID {
		t.Fatalf("the button opens %+v", form)
	}
	press("alice", msg.Submit, 0, msg.Options{"rules": "1. round 1: hide\n2. wait"}).Private().Says("if round 1: hide")
	press("bob", msg.Press, 1, nil).Says("not yours")
	press("alice", msg.Press, 1, nil).Says("on auto")
	x.Restart()
	x.Do("gm: /combat start ambush:party").Says("Cleric hides")
}

func TestASheetCarriesTactics(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Ann template:Cleric")
	x.Form("alice: /sheet set character:Ann")(msg.Options{"tactics": "cast smiet"}).Says("🚫", "Smite", "cast smiet")
	x.Form("alice: /sheet set character:Ann")(msg.Options{"tactics": "round 1: hide\ncast smite"}).Says("if round 1: hide")
	x.Do("alice: /sheet create name:Bea template:Ann", "alice: /sheet show character:Bea").Says("cast Smite")
	x.Do("alice: /sheet drop character:Bea name:Smite").Says("is dropped: cast Smite", "if round 1: hide")
	x.Do("alice: /sheet set character:Ann tactics:none").Omits("hide")
	x.Do("gm: /combat open", "alice: /join character:Bea", "alice: /orders away:true", "gm: /gm add character:Goblin")
	x.Do("gm: /combat start ambush:party").Says("Bea hides")
}

func TestTacticsAndSelectorsAreSuggested(t *testing.T) {
	x := cleric(t)
	x.Suggests("alice: /attack target:weak", "weakest")
	x.Suggests(`alice: /tactics rules:"wait; cast Sm"`, "wait; cast Sm", "wait; cast Smite on weakest")
}
