package xceptional_test

import (
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

var (
	system = games.Xceptional().System
	gm     = rulestest.GM
)

// Plain characters: every score is 3, and each class's own attack has rank 1.
const (
	aBrawler   = "class=brawler"
	aShooter   = "class=shooter"
	aMentalist = "class=mentalist"
)

func seat(t *testing.T, hero, foe string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, system).Set("reroll", "off").Hero("Hero", hero).Foe("Foe", foe)
}

// heroUp starts a fight in which Hero goes first, with a 4.
func heroUp(t *testing.T, hero, foe string) *rulestest.Table {
	t.Helper()
	return seat(t, hero, foe).Start("", 4, 2)
}

// foeUp starts a fight in which Foe goes first.
func foeUp(t *testing.T, hero, foe string) *rulestest.Table {
	t.Helper()
	return seat(t, hero, foe).Start("", 2, 4)
}

// struck has Foe land a hit, which Hero must answer.
func struck(t *testing.T, hero, options string) *rulestest.Table {
	t.Helper()
	return foeUp(t, hero, aMentalist).Do("Foe", "attack target:Hero "+options, 6, 6).Want("asking Hero")
}

// onMap puts Hero at A1, and Foe on a square.
func onMap(table *rulestest.Table, foeAt string) *rulestest.Table {
	return table.GM(actions.CreateMap{Width: 12, Height: 12}).GM(actions.PlaceAt{Target: "Hero", At: "A1"}).GM(actions.PlaceAt{Target: "Foe", At: foeAt})
}

func buttons(table *rulestest.Table, v rules.Viewer) []string {
	var labels []string
	for _, o := range view.NewPrompt(table.Fight, v).Options {
		labels = append(labels, o.Label)
	}
	return labels
}

func wantButtons(t *testing.T, table *rulestest.Table, want ...string) {
	t.Helper()
	if got := buttons(table, table.Public()); !slices.Equal(got, want) {
		t.Errorf("the buttons are %q, want %q", got, want)
	}
}

func TestManualIsCurrent(t *testing.T) {
	rulestest.CheckManual(t, system, "../../../../docs/games/xceptional.md")
}

// styles are the three attacks, each with the kind that standing orders know it by.
var styles = []struct {
	attack string
	kind   state.AttackKind
}{{"strike", state.Melee}, {"aim", state.Ranged}, {"focus", state.Magic}}
