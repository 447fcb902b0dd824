package commands_test

import (
	"strings"
	"testing"

	"riposte/rules"
)

func TestACheckBetweenFightsReadsTheSheet(t *testing.T) {
	x := climbers(t).do(`alice: /check what:climb against:15 say:"*Up* she goes"`).inPublic().says("Ilsa", "Climbing", "+ 700", "success", "> *Up*").omits("#")
	x.do("alice: /check what:stren against:1000").says("+ 400", "failure").do("alice: /check what:AGILITY").says("+ 10 agi").omits("success", "failure")
	x.do("gm: /check what:strength as:party").inPublic().says("+ 400", "+ 900").do("gm: /check what:climb as:bram,ilsa").says("Bram: Climbing", "+ 700")
	x.refuse("alice: /check what:str", "fits several").refuse("alice: /check what:hp", "Climbing").refuse("alice: /check what:climb against:hard", "against")
	x.suggests("alice: /check what:", "Climbing").do("alice: /check what:climb secret:true").private().says("+ 700")
}

func TestAPlayerRollsOnlyForTheirOwn(t *testing.T) {
	x := climbers(t)
	for _, next := range []string{"gm: /combat open", "gm: /status"} {
		x.refuse("alice: /check what:strength as:Bram", "not yours").refuse("alice: /check what:strength as:party", "not yours")
		x.refuse("alice: /check what:strength ask:true", "Only a GM").refuse("cara: /check what:strength", "no character")
		x.do("gm: /check what:strength as:Bram").says("+ 900").do(next)
	}
}

func TestEachGameRollsItsOwnTest(t *testing.T) {
	for _, c := range []struct {
		game                      rules.SystemID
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
		x := opened(t, c.game).do(`alice: /sheet create name:Ilsa stats:"`+c.stats+`"`, "alice: /sheet add character:Ilsa kind:skill name:Lore stats:bonus=2",
			"alice: /join", `gm: /gm dice faces:"`+c.faces+`"`, "alice: /check "+c.check).says(c.want)
		if left := x.fight().Table.Dice; len(left) > 0 {
			t.Errorf("%s %s left the dice %v", c.game, c.check, left)
		}
	}
}

func TestACheckInAFightReadsTheCombatantAndSpendsNothing(t *testing.T) {
	x := skirmish(t).do("gm: /gm effect target:Fighter name:Might stats:str=500")
	before := asJSON(x.fight().State)
	if x.do("alice: /check what:str").says("+ 508").pings(); asJSON(x.fight().State) != before {
		t.Error("the check changed the fight")
	}
	x.do("bob: /combat log").says("+ 508")
}

func TestACheckKeepsSecrets(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch secret:true", "gm: /check what:int as:Witch").private().says("Witch")
	if x.do("gm: /check what:dex as:foes").says("Witch"); strings.Contains(visible(&x.last.Post.Message), "Witch") {
		t.Errorf("the table reads:\n%s", visible(&x.last.Post.Message))
	}
	x.refuse("gm: /check what:dex as:Witch ask:true", "secret")
	if r := x.do("gm: /check what:dex as:Witch,Mage ask:true").pings("bob").last; r.Reply == nil || strings.Contains(visible(&r.Post.Message), "Witch") {
		t.Errorf("the table can read the name, or open the command:\n%s", x.text())
	}
	x.do("alice: /check what:speed secret:true").private().says("speed").do("bob: /combat log").omits("speed", "Witch").do("gm: /combat log").says("speed")

	x = opened(t, "xceptional").do(`gm: /sheet create name:Brute stats:class=brawler`, "gm: /gm add character:Brute", "gm: /check what:rage as:Brute")
	x.says("a concealed number").omits("target").refuse("gm: /check what:focus as:Brute", "unskilled")
}

func TestARollButtonWorksOnceForEachWhoWasAsked(t *testing.T) {
	x := climbers(t).do("gm: /check what:climb against:15 ask:true").inPublic().says("Ilsa, Bram", "against 15")
	if m := x.last.Reply; len(m.Pings) != 2 || strings.Contains(x.buttons[len(x.buttons)-1].CustomID, "limb") {
		t.Errorf("want two pings and a button of ids, got %+v", m)
	}
	x.restart()
	x.refuse("cara: [Roll]", "not asked").refuse("gm: [Roll]", "not asked").do("alice: [Roll]").says("Ilsa", "+ 700", "success").refuse("alice: [Roll]", "already")
	x.do("gm: /combat open", "bob: [Roll]").says("Bram: Climbing").refuse("bob: [Roll]", "already").do("bob: /combat log").says("Bram: Climbing")
	x.refuse("gm: /check what:climb ask:true secret:true", "in the open")
}

func TestARollMessageHasTheTurnsButtonsToo(t *testing.T) {
	x := skirmish(t).do("gm: /check what:dex as:Mage ask:true").pings("bob").says("Roll", "Attack")
	if got, want := asJSON(x.redrawn().Components), asJSON(x.last.Post.Components); got != want {
		t.Errorf("a delayed post has %s, not %s", got, want)
	}
	x.refuse("alice: [Roll]", "not asked").do("bob: [Roll]").says("Mage", "Attack").pings().do("bob: [Wait]").want("up Fighter")
}
