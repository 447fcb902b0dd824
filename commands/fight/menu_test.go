package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

// onMap is skirmish with the Fighter beside Goblin 2, and Goblin 1 and the Mage far off.
func onMap(t *testing.T) *commandstest.Table {
	return commandstest.Skirmish(t).Do("gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A9,I1,B1`)
}

func duelistUp(t *testing.T) *commandstest.Table {
	return commandstest.Opened(t, "xel").Do("alice: /join character:Duelist", "gm: /gm add character:Orc", `gm: /gm dice faces:"10 1"`, "gm: /combat start")
}

// declaring is a fight at the pace together, in which alice and bob play the game's first two heroes.
func declaring(t *testing.T, game int) *commandstest.Table {
	sys := commandstest.Systems[game]
	return commandstest.Opened(t, sys.ID).Do("gm: /combat rule name:pace value:together", "alice: [Join]", "alice: <"+sys.Heroes[0].Name+">",
		"bob: [Join]", "bob: <"+sys.Heroes[1].Name+">", fmt.Sprintf("gm: /gm add character:%q count:2", sys.Foes[0].Name), "gm: [Start]")
}

func TestAFightIsJoinedAndStartedByButtons(t *testing.T) {
	x := commandstest.Opened(t, "tar").Says("[Join] [Start]").Do("alice: /sheet create name:Zara template:Mage", "alice: [Join]").Private()
	if text := x.Text(); strings.Index(text, "<Zara") > strings.Index(text, "<Fighter") || strings.Contains(text, "Goblin") {
		t.Errorf("want her own sheet, then the heroes alone:\n%s", text)
	}
	x.Do("alice: <Zara>").Says("Zara joins", "[Join] [Start]").Do("alice: [Join]").Omits("<Zara").Do("bob: [Join]").Omits("Zara")
	x.Refuse("gm: [Start]", "two sides").Do("gm: /gm add character:Goblin").Says("[Join] [Start]")
	x.Refuse("alice: [Start]", "GM").Do("gm: [Start]").Omits("[Join]").Want("round 1")
}

func TestAnyOfAThousandSheetsCanJoin(t *testing.T) {
	x := commandstest.Opened(t, "tar")
	x.File = []byte("name\n")
	for i := range 1000 {
		x.File = fmt.Appendf(x.File, "Hero %03d\n", i)
	}
	x.Do("alice: /sheet import file:1", "alice: [Join]").Says("<Fighter").Do("alice: <Hero 960 … Hero 999>").Says("<Hero 960")
	x.Do("alice: <Hero 984 … Hero 999>", "alice: <Hero 999>").Says("Hero 999 joins")
}

func TestASpellIsChosenAndThenItsTarget(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm set target:Mage stats:sp=5/40", "bob: [Cast]").Says("<Spark").Omits("Firestorm", "Goblin")
	x.Do("bob: <Spark>").Private().Do("bob: <Goblin 2>").Says("Mage casts Spark", "Goblin 2")
}

func TestASpellThatWouldHarmItsCasterSaysSo(t *testing.T) {
	commandstest.Skirmish(t).Do("bob: [Cast]", "bob: <Spark>").Says("<Mage: yourself").Omits("with no target")
}

func TestAPowerOffersSeveralTargetsOrItsBestAims(t *testing.T) {
	commandstest.Skirmish(t).Do("bob: [Cast]", "bob: <Firestorm>").Says("<2 targets: Goblin 1, Goblin 2>").Do("bob: <2 targets>").Says("Goblin 1, Goblin 2")

	x := commandstest.Opened(t, "tar").Do("bob: /sheet create name:Pyra template:Mage", `bob: /sheet add character:Pyra kind:spell name:Blast stats:"damage=1d4 range=9 burst=1"`,
		"bob: /join", "gm: /map create width:9 height:9", "gm: /map place target:Pyra at:A1", "gm: /gm add character:Goblin count:3 at:E1,E2,A8",
		"gm: /gm add character:Ogre secret:true at:F1", "gm: /combat start ambush:party", "bob: [Cast]", "bob: <Blast>").Omits("Ogre")
	best := x.Menus[1].Options[0]
	if !strings.HasSuffix(best.Label, ": Goblin 1, Goblin 2") || best.Description != "enemies 2, friends 0" {
		t.Fatalf("want the pair first, got:\n%s", x.Text())
	}
	x.Do("bob: <"+best.Label+">").Says("Blast", "Goblin 1", "Goblin 2").Omits("Goblin 3 −")
}

func TestAnAttackOutOfReachClosesIn(t *testing.T) {
	x := onMap(t).Do(`gm: /gm remove target:"Goblin 2"`, "alice: [Attack]").Says("you can close in").Omits("Mage")
	x.Do("alice: <Close in on Goblin 1>").Says("Fighter moves to")
}

func TestAButtonWithNothingToOfferSaysWhyAndShowsTheRest(t *testing.T) {
	x := duelistUp(t).Do("gm: /gm effect target:Duelist name:prone")
	x.Do("alice: [Attack]").Private().Says("is prone").Do("alice: <Stand up>").Says("stands")
}

func TestAMoveGoesTowardOrAwayOrToASquare(t *testing.T) {
	x := onMap(t).Do("bob: [Move]").Says("<Toward Goblin 1", "Column B").Omits("Toward Mage")
	if files := x.Last.Reply.Files; len(files) != 1 || files[0].Name != "map.png" {
		t.Errorf("want the map, got %d files", len(files))
	}
	x.Do("bob: <Column C>", "bob: <C7>").Says("Mage moves to C7").Do("alice: [Move]", "alice: <Away from Goblin 2>")
	if f := x.Fight(); f.Gap(x.Who("Fighter"), x.Who("Goblin 2")).Adjacent {
		t.Errorf("the Fighter is still at %s", x.Who("Fighter").At)
	}
}

func TestRefinementsAreSwitchedOnAndOff(t *testing.T) {
	x := duelistUp(t).Do("alice: [Attack]", "alice: <mode: full>", "alice: <hit: head>", "alice: <hit: leg>").Says("hit: leg, mode: full")
	x.Do("alice: <✓ mode: full>").Says("Attack · Rapier · hit: leg\n").Do("alice: <Orc>").Says("leg")
}

func TestNarrationComesFromAFormAndIsHandedBack(t *testing.T) {
	long := strings.Repeat("é", 4000)
	x := commandstest.Skirmish(t).Do("alice: [Narrate]", "alice: <Attack…>", "alice: <Goblin 1>").Want("up Fighter, Mage")
	x.Do("alice: {"+long+"}").Says("Fighter attacks Goblin 1", long[:2000])
	late := x.Do("bob: [More]", "bob: <Act: something else…>").Request("bob: {He tips the cauldron.}")
	x.Do("gm: /combat next").Handle(late)
	x.Says("🚫", "He tips the cauldron.")
}

func TestSameAgainOutlivesARestart(t *testing.T) {
	x := commandstest.Skirmish(t).Omits("Same again").Do("gm: /gm set target:Goblin* stats:hp=900", `bob: /cast spell:spa target:"Goblin 2" say:Sparks!`, "gm: /combat round")
	x.Restart()
	x.Says("[Same again]").Do("bob: [Same again]").Says("Mage casts Spark", "Goblin 2").Omits("Sparks!")
	x.Do("alice: [Same again]").Private().Says("no action that can be repeated", "<Attack…")
	x.Do(`gm: /gm remove target:"Goblin 2"`, "gm: /combat round", "bob: [Same again]").Private().Says("<Spark")
}

func TestAMemberWhoPlaysSeveralChoosesOneOrAll(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Wolf", "gm: /wait as:party", "gm: [Attack]").Says("Goblin 1: Attack")
	x.Do("gm: <As Wolf>", "gm: <Fighter>").Says("Wolf attacks Fighter")
	x.Do("gm: [Attack]", "gm: <All of them>", "gm: <Fighter>").Says("Goblin 1–2 → Fighter")
}

func TestTheGMsButtonsPlayTheFoesAndTheRound(t *testing.T) {
	x := commandstest.Skirmish(t).Omits("Play the").Do("gm: /wait as:party").Refuse("alice: [Play the foes]", "GM").Do("gm: [Play the foes]").Want("round 2")
	x.Refuse("gm: [Play the foes]", "moment has passed")
	declaring(t, 0).Refuse("alice: [Play the round]", "GM").Do("gm: [Play the round]").Want("round 2")
}

func TestADeclarationIsPrivateAndOffersItsNextStep(t *testing.T) {
	x := declaring(t, 1).Do("alice: [More]", "alice: <Stance…>", "alice: <Stance defensive>").Private().Says("not all yet", "[Attack]").Omits("Play the")
	x.Do("alice: [More]").Omits("Stance").Do("alice: [Attack]", "alice: <Goblin 1>").Private().Says("Declared").Omits("[Attack]")
}

func TestADeclaredActHoldsTheRoundOnlyForARuling(t *testing.T) {
	act := func(ruling string) *commandstest.Table {
		x := declaring(t, 0).Do("gm: [Play the foes]", "bob: [Wait]", "alice: [More]", "alice: <Act: something else…>")
		req := x.Request("alice: {She swings from the rope.}")
		req.Options["ruling"] = ruling
		x.Handle(req)
		return x
	}
	act(" ").Want("round 2").Says("Fighter waits", "She swings from the rope.")
	act("Does it hold?").Want("round 1").Pings("gm").Do("gm: [Play the round]").Says("She swings from the rope.", "Does it hold?")
}

func TestAPrivateMenuReplacesItselfButARefusalDoesNot(t *testing.T) {
	x := commandstest.Skirmish(t)
	if !x.Do("alice: [Attack]").Last.Reply.Replaces || x.Refuse("gm: [Attack]", "🚫").Last.Reply.Replaces || x.Do("alice: [Status]").Last.Reply.Replaces {
		t.Error("want only the menu to replace what was pressed")
	}
}

func TestPublicButtonsGiveNoSecretAway(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Goblin", "gm: /combat start ambush:foes")
	plain := commandstest.AsJSON(x.Last.Post.Components)
	if got := commandstest.AsJSON(x.Do("gm: /gm add character:Witch").Last.Post.Components); got != plain {
		t.Errorf("the buttons tell that a foe has spells: %s", got)
	}
	x.Do("gm: /gm add character:Ogre secret:true", "gm: /wait as:Goblin").Says("Up: Witch", "[Play the foes]").Omits("Ogre")
	x.Refuse("alice: [Attack]", "not your turn").Do("gm: [Attack]", "gm: <As Ogre>", "gm: <Fighter>").Says("Ogre appears")
}

func TestARequestToJoinKeepsTheButtonsOfWhoeverIsAwaited(t *testing.T) {
	x := commandstest.Duel(t).Do("bob: [Join]", "bob: <Archer>").Pings("gm").Says("[Admit] [Decline]", "[Take the hit]")
	request := x.Last.Post
	x.Do("alice: [Take the hit]").SendLate(request).Says("delayed", "[Admit]", "[Attack]").Omits("[Take the hit]")
}

func TestADelayedRollButtonComesWithThoseOfWhoeverIsAwaitedNow(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /check what:dex as:Mage ask:true")
	asked := x.Last.Post
	x.Do("gm: /wait as:party").SendLate(asked).Says("delayed", "[Roll]", "[Play the foes]")
}

// TestNoIDHoldsAUsersWords names all that can be named in Cyrillic, which checkID then finds in no component or form.
func TestNoIDHoldsAUsersWords(t *testing.T) {
	const name = "Двуручный меч из чёрной стали"
	for _, sys := range commandstest.Systems {
		x := commandstest.Opened(t, sys.ID)
		x.Form(fmt.Sprintf("alice: /sheet create name:%q", name))(nil).Says(name).Omits("🚫")
		x.Form(fmt.Sprintf("alice: /sheet set character:%q", name))(nil).Says(name).Omits("🚫")
		for i, spec := range sys.Entries {
			x.Handle(x.Request(fmt.Sprintf(`alice: /sheet add character:%q kind:%s name:"%s %d" stats:damage=1d8`, name, spec.Kind, name, i)))
		}
		x.Do("alice: [Join]", "alice: <"+name+">", fmt.Sprintf("gm: /gm add character:%q name:Чудовище side:Нечисть", sys.Foes[0].Name), "gm: [Start]")
		if sys.ID == "xel" {
			x.Do("gm: /gm effect target:party,Нечисть name:disarmed").Says("[Pick up weapon]")
		}
		commandstest.NewThumbs(x, 1).Play(30)
	}
}

func TestTheFirstReleasesButtonsAndFormsStillWork(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm set target:Goblin* stats:hp=900")
	press := func(who, kind, detail, picked string) *commandstest.Table {
		req, f := x.Request(who+": /status"), x.Fight()
		req.Kind, req.Name, req.Options[msg.Picked] = msg.Press, fmt.Sprint(kind, " ", f.ID, " ", f.Moment(), " ", detail), picked
		x.Handle(req)
		return x.Omits("🚫")
	}
	press("alice", "aim", "-", "").Says("<Goblin 1")
	press("alice", "target", fmt.Sprint(x.Who("Fighter").ID), fmt.Sprint(x.Who("Goblin 1").ID)).Says("Fighter attacks Goblin 1")
	press("bob", "do", "wait", "").Says("Mage waits")
	press("gm", "who", "wait", "all").Want("round 2")

	req := x.Request("alice: /status")
	req.Kind, req.Name, req.Options = msg.Submit, "new tar Old Hand", msg.Options{"stats": "str=4"}
	x.Handle(req)
	x.Says("Old Hand", "str 4")
}
