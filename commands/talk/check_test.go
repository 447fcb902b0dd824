package talk_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/state"
)

func TestACheckBetweenFightsReadsTheSheet(t *testing.T) {
	x := commandstest.Climbers(t).Do(`alice: /check what:climb against:15 say:"*Up* she goes"`).InPublic().Says("Ilsa", "Climbing", "+ 700", "success", "> *Up*").Omits("#")
	x.Do("alice: /check what:stren against:1000").Says("+ 400", "failure").Do("alice: /check what:AGILITY").Says("+ 10 agi").Omits("success", "failure")
	x.Do("gm: /check what:strength as:party").InPublic().Says("+ 400", "+ 900").Do("gm: /check what:climb as:bram,ilsa").Says("Bram: Climbing", "+ 700")
	x.Refuse("alice: /check what:str", "fits several").Refuse("alice: /check what:hp", "Climbing").Refuse("alice: /check what:climb against:hard", "against")
	x.Suggests("alice: /check what:", "Climbing").Do("alice: /check what:climb secret:true").Private().Says("+ 700")
}

func TestAPlayerRollsOnlyForTheirOwn(t *testing.T) {
	x := commandstest.Climbers(t)
	for _, next := range []string{"gm: /combat open", "gm: /status"} {
		x.Refuse("alice: /check what:strength as:Bram", "not yours").Refuse("alice: /check what:strength as:party", "not yours")
		x.Refuse("alice: /check what:strength ask:true", "Only a GM").Refuse("cara: /check what:strength", "no character")
		x.Do("gm: /check what:strength as:Bram").Says("+ 900").Do(next)
	}
}

func TestEachGameRollsItsOwnTest(t *testing.T) {
	for _, c := range []struct {
		game                      state.SystemID
		stats, faces, check, want string
	}{
		{"tar", "str=4", "11", "what:strength against:15", "15 vs 15 → failure"},
		{"xel", "reflex=4", "11", "what:ref against:15", "15 vs 15 → success"},
		{"alchemy", "level=10 con=1", "10 3 4", "what:con against:15", "18 vs 15 → success"},
		{"alchemy", "level=1", "7", "what:lore", "Lore 9"},
		{"5e", "str=16", "12", "what:strength against:15", "15 → success"},
		{"5e", "wis=8", "12", "what:perc", "Perception 11"},
		{"xceptional", "class=brawler", "2 2", "what:rage", "4 vs target 3 → failure"},
		{"xceptional", "class=brawler", "2 3", "what:lore", "6 vs target 6 → success"},
		{"xceptional", "class=brawler", "1 2", "what:shoot", "2 vs target 2 → success"},
		{"xceptional", "class=brawler", "5 5", "what:grace against:30", "25 always fails"},
	} {
		x := commandstest.Opened(t, c.game).Do(`alice: /sheet create name:Ilsa stats:"`+c.stats+`"`, "alice: /sheet add character:Ilsa kind:skill name:Lore stats:bonus=2",
			"alice: /join", `gm: /gm dice faces:"`+c.faces+`"`, "alice: /check "+c.check).Says(c.want)
		if left := x.Fight().Table.Dice; len(left) > 0 {
			t.Errorf("%s %s left the dice %v", c.game, c.check, left)
		}
	}
}

func TestACheckInAFightReadsTheCombatantAndSpendsNothing(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm effect target:Fighter name:Might stats:str=500")
	before := commandstest.AsJSON(x.Fight().State)
	x.Do("alice: /check what:str").Says("+ 508").Pings()
	if commandstest.AsJSON(x.Fight().State) != before {
		t.Error("the check changed the fight")
	}
	x.Do("bob: /combat log").Says("+ 508")
}

func TestACheckKeepsSecrets(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch secret:true", "gm: /check what:int as:Witch").Private().Says("Witch")
	x.Do("gm: /check what:dex as:foes").Says("Witch")
	if strings.Contains(commandstest.Visible(&x.Last.Post.Message), "Witch") {
		t.Errorf("the table reads:\n%s", commandstest.Visible(&x.Last.Post.Message))
	}
	x.Refuse("gm: /check what:dex as:Witch ask:true", "secret")
	if r := x.Do("gm: /check what:dex as:Witch,Mage ask:true").Pings("bob").Last; r.Reply == nil || strings.Contains(commandstest.Visible(&r.Post.Message), "Witch") {
		t.Errorf("the table can read the name, or open the command:\n%s", x.Text())
	}
	x.Do("alice: /check what:speed secret:true").Private().Says("speed").Do("bob: /combat log").Omits("speed", "Witch").Do("gm: /combat log").Says("speed")

	x = commandstest.Opened(t, "xceptional").Do(`gm: /sheet create name:Brute stats:class=brawler`, "gm: /gm add character:Brute", "gm: /check what:rage as:Brute")
	x.Says("a concealed number").Omits("target").Refuse("gm: /check what:focus as:Brute", "unskilled")
}

func TestARollButtonWorksOnceForEachWhoWasAsked(t *testing.T) {
	x := commandstest.Climbers(t).Do("gm: /check what:climb against:15 ask:true").InPublic().Says("Ilsa, Bram", "against 15")
	if m := x.Last.Reply; len(m.Pings) != 2 || strings.Contains(x.Buttons[len(x.Buttons)-1].CustomID, "limb") {
		t.Errorf("want two pings and a button of ids, got %+v", m)
	}
	x.Restart()
	x.Refuse("cara: [Roll]", "not asked").Refuse("gm: [Roll]", "not asked").Do("alice: [Roll]").Says("Ilsa", "+ 700", "success").Refuse("alice: [Roll]", "already")
	x.Do("gm: /combat open", "bob: [Roll]").Says("Bram: Climbing").Refuse("bob: [Roll]", "already").Do("bob: /combat log").Says("Bram: Climbing")
	x.Refuse("gm: /check what:climb ask:true secret:true", "in the open")
}

func TestARollMessageHasTheTurnsButtonsToo(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /check what:dex as:Mage ask:true").Pings("bob").Says("Roll", "Attack")
	if got, want := commandstest.AsJSON(x.Redrawn().Components), commandstest.AsJSON(x.Last.Post.Components); got != want {
		t.Errorf("a delayed post has %s, not %s", got, want)
	}
	x.Refuse("alice: [Roll]", "not asked").Do("bob: [Roll]").Says("Mage", "Attack").Pings().Do("bob: [Wait]").Want("up Fighter")
}
