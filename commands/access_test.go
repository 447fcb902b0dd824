package commands_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestOnlyTheGMUsesTheGMsCommands(t *testing.T) {
	x := commandstest.Skirmish(t)
	open := []string{"combat open", "combat log", "map show"}
	for _, cmd := range commandstest.Runnable() {
		if parent, _, _ := strings.Cut(cmd.Name, " "); parent == "setup" {
			x.Refuse("gm: /"+cmd.Name, "for admins")
		} else if slices.Contains([]string{"combat", "gm", "map"}, parent) && !slices.Contains(open, cmd.Name) {
			x.Refuse("alice: /"+cmd.Name, "this fight's GM")
		}
	}
	x.Refuse("admin: /gm remove target:Mage", "/combat handover")
}

func TestAPlayerActsForTheirOwnAndTheGMForAny(t *testing.T) {
	x := commandstest.Skirmish(t).Refuse("alice: /wait as:Mage", "not yours").Refuse("cara: /wait", "/join")
	x.Do("gm: /wait as:Mage").Want("up Fighter")
	x.Do("gm: /gm control target:Fighter user:cara").Refuse("alice: /wait as:Fighter", "not yours").Do("cara: /wait")
}

func TestAGMRoleLimitsWhoOpensAndTakesOver(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server", "admin: /setup gm role:77")
	x.Roles = map[string][]string{"gm": {"77"}, "deputy": {"5", "77"}, "alice": {"5"}}
	x.Refuse("alice: /combat open", "GM role").Do("gm: /combat open").Refuse("alice: /combat handover user:alice", "GM role")
	x.Do("deputy: /combat handover user:deputy").Says("taken over").Pings("gm", "deputy")
	x.Do("deputy: /combat handover user:alice", "admin: /combat handover user:admin")
	x.In(3, 0).Do("admin: /combat open")
	x.In(4, 0).Do("admin: /setup gm", "alice: /combat open").Refuse("deputy: /combat handover user:deputy", "an admin")
}

func TestEveryoneAsTheGMRoleLetsAnyoneOpen(t *testing.T) {
	x := commandstest.NewTable(t)
	x.Do("admin: /setup system system:tar", "admin: /setup gm role:"+x.Place.Guild.String()).Says("anyone").Do("alice: /combat open")
}

func TestSecretsGoWithAHandover(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch secret:true").Private()
	x.Do("admin: /status").Omits("Witch").Do("gm: /status").Says("Witch")
	x.Do("gm: /combat handover user:cara", "gm: /status").Omits("Witch").Do("cara: /status").Says("Witch")
	x.Refuse("gm: /combat export", "GM").Suggests("gm: /attack target:wi")
}

func TestStatsThatTheGMTypesAreAnsweredPrivately(t *testing.T) {
	x := commandstest.Skirmish(t)
	for _, line := range []string{"gm: /gm add character:Ogre stats:hp=777", "gm: /gm set target:Ogre stats:hp=777", "gm: /gm effect target:Ogre name:Big stats:str=1"} {
		if r := x.Do(line).Last; r.Reply == nil || r.Reply.Public || r.Post == nil || strings.Contains(commandstest.Visible(&r.Post.Message), "777") {
			t.Errorf("%s: want a private reply, and a post without the figure, got:\n%s", line, x.Text())
		}
	}
}

func TestTheGMsMapIsPrivateWhileItHasSecrets(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /map create width:5 height:5", "gm: /gm add character:Witch secret:true at:C3")
	x.Do("gm: /map show").Private().Says("Witch")
	x.Do("alice: /map show").Omits("Witch")
	if !x.Last.Reply.Public {
		t.Error("a player's map is not shown to the table")
	}
}

func TestUndoingBackToASecretStepIsAnsweredPrivately(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch secret:true", "alice: /wait").Suggests("gm: /combat undo to:witch", "#5.1 The GM adds Witch to foes")
	if r := x.Do(`gm: /combat undo to:"#5.1 The GM adds Witch to foes"`).Last; r.Reply == nil || r.Reply.Public || strings.Contains(commandstest.Visible(&r.Post.Message), "Witch") {
		t.Errorf("the table can read the option or the name:\n%s", x.Text())
	}
}
