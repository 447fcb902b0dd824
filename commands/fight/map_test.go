package fight_test

import (
	"slices"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/view"
)

func TestThePartyHasTheFirstColorThoughItsFoesCameFirst(t *testing.T) {
	x := commandstest.TarTable(t).Do("gm: /combat open scene:Patrol", "alice: /join character:Fighter")
	f := x.Fight()
	drawing, err := view.Map(f, f.Public(), nil)
	commandstest.Must(t, err)
	if !slices.Equal(drawing.Sides, []string{"party", "foes"}) {
		t.Errorf("the sides are %q", drawing.Sides)
	}
}
