package commands_test

import (
	"strings"
	"testing"
)

func TestWhatIsLegalNowIsSuggestedFirst(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch secret:true", "gm: /gm effect target:Mage name:Blessed",
		"gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A9,I1,B1`)
	x.suggests("alice: /attack target:", "Goblin 2", "Goblin 1", "Fighter", "Mage").suggests("alice: /attack target:LIN", "Goblin 2", "Goblin 1")
	x.suggests("alice: /move to:", "Goblin 1", "Goblin 2", "Mage").omits("Fighter")
	x.do("gm: /gm set target:Mage stats:sp=5/40").suggests("bob: /cast spell:", "Spark", "Ward", "Firestorm")
	x.do("gm: /gm damage target:Fighter amount:99").suggests("gm: /gm damage target:", "Mage")
	x.suggests("gm: /gm reveal target:", "Witch").suggests("gm: /gm clear target:", "Mage").suggests("gm: /gm clear target:Mage name:", "Blessed")
	x.suggests("gm: /wait as:", "Mage", "Goblin 1").suggests("gm: /combat next target:", "Mage").suggests("alice: /join character:", "Ranger")

	duel(t).suggests("alice: /parry mode:p", "partial").do("alice: [Take the hit]").suggests("gm: /attack with:", "Axe", "unarmed")
	opened(t, "xel").do("alice: /join character:Duelist", "gm: /gm add character:Orc count:2", "gm: /combat start ambush:party",
		`gm: /gm aware target:"Orc 1"`).suggests("gm: /gm aware target:", "Orc 2")
}

func TestGroupsAndListsAreSuggested(t *testing.T) {
	x := skirmish(t).suggests("gm: /gm damage target:gob", "Goblin 1", "Goblin 2", "Goblin*")
	x.suggests(`gm: /gm damage target:"goblin 1,g"`, "goblin 1, Goblin 2", "goblin 1, Goblin*", "goblin 1, Fighter")
	x.do("gm: /gm add character:Wolf count:90").suggests("gm: /gm heal target:", "Fighter").says("Wolf*", "foes")
}

func TestUndoSuggestsStepsThatItThenTakes(t *testing.T) {
	x := skirmish(t).do("alice: /wait", "bob: /wait").suggests("gm: /combat undo to:", "#7 Mage waits", "#6 Fighter waits")
	x.do(`gm: /combat undo to:"#6 Fighter waits"`).want("up Fighter, Mage").refuse("gm: /combat undo to:last", "number")
}

// TestNoSuggestionNamesASecret asks for every option of every command, with a fight and without.
func TestNoSuggestionNamesASecret(t *testing.T) {
	for _, sys := range systems {
		x := newTable(t)
		ask := func() {
			for _, cmd := range runnable() {
				for _, o := range cmd.Options {
					if x.do("? alice: /" + cmd.Name + " " + o.Name + ":"); x.last.Choices == nil || strings.Contains(x.text(), "Lurk") {
						t.Errorf("%s: /%s %s: got %q", sys.ID, cmd.Name, o.Name, x.text())
					}
				}
			}
		}
		ask()
		x.do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", `alice: /join character:"`+sys.Heroes[0].Name+`"`,
			`gm: /sheet create name:Lurker template:"`+sys.Foes[0].Name+`"`, "gm: /gm add character:Lurker count:2 side:Lurkers secret:true",
			"gm: /gm effect target:Lurker* name:Lurking", "gm: /combat start")
		ask()
		x.suggests("gm: /gm remove target:lurk", "Lurker 1", "Lurker 2", "Lurker*", "Lurkers")
	}
}
