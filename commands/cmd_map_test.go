package commands_test

import (
	"slices"
	"testing"
)

func TestThePartyHasTheFirstColorThoughItsFoesCameFirst(t *testing.T) {
	x := tarTable(t).do("gm: /combat open scene:Skirmish", "alice: /join character:Fighter")
	f := x.fight()
	scene, err := f.Scene(f.Public(), nil)
	if must(t, err); !slices.Equal(scene.Sides, []string{"party", "foes"}) {
		t.Errorf("the sides are %q", scene.Sides)
	}
}
