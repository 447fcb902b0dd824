package suggest_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestWhatIsLegalNowIsSuggestedFirst(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch secret:true", "gm: /gm effect target:Mage name:Blessed",
		"gm: /map create width:9 height:9", `gm: /map place target:"Fighter, Mage, Goblin*" at:A1,A9,I1,B1`)
	x.Suggests("alice: /attack target:", "Goblin 2", "Goblin 1", "Fighter", "Mage").Suggests("alice: /attack target:LIN", "Goblin 2", "Goblin 1")
	x.Suggests("alice: /move to:", "Goblin 1", "Goblin 2", "Mage").Omits("Fighter")
	x.Do("gm: /gm set target:Mage stats:sp=5/40").Suggests("bob: /cast spell:", "Spark", "Ward", "Firestorm")
	x.Do("gm: /gm damage target:Fighter amount:99").Suggests("gm: /gm damage target:", "Mage")
	x.Suggests("gm: /gm reveal target:", "Witch").Suggests("gm: /gm clear target:", "Mage").Suggests("gm: /gm clear target:Mage name:", "Blessed")
	x.Suggests("gm: /wait as:", "Mage", "Goblin 1").Suggests("gm: /combat next target:", "Mage").Suggests("alice: /join character:", "Ranger")

	commandstest.Duel(t).Suggests("alice: /parry mode:p", "partial").Do("alice: [Take the hit]").Suggests("gm: /attack with:", "Axe", "unarmed")
	commandstest.Opened(t, "xel").Do("alice: /join character:Duelist", "gm: /gm add character:Orc count:2", "gm: /combat start ambush:party",
		`gm: /gm aware target:"Orc 1"`).Suggests("gm: /gm aware target:", "Orc 2")
}

func TestGroupsAndListsAreSuggested(t *testing.T) {
	x := commandstest.Skirmish(t).Suggests("gm: /gm damage target:gob", "Goblin 1", "Goblin 2", "Goblin*")
	x.Suggests(`gm: /gm damage target:"goblin 1,g"`, "goblin 1, Goblin 2", "goblin 1, Goblin*", "goblin 1, Fighter")
	x.Do("gm: /gm add character:Wolf count:90").Suggests("gm: /gm heal target:", "Fighter").Says("Wolf*", "foes")
}

func TestWhomASpellSinglesOutIsSuggested(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do(`alice: /sheet create name:Odo template:"Wizard 5"`, "alice: /join character:Odo", "bob: /join character:Fighter",
		"gm: /gm add character:Orc", "gm: /gm add character:Wolf secret:true", "gm: /combat start")
	for _, line := range []string{"alice: /cast spell:Fireball", "alice: /ready what:Fireball"} {
		x.Suggests(line+" spare:", "Fighter", "Orc", "Odo").Omits("Wolf")
		x.Suggests(line+" heighten:", "Orc").Omits("Wolf")
		x.Suggests(line+` spare:"Fighter, od"`, "Fighter, Odo")
	}
}

func TestUndoSuggestsStepsThatItThenTakes(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait", "bob: /wait").Suggests("gm: /combat undo to:", "#7 Mage waits", "#6 Fighter waits")
	x.Do(`gm: /combat undo to:"#6 Fighter waits"`).Want("up Fighter, Mage").Refuse("gm: /combat undo to:last", "number")
}

// TestNoSuggestionNamesASecret asks for every option of every command, with a fight and without.
func TestNoSuggestionNamesASecret(t *testing.T) {
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t)
		ask := func() {
			for _, cmd := range commandstest.Runnable() {
				for _, o := range cmd.Options {
					x.Do("? alice: /" + cmd.Name + " " + o.Name + ":")
					if x.Last.Choices == nil || strings.Contains(x.Text(), "Lurk") {
						t.Errorf("%s: /%s %s: got %q", sys.ID, cmd.Name, o.Name, x.Text())
					}
				}
			}
		}
		ask()
		x.Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", `alice: /join character:"`+sys.Heroes[0].Name+`"`,
			`gm: /sheet create name:Lurker template:"`+sys.Foes[0].Name+`"`, "gm: /gm add character:Lurker count:2 side:Lurkers secret:true",
			"gm: /gm effect target:Lurker* name:Lurking", "gm: /combat start")
		ask()
		x.Suggests("gm: /gm remove target:lurk", "Lurker 1", "Lurker 2", "Lurker*", "Lurkers")
	}
}
