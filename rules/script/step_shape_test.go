package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const shapes = `
library:
  ability Bear:
    target: me
    effect:
      - {on: start, take-shape: Bear, keeps: [grace, ability]}
      - {on: end, drop-shape: me}
  ability Turn:
    is: harmful
    effect:
      - {on: start, side-with: source, played-by: source}
      - {on: end, side-with: nobody, played-by: nobody}
foes:
  Bear: {stats: health=34 might=4 grace=9, entries: ["weapon Claws: damage=7"]}
`

func shapeTable(t *testing.T) *rulestest.Table {
	return rulestest.New(t, duelWith(t, shapes)).Hero("Aria", "grace=2 stamina=1/3", "weapon Knife: damage=1", "Bear, Turn").
		Foe("Orc", "", "weapon Axe: damage=5").Start("")
}

func TestAShapeHasItsOwnHealthAndEntries(t *testing.T) {
	table := shapeTable(t).Do("Aria", "use what:Bear").Want("Aria health 34", "Aria might 4", "Aria grace 2", "Aria stamina 1").
		Do("Orc", "attack target:Aria").Do("Aria", "attack target:Orc").Want("Aria health 29", "Orc health 13")
	table.State.Combatants[0].Sheet.Owner = "aria"
	if changes := table.WriteBack(true); changes != nil {
		t.Errorf("the bear's wounds go back to the sheet: %+v", changes)
	}
	table.GM(actions.Clear{Target: "Aria", Name: "Bear"}).Want("Aria health 20", "Aria might 0").
		Do("Orc", "wait").Do("Aria", "attack target:Orc").Want("Orc health 12")
}

func TestOneWhoIsLentToASideDecidesNothing(t *testing.T) {
	table := shapeTable(t).Do("Aria", "use what:Turn target:Orc").Want("says Orc goes over to party.")
	if orc := table.State.Combatants[1]; table.Decided() || orc.OwnedByGM() {
		t.Errorf("it is decided: %t; the Orc is played by %q", table.Decided(), orc.Player)
	}
	if orc := table.GM(actions.Clear{Target: "Orc", Name: "Turn"}).State.Combatants[1]; orc.Side != state.Foes || !orc.OwnedByGM() {
		t.Errorf("the Orc is with %s, and played by %q", orc.Side, orc.Player)
	}
}
