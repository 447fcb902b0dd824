package commands_test

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheGMUsesTheGMsCommands(t *testing.T) {
	x := skirmish(t)
	open := []string{"combat open", "combat log", "map show"}
	for _, cmd := range runnable() {
		if parent, _, _ := strings.Cut(cmd.Name, " "); parent == "setup" {
			x.refuse("gm: /"+cmd.Name, "for admins")
		} else if slices.Contains([]string{"combat", "gm", "map"}, parent) && !slices.Contains(open, cmd.Name) {
			x.refuse("alice: /"+cmd.Name, "this fight's GM")
		}
	}
	x.refuse("admin: /gm remove target:Mage", "/combat handover")
}

func TestAPlayerActsForTheirOwnAndTheGMForAny(t *testing.T) {
	x := skirmish(t).refuse("alice: /wait as:Mage", "not yours").refuse("cara: /wait", "/join")
	x.do("gm: /wait as:Mage").want("up Fighter")
	x.do("gm: /gm control target:Fighter user:cara").refuse("alice: /wait as:Fighter", "not yours").do("cara: /wait")
}

func TestAGMRoleLimitsWhoOpensAndTakesOver(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server", "admin: /setup gm role:77")
	x.roles = map[string][]string{"gm": {"77"}, "deputy": {"5", "77"}, "alice": {"5"}}
	x.refuse("alice: /combat open", "GM role").do("gm: /combat open").refuse("alice: /combat handover user:alice", "GM role")
	x.do("deputy: /combat handover user:deputy").says("taken over").pings("gm", "deputy")
	x.do("deputy: /combat handover user:alice", "admin: /combat handover user:admin")
	x.in(3, 0).do("admin: /combat open")
	x.in(4, 0).do("admin: /setup gm", "alice: /combat open").refuse("deputy: /combat handover user:deputy", "an admin")
}

func TestEveryoneAsTheGMRoleLetsAnyoneOpen(t *testing.T) {
	x := newTable(t)
	x.do("admin: /setup system system:tar", "admin: /setup gm role:"+x.place.Guild.String()).says("anyone").do("alice: /combat open")
}

func TestSecretsGoWithAHandover(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch secret:true").private()
	x.do("admin: /status").omits("Witch").do("gm: /status").says("Witch")
	x.do("gm: /combat handover user:cara", "gm: /status").omits("Witch").do("cara: /status").says("Witch")
	x.refuse("gm: /combat export", "GM").suggests("gm: /attack target:wi")
}

func TestStatsThatTheGMTypesAreAnsweredPrivately(t *testing.T) {
	x := skirmish(t)
	for _, line := range []string{"gm: /gm add character:Ogre stats:hp=777", "gm: /gm set target:Ogre stats:hp=777", "gm: /gm effect target:Ogre name:Big stats:str=1"} {
		if r := x.do(line).last; r.Reply == nil || r.Reply.Public || r.Post == nil || strings.Contains(visible(&r.Post.Message), "777") {
			t.Errorf("%s: want a private reply, and a post without the figure, got:\n%s", line, x.text())
		}
	}
}

func TestTheGMsMapIsPrivateWhileItHasSecrets(t *testing.T) {
	x := skirmish(t).do("gm: /map create width:5 height:5", "gm: /gm add character:Witch secret:true at:C3")
	x.do("gm: /map show").private().says("Witch")
	if x.do("alice: /map show").omits("Witch"); !x.last.Reply.Public {
		t.Error("a player's map is not shown to the table")
	}
}

func TestUndoingBackToASecretStepIsAnsweredPrivately(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch secret:true", "alice: /wait").suggests("gm: /combat undo to:witch", "#5.1 The GM adds Witch to foes")
	if r := x.do(`gm: /combat undo to:"#5.1 The GM adds Witch to foes"`).last; r.Reply == nil || r.Reply.Public || strings.Contains(visible(&r.Post.Message), "Witch") {
		t.Errorf("the table can read the option or the name:\n%s", x.text())
	}
}
