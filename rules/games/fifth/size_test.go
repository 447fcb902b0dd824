package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/view"
)

// loom has Ilsa up, and a Giant that fills E2 to G4.
func loom(t *testing.T, at string, entries ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=50 ac=10", entries...).
		Foe("Giant", "hp=50 ac=10 size=huge", club, "ability Roar: damage=5 cone=10")
	return onMap(table, "Giant", "E2", "Ilsa", at).Start("", 20, 1)
}

func TestALargeCreatureIsReachedAtItsNearestSquare(t *testing.T) {
	loom(t, "H5", sword).Do("Ilsa", "attack target:Giant", 15, 1).Want("Giant hp 46")
	loom(t, "I5", sword).Refuse("Ilsa", "attack target:Giant", "10 feet away")
	loom(t, "L4").Do("Ilsa", "move to:Giant").Want("Ilsa at H4")
	loom(t, "L4").Refuse("Ilsa", "move to:G4", "Giant is standing")
	loom(t, "L4", "spell Pop: damage=5 burst=5 range=30").Do("Ilsa", "cast spell:Pop at:H5").Want("Giant hp 45")
}

func TestALargeCreatureMovesAndReachesWithAllItsSquares(t *testing.T) {
	table := loom(t, "L4").Do("Ilsa", "wait")
	table.Refuse("Giant", "move to:E5", "no room")
	table.Do("Giant", "move to:Ilsa").Want("Giant at I2").Do("Giant", "use what:Roar at:Ilsa").Want("Ilsa hp 45", "Giant hp 50")

	table = loom(t, "L4").GM(actions.Paint{Cells: "I1:I2,I5:I6", Terrain: "wall"}).Do("Ilsa", "wait")
	table.Refuse("Giant", "move to:M1", "no way")
}

func TestLeavingAnySideOfALargeCreatureProvokes(t *testing.T) {
	loom(t, "H2").Do("Ilsa", "move to:H5").Want("omits opportunity").Do("Ilsa", "move to:I5", 15, 4).Want("Ilsa hp 46", "Ilsa at I5")
	loom(t, "H4", sword).Do("Ilsa", "wait").Do("Giant", "move to:D2", 15, 1).Want("Giant hp 46", "Giant at D2")
}

func TestTacticsCloseInWithALargeCreature(t *testing.T) {
	table := loom(t, "L4", sword).Do("Ilsa", "wait")
	table.GM(actions.SetTactics{As: "Giant", Rules: "attack nearest", Auto: new(true)}, 15, 4).Want("Ilsa hp 46")
}

func TestTheMapShowsAllItsSquares(t *testing.T) {
	table := loom(t, "L4")
	drawing, err := view.Map(table.Fight, table.Public(), nil)
	if board, _, _ := strings.Cut(drawing.Text(), "\n\n"); err != nil || strings.Count(board[strings.Index(board, "\n")+1:], "G") != 9 {
		t.Errorf("%v\n%s", err, drawing.Text())
	}
}

func TestASceneWithNoRoomOpensAsItStood(t *testing.T) {
	built, err := scene.Build(sys, rules.SceneText{Name: "Tight", Map: []string{"....", "...."}, Combatants: []rules.CombatantText{
		{Name: "Bear", Stats: "size=large", At: "A1"}, {Name: "Imp", Stats: "hp=1", At: "B1"}, {Name: "Ox", Stats: "size=large", At: "C1"}}}, dice.Seeded(1))
	if err != nil || built.Combatants[1].At.String() != "B1" {
		t.Fatalf("%+v, %v", built, err)
	}
}

func TestASizeThatARaceGivesCountsInADrag(t *testing.T) {
	for stats, want := range map[string]int{"race=halfling": 6, "size=small": 6, "race=human": 3} {
		table := rulestest.New(t, sys).Hero("Ilsa", "hp=50 ac=10 "+stats).
			Foe("Bear", "hp=50 size=large", "weapon Hug: attack=5 damage=1 effect=grappled escape=12")
		onMap(table, "Bear", "B2", "Ilsa", "A2").Start("", 2, 20).Do("Bear", "attack target:Ilsa", 15)
		if got := table.Game.Stride(table.Fight, table.Who("Bear")); got != want {
			t.Errorf("with %s the bear has %d squares, want %d", stats, got, want)
		}
	}
}
