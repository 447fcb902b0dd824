package commands_test

import (
	"context"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/store"
)

// climbers is a Xel party of alice's Ilsa and bob's Bram, with no fight.
func climbers(t testing.TB) *table {
	t.Helper()
	return newTable(t).do("admin: /setup system system:xel", "gm: /party create name:Lanterns",
		"alice: /sheet create name:Ilsa stats:strength=400", "alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=700",
		"bob: /sheet create name:Bram stats:strength=900", "alice: /party join character:Ilsa", "bob: /party join character:Bram")
}

// speakInForm submits a form that /say opened.
func (x *table) speakInForm(member string, form *commands.Form, words string) *table {
	x.t.Helper()
	req := x.request(member + ": /say")
	req.Kind, req.Name, req.Options = commands.Submit, form.ID, commands.Options{"text": words}
	x.handle(req)
	return x
}

func (x *table) inPublic() *table {
	x.t.Helper()
	if x.last.Post == nil && (x.last.Reply == nil || !x.last.Reply.Public) {
		x.t.Fatalf("want a message for the table, got:\n%s", x.text())
	}
	return x
}

func TestSpeechSpendsNothingAndPingsNobody(t *testing.T) {
	x := skirmish(t)
	before := asJSON(x.fight().State)
	x.do(`alice: /say text:"*Hold* the door @everyone"`).says("Fighter", "> *Hold* the door").pings()
	if asJSON(x.fight().State) != before || x.last.Post.Content != "" || x.last.Post.Components == nil {
		t.Errorf("want the same fight, and the turn's buttons without a call:\n%s", x.text())
	}
	x.do("alice: [Wait]", "alice: /say text:later").want("up Mage").do("cara: /combat log").says("the door", "later")
}

func TestSpeechIsWelcomeAtAnyMoment(t *testing.T) {
	for name, setup := range map[string]string{"paused": "gm: /combat pause", "down": "gm: /gm damage target:Fighter amount:999",
		"declaring": "gm: /combat rule name:pace value:together"} {
		t.Run(name, func(t *testing.T) { skirmish(t).do(setup, "alice: /say text:Ouch").says("Ouch").pings() })
	}
	duel(t).do("alice: /say text:Never!").want("asking Duelist").do("alice: [Take the hit]")
	opened(t, "alchemy").do("gm: /say text:Dusk.").says("The narrator", "Dusk.")
}

func TestUndoPassesOverSpeech(t *testing.T) {
	x := skirmish(t).do("alice: /wait", "bob: /say text:Hurry", "gm: /combat undo").want("up Fighter, Mage")
	x.do("bob: /say text:Again", "gm: /combat redo").want("up Mage").do("bob: /combat log").says("Hurry", "Again")
}

func TestSpeechGivesNoSecretAway(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch secret:true", "gm: /say text:Hiss as:Witch").private().says("Hiss", "only you")
	x.refuse("alice: /say text:Boo as:Witch", "Nobody here").do("alice: /combat log").omits("Witch", "Hiss")
	x.do("gm: /gm reveal target:Witch", "gm: /say text:Cackle as:Witch").inPublic()
	said := x.last.Post.ID
	if marks := x.do("gm: /combat undo").last.Marks; len(marks) != 2 || marks[1].Post != said || !marks[1].Erase {
		t.Errorf("want the speech erased with the reveal, got %v", marks)
	}
	x.do("alice: /combat log").omits("Witch").do("gm: /combat log").says("Cackle")
}

func TestNoSheetStandsInForASecretCombatant(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch count:2 secret:true").refuse("gm: /say text:Hiss as:Witch", "fits several")
	x.do("gm: /sheet create name:Hag template:Witch", "gm: /gm add character:Hag name:Shadow secret:true", "gm: /say text:Hiss as:Hag").private()
}

