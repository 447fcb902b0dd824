package docs_test

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"reflect"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// TestThePictureIsWhatTheBotDraws plays the opening of a fight, and holds map.png to its map. With -update it writes the file.
func TestThePictureIsWhatTheBotDraws(t *testing.T) {
	x, src := rulestest.New(t, xel.Rulebook().System), dice.Seeded(1)
	sheets := map[string]sheet.Sheet{}
	for _, sheet := range x.System.BuiltIns() {
		sheets[sheet.Name] = sheet
	}
	for _, action := range []play.Action{
		actions.CreateMap{Width: 12, Height: 8},
		actions.Paint{Cells: "F1:F3, F6:F8, J2:K2", Terrain: "wall"},
		actions.Paint{Cells: "C6:E8, H1:H2, I7:J8", Terrain: "rough"},
		actions.Join{Sheet: sheets["Duelist"]}, actions.Join{Sheet: sheets["Knight"]}, actions.Join{Sheet: sheets["Archer"]},
		actions.PlaceAt{Target: "party", At: "C1, E5, B5"},
		actions.Add{Sheet: sheets["Orc"], Count: new(4), At: "H4, G5, I6, K5"},
		actions.Add{Sheet: sheets["Warlord"], At: "K3"},
		play.Start{},
		play.SetInitiative{Target: "Duelist", Value: "30"},
		actions.Adjust{Target: "Orc 1", Amount: "99"},
		actions.Adjust{Target: "Orc 2, Knight", Amount: "14"},
		play.TypedDeed{Verb: rules.Move, As: "Duelist", Args: state.Args{rules.To: "Orc 2"}},
	} {
		must(t, x.Try(rulestest.GM, action, src))
	}
	drawing, err := view.Map(x.Fight, x.Public(), nil)
	must(t, err)
	if flag.Lookup("update").Value.String() == "true" {
		must(t, os.WriteFile("map.png", drawing.PNG(), 0o644))
	}
	file, err := os.ReadFile("map.png")
	must(t, err)
	// Pixels are compared, as the compression may differ between versions of Go.
	saved, err := png.Decode(bytes.NewReader(file))
	must(t, err)
	drawn, err := png.Decode(bytes.NewReader(drawing.PNG()))
	must(t, err)
	if !reflect.DeepEqual(saved, drawn) {
		t.Error("map.png is out of date; run this test with -update and look at it")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
