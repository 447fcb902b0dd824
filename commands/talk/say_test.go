package talk_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestSpeechSpendsNothingAndPingsNobody(t *testing.T) {
	x := commandstest.Skirmish(t)
	before := commandstest.AsJSON(x.Fight().State)
	x.Do(`alice: /say text:"*Hold* the door @everyone"`).Says("Fighter", "> *Hold* the door").Pings()
	if commandstest.AsJSON(x.Fight().State) != before || x.Last.Post.Content != "" || x.Last.Post.Components == nil {
		t.Errorf("want the same fight, and the turn's buttons without a call:\n%s", x.Text())
	}
	x.Do("alice: [Wait]", "alice: /say text:later").Want("up Mage").Do("cara: /combat log").Says("the door", "later")
}

func TestSpeechIsWelcomeAtAnyMoment(t *testing.T) {
	for name, setup := range map[string]string{"paused": "gm: /combat pause", "down": "gm: /gm damage target:Fighter amount:999",
		"declaring": "gm: /combat rule name:pace value:together"} {
		t.Run(name, func(t *testing.T) { commandstest.Skirmish(t).Do(setup, "alice: /say text:Ouch").Says("Ouch").Pings() })
	}
	commandstest.Duel(t).Do("alice: /say text:Never!").Want("asking Duelist").Do("alice: [Take the hit]")
	commandstest.Opened(t, "alchemy").Do("gm: /say text:Dusk.").Says("The narrator", "Dusk.")
}

func TestUndoPassesOverSpeech(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait", "bob: /say text:Hurry", "gm: /combat undo").Want("up Fighter, Mage")
	x.Do("bob: /say text:Again", "gm: /combat redo").Want("up Mage").Do("bob: /combat log").Says("Hurry", "Again")
}

func TestSpeechGivesNoSecretAway(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch secret:true", "gm: /say text:Hiss as:Witch").Private().Says("Hiss", "only you")
	x.Refuse("alice: /say text:Boo as:Witch", "Nobody here").Do("alice: /combat log").Omits("Witch", "Hiss")
	x.Do("gm: /gm reveal target:Witch", "gm: /say text:Cackle as:Witch").InPublic()
	said := x.Last.Post.ID
	if marks := x.Do("gm: /combat undo").Last.Marks; len(marks) != 2 || marks[1].Post != said || !marks[1].Erase {
		t.Errorf("want the speech erased with the reveal, got %v", marks)
	}
	x.Do("alice: /combat log").Omits("Witch").Do("gm: /combat log").Says("Cackle")
}

func TestNoSheetStandsInForASecretCombatant(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch count:2 secret:true").Refuse("gm: /say text:Hiss as:Witch", "fits several")
	x.Do("gm: /sheet create name:Hag template:Witch", "gm: /gm add character:Hag name:Shadow secret:true", "gm: /say text:Hiss as:Hag").Private()
}

func TestWhoSpeaksAsWhom(t *testing.T) {
	x := commandstest.Climbers(t).Do("alice: /sheet create name:Spare stats:hp=3", "gm: /sheet create name:Innkeeper stats:hp=3", "cara: /sheet create name:Cole stats:hp=3")
	check := func() {
		t.Helper()
		for line, want := range map[string]string{"alice: /say text:Hi": "Ilsa", "alice: /say text:Hi as:spa": "Spare", "cara: /say text:Hi": "Cole",
			"gm: /say text:Hi": "The narrator", "gm: /say text:Hi as:narrator": "The narrator", "gm: /say text:Hi as:inn": "Innkeeper", "gm: /say text:Hi as:Orc": "Orc"} {
			x.Do(line).InPublic().Says(want, "> Hi")
		}
		x.Refuse("alice: /say text:Hi as:Bram", "not yours").Refuse("alice: /say text:Hi as:narrator", "Only a GM")
		x.Refuse("dan: /say text:Mine", "no character").Says("Mine").Refuse("gm: /say text:Hi as:party", "One speaks at a time")
		x.Suggests("gm: /say as:", "narrator").Suggests("alice: /say as:", "Ilsa", "Spare")
	}
	check()
	x.Do("gm: /combat open")
	check()
	x.Do("dan: /sheet create name:Ilsa stats:hp=3").Refuse("dan: /say text:Hi", "pass for it")
	x.Do("gm: /party gm user:erin", "erin: /say text:Hi").Says("The narrator")
}

func TestTheFormHoldsNoWordsAndLosesNone(t *testing.T) {
	x := commandstest.Climbers(t)
	form := x.Do("alice: /say").Last.Form
	if strings.Contains(strings.ToLower(form.ID), "ilsa") || form.Inputs[0].MaxLength != 4000 {
		t.Errorf("the form is %+v", form)
	}
	x.SpeakInForm("alice", form, "One\n\nTwo").InPublic().Says("Ilsa", "> One\n> \n> Two")
	x.SpeakInForm("bob", form, "Stolen").Private().Says("not yours", "Stolen")
	x.Do("gm: /combat open", "gm: /gm change target:Ilsa name:Wolf", "gm: /gm add character:Orc count:2").SpeakInForm("alice", form, "Howl").Says("Wolf")
	form = x.Do(`gm: /say as:"Orc 2"`).Last.Form
	x.Restart()
	x.SpeakInForm("gm", form, "Grr").Says("Orc 2").Do(`gm: /gm remove target:"Orc 2"`).SpeakInForm("gm", form, "Farewell").Private().Says("no longer here", "Farewell")
}

func TestTheLongestSpeechIsPostedWhole(t *testing.T) {
	for _, x := range []*commandstest.Table{commandstest.Climbers(t), commandstest.Skirmish(t)} {
		form := x.Do("alice: /say").Last.Form
		for _, unit := range []string{"ж", "*ж* ", "ж\n", "`ж", "<ж>#", "😀ж", "||ж|| "} {
			n := 4000 / len([]rune(unit))
			x.SpeakInForm("alice", form, strings.Repeat(unit, n)).InPublic()
			got := 0
			for _, m := range commandstest.Messages(x.Last) {
				for _, embed := range m.Embeds {
					got += strings.Count(embed.Description, "ж")
				}
			}
			if got != n {
				t.Errorf("%q: %d of %d are shown", unit, got, n)
			}
		}
		x.Refuse("alice: /say text:"+strings.Repeat("a", 4001), "4,000")
	}
}

func TestSpeechThatComesTwiceIsPostedOnce(t *testing.T) {
	x := commandstest.Climbers(t)
	req := x.Request("alice: /say text:Hi")
	x.Handle(req)
	if len(commandstest.Messages(x.Handle(req))) != 0 {
		t.Error(x.Text())
	}
}

func TestACharacterCannotPassForTheNarrator(t *testing.T) {
	commandstest.TarTable(t).Do(`alice: /sheet create name:"The narrator" stats:hp=3`, "alice: /say text:Rocks").Says("A character called The narrator")
}
