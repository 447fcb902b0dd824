package forecast

import (
	"math"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var (
	tarGame, xelGame            = games.TAR().System, xel.Rulebook().System
	alchemyGame, xceptionalGame = games.Alchemy().System, games.Xceptional().System
	fifthGame                   = fifth.Rulebook().System
)

// matchups has each game, with the foe of which four make a long fight for four heroes.
var matchups = []struct {
	*rules.System
	foe string
}{{tarGame, "Bandit"}, {xelGame, "Orc"}, {alchemyGame, "Guard"}, {xceptionalGame, "Enforcer"}, {fifthGame, "Orc"}}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// opened is a fight opened from a scene, which some built-in heroes have joined.
func opened(t testing.TB, sys *rules.System, layout scene.Scene, heroes ...sheet.Sheet) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, sys)
	out, err := scene.Open(sys, scene.Setup{ID: 1, Scene: &layout}, rulestest.GM, table.Now)
	must(t, err)
	table.Fight = out.Fight
	for i, hero := range heroes {
		table.Apply(state.UserID(rune('a'+i)), actions.Join{Sheet: hero})
	}
	return table
}

var field = []string{
	"....................", "....................", "......#.............", "......#......~~.....", "......#......~~.....",
	"....................", "..........#.........", "..........#.........", ".S..................", ".S.....~~...........",
	".S.....~~....#......", ".S...........#......", "....................", "....................", ".....###............",
	"............~~~.....", "............~~~.....", "....................", "....................", "....................",
}

// fourOnFour is four built-in heroes against four of a foe, 16 squares apart if there is a map.
func fourOnFour(t testing.TB, sys *rules.System, foe string, mapped bool) *rulestest.Table {
	t.Helper()
	text := rules.SceneText{Name: "Field", Combatants: []rules.CombatantText{{Character: foe, Count: new(4)}}}
	if mapped {
		text.Map, text.Combatants[0].At = field, "R9:R12"
	}
	scene, err := scene.Build(sys, text, dice.Seeded(1))
	must(t, err)
	return opened(t, sys, scene, sys.BuiltIns()[:min(len(sys.Heroes), 4)]...)
}

func forecastOf(t testing.TB, table *rulestest.Table, fights int, ambush string) *Forecast {
	t.Helper()
	sim, err := New(table.Fight, fights, ambush, 1)
	must(t, err)
	return sim.Run(t.Context(), NewCores(2))
}

func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.4f, want %.4f ± %.4f", what, got, want, within)
	}
}

// scripted chooses by a function in place of tactics.
type scripted struct {
	rules.Tactician
	choose func(*rules.Fight, *state.Combatant, dice.Source) rules.Choice
}

func (s scripted) Choose(f *rules.Fight, c *state.Combatant, _ string, src dice.Source) rules.Decision {
	return rules.Decision{Choice: s.choose(f, c, src)}
}

// scriptedDuel is a duel in TAR that any hit ends.
func scriptedDuel(t testing.TB, choose func(*rules.Fight, *state.Combatant, dice.Source) rules.Choice) *rulestest.Table {
	table := rulestest.New(t, games.TAR().System.Copy()).Hero("Ilsa", "hp=1 dc=0").Foe("Rat", "hp=1 dc=0")
	table.System.Tactician = scripted{table.System.Tactician, choose}
	return table
}
