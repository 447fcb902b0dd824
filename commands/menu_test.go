package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/store"
)

// onMap is skirmish with the Fighter beside Goblin 2, and Goblin 1 and the Mage far off.
func onMap(t *testing.T) *table {
	return skirmish(t).do("gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A9,I1,B1`)
}

func duelistUp(t *testing.T) *table {
	return opened(t, "xel").do("alice: /join character:Duelist", "gm: /gm add character:Orc", `gm: /gm dice faces:"10 1"`, "gm: /combat start")
}

// declaring is a fight at the pace together, in which alice and bob play the game's first two heroes.
func declaring(t *testing.T, game int) *table {
	sys := systems[game]
	return opened(t, sys.ID).do("gm: /combat rule name:pace value:together", "alice: [Join]", "alice: <"+sys.Heroes[0].Name+">",
		"bob: [Join]", "bob: <"+sys.Heroes[1].Name+">", fmt.Sprintf("gm: /gm add character:%q count:2", sys.Foes[0].Name), "gm: [Start]")
}

func TestAFightIsJoinedAndStartedByButtons(t *testing.T) {
	x := opened(t, "tar").says("[Join] [Start]").do("alice: /sheet create name:Zara template:Mage", "alice: [Join]").private()
	if text := x.text(); strings.Index(text, "<Zara") > strings.Index(text, "<Fighter") || strings.Contains(text, "Goblin") {
		t.Errorf("want her own sheet, then the heroes alone:\n%s", text)
	}
	x.do("alice: <Zara>").says("Zara joins", "[Join] [Start]").do("alice: [Join]").omits("<Zara").do("bob: [Join]").omits("Zara")
	x.refuse("gm: [Start]", "two sides").do("gm: /gm add character:Goblin").says("[Join] [Start]")
	x.refuse("alice: [Start]", "GM").do("gm: [Start]").omits("[Join]").want("round 1")
}

func TestAnyOfAThousandSheetsCanJoin(t *testing.T) {
	x := opened(t, "tar")
	x.file = []byte("name\n")
	for i := range 1000 {
		x.file = fmt.Appendf(x.file, "Hero %03d\n", i)
	}
	x.do("alice: /sheet import file:1", "alice: [Join]").says("<Fighter").do("alice: <Hero 960 … Hero 999>").says("<Hero 960")
	x.do("alice: <Hero 984 … Hero 999>", "alice: <Hero 999>").says("Hero 999 joins")
}

func TestASpellIsChosenAndThenItsTarget(t *testing.T) {
	x := skirmish(t).do("gm: /gm set target:Mage stats:sp=5/40", "bob: [Cast]").says("<Spark").omits("Firestorm", "Goblin")
	x.do("bob: <Spark>").private().do("bob: <Goblin 2>").says("Mage casts Spark", "Goblin 2")
}

func TestAPowerOffersSeveralTargetsOrItsBestAims(t *testing.T) {
	skirmish(t).do("bob: [Cast]", "bob: <Firestorm>").says("<2 targets: Goblin 1, Goblin 2>").do("bob: <2 targets>").says("Goblin 1, Goblin 2")

	x := opened(t, "tar").do("bob: /sheet create name:Pyra template:Mage", `bob: /sheet add character:Pyra kind:spell name:Blast stats:"damage=1d4 range=9 burst=1"`,
		"bob: /join", "gm: /map create width:9 height:9", "gm: /map place target:Pyra at:A1", "gm: /gm add character:Goblin count:3 at:E1,E2,A8",
		"gm: /gm add character:Ogre secret:true at:F1", "gm: /combat start ambush:party", "bob: [Cast]", "bob: <Blast>").omits("Ogre")
	best := x.menus[1].Options[0]
	if !strings.HasSuffix(best.Label, ": Goblin 1, Goblin 2") || best.Description != "enemies 2, friends 0" {
		t.Fatalf("want the pair first, got:\n%s", x.text())
	}
	x.do("bob: <"+best.Label+">").says("Blast", "Goblin 1", "Goblin 2").omits("Goblin 3 −")
}

func TestAnAttackOutOfReachClosesIn(t *testing.T) {
	x := onMap(t).do(`gm: /gm remove target:"Goblin 2"`, "alice: [Attack]").says("you can close in").omits("Mage")
	x.do("alice: <Close in on Goblin 1>").says("Fighter moves to")
}

func TestAButtonWithNothingToOfferSaysWhyAndShowsTheRest(t *testing.T) {
	x := duelistUp(t).do("gm: /gm effect target:Duelist name:prone")
	x.do("alice: [Attack]").private().says("is prone").do("alice: <Stand up>").says("stands")
}

func TestAMoveGoesTowardOrAwayOrToASquare(t *testing.T) {
	x := onMap(t).do("bob: [Move]").says("<Toward Goblin 1", "Column B").omits("Toward Mage")
	if files := x.last.Reply.Files; len(files) != 1 || files[0].Name != "map.png" {
		t.Errorf("want the map, got %d files", len(files))
	}
	x.do("bob: <Column C>", "bob: <C7>").says("Mage moves to C7").do("alice: [Move]", "alice: <Away from Goblin 2>")
	if f := x.fight(); f.Gap(x.who("Fighter"), x.who("Goblin 2")).Adjacent {
		t.Errorf("the Fighter is still at %s", x.who("Fighter").At)
	}
}

func TestRefinementsAreSwitchedOnAndOff(t *testing.T) {
	x := duelistUp(t).do("alice: [Attack]", "alice: <mode: full>", "alice: <hit: head>", "alice: <hit: leg>").says("hit: leg, mode: full")
	x.do("alice: <✓ mode: full>").says("Attack · Rapier · hit: leg\n").do("alice: <Orc>").says("leg")
}

func TestNarrationComesFromAFormAndIsHandedBack(t *testing.T) {
	long := strings.Repeat("é", 4000)
	x := skirmish(t).do("alice: [Narrate]", "alice: <Attack…>", "alice: <Goblin 1>").want("up Fighter, Mage")
	x.do("alice: {"+long+"}").says("Fighter attacks Goblin 1", long[:2000])
	late := x.do("bob: [More]", "bob: <Act: something else…>").request("bob: {He tips the cauldron.}")
	x.do("gm: /combat next").handle(late)
	x.says("🚫", "He tips the cauldron.")
}

func TestSameAgainOutlivesARestart(t *testing.T) {
	x := skirmish(t).omits("Same again").do("gm: /gm set target:Goblin* stats:hp=900", `bob: /cast spell:spa target:"Goblin 2" say:Sparks!`, "gm: /combat round")
	x.restart()
	x.says("[Same again]").do("bob: [Same again]").says("Mage casts Spark", "Goblin 2").omits("Sparks!")
	x.do("alice: [Same again]").private().says("no action that can be repeated", "<Attack…")
	x.do(`gm: /gm remove target:"Goblin 2"`, "gm: /combat round", "bob: [Same again]").private().says("<Spark")
}

func TestAMemberWhoPlaysSeveralChoosesOneOrAll(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Wolf", "gm: /wait as:party", "gm: [Attack]").says("Goblin 1: Attack")
	x.do("gm: <As Wolf>", "gm: <Fighter>").says("Wolf attacks Fighter")
	x.do("gm: [Attack]", "gm: <All of them>", "gm: <Fighter>").says("Goblin 1 attacks Fighter", "Goblin 2 attacks Fighter")
}

func TestTheGMsButtonsPlayTheFoesAndTheRound(t *testing.T) {
	x := skirmish(t).omits("Play the").do("gm: /wait as:party").refuse("alice: [Play the foes]", "GM").do("gm: [Play the foes]").want("round 2")
	x.refuse("gm: [Play the foes]", "moment has passed")
	declaring(t, 0).refuse("alice: [Play the round]", "GM").do("gm: [Play the round]").want("round 2")
}

func TestADeclarationIsPrivateAndOffersItsNextStep(t *testing.T) {
	x := declaring(t, 1).do("alice: [More]", "alice: <Stance…>", "alice: <Stance defensive>").private().says("not all yet", "[Attack]").omits("Play the")
	x.do("alice: [More]").omits("Stance").do("alice: [Attack]", "alice: <Goblin 1>").private().says("Declared").omits("[Attack]")
}

func TestADeclaredActHoldsTheRoundOnlyForARuling(t *testing.T) {
	act := func(ruling string) *table {
		x := declaring(t, 0).do("gm: [Play the foes]", "bob: [Wait]", "alice: [More]", "alice: <Act: something else…>")
		req := x.request("alice: {She swings from the rope.}")
		req.Options["ruling"] = ruling
		x.handle(req)
		return x
	}
	act(" ").want("round 2").says("Fighter waits", "She swings from the rope.")
	act("Does it hold?").want("round 1").pings("gm").do("gm: [Play the round]").says("She swings from the rope.", "Does it hold?")
}

func TestAPrivateMenuReplacesItselfButARefusalDoesNot(t *testing.T) {
	x := skirmish(t)
	if !x.do("alice: [Attack]").last.Reply.Replaces || x.refuse("gm: [Attack]", "🚫").last.Reply.Replaces || x.do("alice: [Status]").last.Reply.Replaces {
		t.Error("want only the menu to replace what was pressed")
	}
}

func TestPublicButtonsGiveNoSecretAway(t *testing.T) {
	x := opened(t, "tar").do("alice: /join character:Fighter", "gm: /gm add character:Goblin", "gm: /combat start ambush:foes")
	plain := asJSON(x.last.Post.Components)
	if got := asJSON(x.do("gm: /gm add character:Witch").last.Post.Components); got != plain {
		t.Errorf("the buttons tell that a foe has spells: %s", got)
	}
	x.do("gm: /gm add character:Ogre secret:true", "gm: /wait as:Goblin").says("Up: Witch", "[Play the foes]").omits("Ogre")
	x.refuse("alice: [Attack]", "not your turn").do("gm: [Attack]", "gm: <As Ogre>", "gm: <Fighter>").says("Ogre appears")
}

func TestARequestToJoinKeepsTheButtonsOfWhoeverIsAwaited(t *testing.T) {
	x := duel(t).do("bob: [Join]", "bob: <Archer>").pings("gm").says("[Admit] [Decline]", "[Take the hit]")
	knock := x.last.Post
	x.do("alice: [Take the hit]").sendLate(knock).says("delayed", "[Admit]", "[Attack]").omits("[Take the hit]")
}

func TestADelayedRollButtonComesWithThoseOfWhoeverIsAwaitedNow(t *testing.T) {
	x := skirmish(t).do("gm: /check what:dex as:Mage ask:true")
	asked := x.last.Post
	x.do("gm: /wait as:party").sendLate(asked).says("delayed", "[Roll]", "[Play the foes]")
}

func (x *table) sendLate(post *commands.Post) *table {
	late, err := x.referee.Redraw(x.t.Context(), store.Unsent{Place: x.place, Fight: post.Fight, Number: post.Number, Post: post.ID})
	must(x.t, err)
	x.received(commands.Response{Post: late})
	return x
}

// TestNoIDHoldsAUsersWords names all that can be named in Cyrillic, which checkID then finds in no component or form.
func TestNoIDHoldsAUsersWords(t *testing.T) {
	const name = "Двуручный меч из чёрной стали"
	for _, sys := range systems {
		x := opened(t, sys.ID)
		x.form(fmt.Sprintf("alice: /sheet create name:%q", name))(nil).says(name).omits("🚫")
		x.form(fmt.Sprintf("alice: /sheet set character:%q", name))(nil).says(name).omits("🚫")
		for i, spec := range sys.Entries {
			x.handle(x.request(fmt.Sprintf(`alice: /sheet add character:%q kind:%s name:"%s %d" stats:damage=1d8`, name, spec.Kind, name, i)))
		}
		x.do("alice: [Join]", "alice: <"+name+">", fmt.Sprintf("gm: /gm add character:%q name:Чудовище side:Нечисть", sys.Foes[0].Name), "gm: [Start]")
		if sys.ID == "xel" {
			x.do("gm: /gm effect target:party,Нечисть name:disarmed").says("[Pick up weapon]")
		}
		newThumbs(x, 1).play(30)
	}
}

func TestTheFirstReleasesButtonsAndFormsStillWork(t *testing.T) {
	x := skirmish(t).do("gm: /gm set target:Goblin* stats:hp=900")
	press := func(who, kind, detail, picked string) *table {
		req, f := x.request(who+": /status"), x.fight()
		req.Kind, req.Name, req.Options[commands.Picked] = commands.Press, fmt.Sprint(kind, " ", f.ID, " ", f.Moment(), " ", detail), picked
		x.handle(req)
		return x.omits("🚫")
	}
	press("alice", "aim", "-", "").says("<Goblin 1")
	press("alice", "target", fmt.Sprint(x.who("Fighter").ID), fmt.Sprint(x.who("Goblin 1").ID)).says("Fighter attacks Goblin 1")
	press("bob", "do", "wait", "").says("Mage waits")
	press("gm", "who", "wait", "all").want("round 2")

	req := x.request("alice: /status")
	req.Kind, req.Name, req.Options = commands.Submit, "new tar Old Hand", commands.Options{"stats": "str=4"}
	x.handle(req)
	x.says("Old Hand", "str 4")
}
