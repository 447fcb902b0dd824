package commands_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
)

func cleric(t *testing.T) *table {
	return opened(t, "tar").do("alice: /join character:Cleric", "gm: /gm add character:Goblin count:2")
}

func TestTacticsAreSetAndShownPrivately(t *testing.T) {
	x := cleric(t).do("alice: /tactics").private().says("none set")
	x.do(`alice: /tactics rules:"if me below 30%: cast mend; attack weakest"`).private().says("if me below 30%: cast Mend", "attack weakest")
	x.refuse(`alice: /tactics rules:"wait; cast Mned"`, "Did you mean Mend?").says("wait; cast Mned")
	x.do("alice: /tactics").private().says("cast Mend").omits("Goblin")
	x.refuse("alice: /tactics as:foes", "not yours")
	x.do("gm: /tactics").private().says("Goblin 1, Goblin 2", "attack weakest")
}

func TestTacticsByThumb(t *testing.T) {
	x := cleric(t).do("alice: /tactics")
	buttons := x.last.Reply.Components[0].(discordgo.ActionsRow).Components
	press := func(member string, kind commands.Kind, button int, options commands.Options) *table {
		req := x.request(member + ": /tactics")
		req.Kind, req.Name, req.Options = kind, buttons[button].(discordgo.Button).CustomID, options
		x.handle(req)
		return x
	}
	if form := press("alice", commands.Press, 0, nil).last.Form; form == nil || form.ID != buttons[0].(discordgo.Button).CustomID {
		t.Fatalf("the button opens %+v", form)
	}
	press("alice", commands.Submit, 0, commands.Options{"rules": "1. round 1: hide\n2. wait"}).private().says("if round 1: hide")
	press("bob", commands.Press, 1, nil).says("not yours")
	press("alice", commands.Press, 1, nil).says("on auto")
	x.restart()
	x.do("gm: /combat start ambush:party").says("Cleric hides")
}

func TestASheetCarriesTactics(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Ann template:Cleric")
	x.form("alice: /sheet set character:Ann")(commands.Options{"tactics": "cast smiet"}).says("🚫", "Smite", "cast smiet")
	x.form("alice: /sheet set character:Ann")(commands.Options{"tactics": "round 1: hide\ncast smite"}).says("if round 1: hide")
	x.do("alice: /sheet create name:Bea template:Ann", "alice: /sheet show character:Bea").says("cast Smite")
	x.do("alice: /sheet drop character:Bea name:Smite").says("is dropped: cast Smite", "if round 1: hide")
	x.do("alice: /sheet set character:Ann tactics:none").omits("hide")
	x.do("gm: /combat open", "alice: /join character:Bea", "alice: /orders away:true", "gm: /gm add character:Goblin")
	x.do("gm: /combat start ambush:party").says("Bea hides")
}

func TestTacticsAndSelectorsAreSuggested(t *testing.T) {
	x := cleric(t)
	x.suggests("alice: /attack target:weak", "weakest")
	x.suggests(`alice: /tactics rules:"wait; cast Sm"`, "wait; cast Sm", "wait; cast Smite on weakest")
}