func TestWhoSpeaksAsWhom(t *testing.T) {
	x := climbers(t).do("alice: /sheet create name:Spare stats:hp=3", "gm: /sheet create name:Innkeeper stats:hp=3", "cara: /sheet create name:Cole stats:hp=3")
	check := func() {
		t.Helper()
		for line, want := range map[string]string{"alice: /say text:Hi": "Ilsa", "alice: /say text:Hi as:spa": "Spare", "cara: /say text:Hi": "Cole",
			"gm: /say text:Hi": "The narrator", "gm: /say text:Hi as:narrator": "The narrator", "gm: /say text:Hi as:inn": "Innkeeper", "gm: /say text:Hi as:Orc": "Orc"} {
			x.do(line).inPublic().says(want, "> Hi")
		}
		x.refuse("alice: /say text:Hi as:Bram", "not yours").refuse("alice: /say text:Hi as:narrator", "Only a GM")
		x.refuse("dan: /say text:Mine", "no character").says("Mine").refuse("gm: /say text:Hi as:party", "One speaks at a time")
		x.suggests("gm: /say as:", "narrator").suggests("alice: /say as:", "Ilsa", "Spare")
	}
	check()
	x.do("gm: /combat open")
	check()
	x.do("dan: /sheet create name:Ilsa stats:hp=3").refuse("dan: /say text:Hi", "pass for it")
	x.do("gm: /party gm user:erin", "erin: /say text:Hi").says("The narrator")
}

func TestTheFormHoldsNoWordsAndLosesNone(t *testing.T) {
	x := climbers(t)
	form := x.do("alice: /say").last.Form
	if strings.Contains(strings.ToLower(form.ID), "ilsa") || form.Inputs[0].MaxLength != 4000 {
		t.Errorf("the form is %+v", form)
	}
	x.speakInForm("alice", form, "One\n\nTwo").inPublic().says("Ilsa", "> One\n> \n> Two")
	x.speakInForm("bob", form, "Stolen").private().says("not yours", "Stolen")
	x.do("gm: /combat open", "gm: /gm change target:Ilsa name:Wolf", "gm: /gm add character:Orc count:2").speakInForm("alice", form, "Howl").says("Wolf")
	form = x.do(`gm: /say as:"Orc 2"`).last.Form
	x.restart()
	x.speakInForm("gm", form, "Grr").says("Orc 2").do(`gm: /gm remove target:"Orc 2"`).speakInForm("gm", form, "Farewell").private().says("no longer here", "Farewell")
}

func TestTheLongestSpeechIsPostedWhole(t *testing.T) {
	for _, x := range []*table{climbers(t), skirmish(t)} {
		form := x.do("alice: /say").last.Form
		for _, unit := range []string{"ж", "*ж* ", "ж\n", "`ж", "<ж>#", "😀ж", "||ж|| "} {
			n := 4000 / len([]rune(unit))
			x.speakInForm("alice", form, strings.Repeat(unit, n)).inPublic()
			got := 0
			for _, m := range messages(x.last) {
				for _, embed := range m.Embeds {
					got += strings.Count(embed.Description, "ж")
				}
			}
			if got != n {
				t.Errorf("%q: %d of %d are shown", unit, got, n)
			}
		}
		x.refuse("alice: /say text:"+strings.Repeat("a", 4001), "4,000")
	}
}

func TestSpeechThatComesTwiceIsPostedOnce(t *testing.T) {
	x := climbers(t)
	req := x.request("alice: /say text:Hi")
	if x.handle(req); len(messages(x.handle(req))) != 0 {
		t.Error(x.text())
	}
}

// redrawn is the last post as it would be sent after a crash.
func (x *table) redrawn() *commands.Post {
	x.t.Helper()
	last := x.last.Post
	post, err := x.referee.Redraw(context.Background(), store.Unsent{Post: last.ID, Place: x.place, Fight: last.Fight, Number: last.Number})
	must(x.t, err)
	return post
}

func TestACharacterCannotPassForTheNarrator(t *testing.T) {
	tarTable(t).do(`alice: /sheet create name:"The narrator" stats:hp=3`, "alice: /say text:Rocks").says("A character called The narrator")
}
