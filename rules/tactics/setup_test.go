package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

const gm = rulestest.GM

var on, off = new(true), new(false)

// band is a fight of TAR that has not started: Ilsa and Bram against three orcs, of which the second has the least health and the third the smallest share.
func band(t *testing.T) *rulestest.Table {
	table := rulestest.New(t, games.TAR().System)
	table.Hero("Ilsa", "hp=50 sp=50 str=0 dex=0 speed=3", "weapon Axe: damage=5", "weapon Bow: damage=3 range=20", "item Potion: heal=7", "spell Mend: heal=4 range=9")
	table.Hero("Bram", "hp=50 sp=50 str=0 dex=0", "weapon Club: damage=2")
	for _, orc := range [][2]string{{"Orc 1", "hp=400"}, {"Orc 2", "hp=200"}, {"Orc 3", "hp=300/900"}} {
		table.Foe(orc[0], orc[1]+" str=0 dex=0", "weapon Spear: damage=1")
	}
	return table
}

// onMap puts a band on a map with a wall from C1 to C4.
func onMap(table *rulestest.Table, squares map[string]string) *rulestest.Table {
	table.GM(actions.CreateMap{Width: 12, Height: 6}).GM(actions.Paint{Cells: "C1:C4", Terrain: "wall"})
	for name, at := range squares {
		table.GM(actions.PlaceAt{Target: name, At: at})
	}
	return table
}

// apply resolves an action of the GM's with any dice.
func apply(t *testing.T, table *rulestest.Table, a play.Action) *rulestest.Table {
	t.Helper()
	if err := table.Try(gm, a, dice.Seeded(1)); err != nil {
		t.Fatalf("%+v: %v", a, err)
	}
	return table
}

// auto puts someone on auto with some rules, in a fork of the fight.
func auto(t *testing.T, table *rulestest.Table, name, text string) *rulestest.Table {
	t.Helper()
	return apply(t, table.Fork(), actions.SetTactics{As: name, Rules: text, Auto: on})
}

func damage(name, amount string) play.Action { return actions.Adjust{Target: name, Amount: amount} }
