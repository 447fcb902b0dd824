package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestTheAreaOfASecretCombatantGoesUnseenWithIt(t *testing.T) {
	table := seat(t, "")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", "slots1=1", "spell Fog Cloud"), Secret: true})
	onMap(table, "Ilsa", "A1", "Ogre", "B1", "Spy", "P6").Start("", 20, 10, 1).Do("Ilsa", "wait")
	table.GM(actions.SetTactics{As: "Spy", Rules: "none"})
	by, cast := table.Act("Spy", `cast spell:Fog at:P1`)
	cast.Queue = true
	table.Apply(by, cast).Do("Ogre", "wait")
	if len(table.State.Areas) != 1 || !table.Who("Spy").Secret {
		t.Fatalf("no secret fog was laid: %s", table.Text())
	}
	table.GM(actions.Remove{Target: "Spy"})
	if r := table.Last.Resolution; len(table.State.Areas) != 0 || r.Mapped || rules.Shows(r, table.Public()) {
		t.Errorf("areas %v, mapped %v, and players read %+v", table.State.Areas, r.Mapped, table.Public().Events(r))
	}
}

func TestAConditionThatTheGMWroteDoesNotGoToAPlayer(t *testing.T) {
	table := seat(t, "")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", ""), Secret: true})
	table.GM(actions.SetNamedOrder{As: "Ogre", For: "Shield", Answer: "never"})
	table.GM(actions.SetNamedOrder{As: "Ogre", For: "Counterspell", Answer: "always", If: "Spy below 50%"})
	table.Deny(rulestest.GM, actions.SetNamedOrder{As: "Ogre, Ilsa", For: "Shield", Answer: "always", If: "Spy below 50%"}, "")
	table.Fork().GM(actions.Control{Target: "Ogre", User: rulestest.GM}).GM(actions.SetOrders{As: "Ogre"}).Want("says if Spy below 50%")
	table.GM(actions.Control{Target: "Ogre", User: "Ilsa"})
	if text, err := actions.OrdersOf(table.Fight, "Ilsa", "Ogre"); err != nil || strings.Contains(text, "Spy") || !strings.Contains(text, "Shield: never") {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestBeingFoundByASecretWatcherIsNotTold(t *testing.T) {
	table := rulestest.New(t, seat(t, "").System).Hero("Odo", "class=ranger level=10").Foe("Post", "wis=1")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", "wis=30"), Secret: true}).Set("light", "dark").Start("", 20, 10, 1)
	table.Do("Odo", `use what:"Hide in Plain Sight"`).Do("Odo", "hide", 12).Do("Post", "wait")
	table.Do("Odo", "dodge").Want("Odo is hidden", "omits no longer hidden")
}
