package docs_test

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"reflect"
	"strings"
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

// playARound plays the first round of four heroes against four foes.
func playARound(t *testing.T) *rulestest.Table {
	x, src := rulestest.New(t, xel.Rulebook().System), dice.Seeded(3)
	sheets := map[string]sheet.Sheet{}
	for _, sheet := range x.System.BuiltIns() {
		sheets[sheet.Name] = sheet
	}
	attack := func(who, target, say string) play.Action {
		return play.TypedDeed{Verb: rules.Attack, As: who, Args: state.Args{rules.Target: target}, Say: say}
	}
	for _, action := range []play.Action{
		play.SetRule{Name: "pace", Value: "together"},
		actions.CreateMap{Width: 11, Height: 7},
		actions.Paint{Cells: "F1:F2, F6:F7", Terrain: "wall"},
		actions.Paint{Cells: "C7:E7, H1:I1", Terrain: "rough"},
		actions.Join{Sheet: sheets["Knight"]}, actions.Join{Sheet: sheets["Duelist"]}, actions.Join{Sheet: sheets["Archer"]}, actions.Join{Sheet: sheets["Healer"]},
		actions.PlaceAt{Target: "party", At: "D4, D2, A4, B6"},
		actions.Add{Sheet: sheets["Orc"], Count: new(3), At: "H3, J5, K7"},
		actions.Add{Sheet: sheets["Warlord"], At: "J2"},
		actions.Adjust{Target: "Orc 1", Amount: "14"},
		play.Start{},
		attack("Knight", "Orc 1", "Shields up! Hold the gap!"),
		attack("Duelist", "Warlord", ""),
		attack("Archer", "Orc 1", ""),
		attack("Healer", "Orc 2", ""),
		play.PlayFoes{},
	} {
		must(t, x.Try(rulestest.GM, action, src))
	}
	return x
}

// TestTheReadmeShowsWhatTheBotPosts holds the README's round and map.png to one that is played. With -update it writes both.
func TestTheReadmeShowsWhatTheBotPosts(t *testing.T) {
	x := playARound(t)
	r, update := x.Last.Resolution, flag.Lookup("update").Value.String() == "true"
	post := view.RecapPages(x.Fight, r, x.Public(), nil, 1)[0][0]
	round := "```text\n" + post.Title + "\n" + strings.ReplaceAll(post.Description, "**", "") + "\n```"
	drawing, err := view.MapAfter(x.Fight, r, x.Public())
	must(t, err)

	readme, err := os.ReadFile("../README.md")
	must(t, err)
	if update {
		before, rest, _ := strings.Cut(string(readme), "```text\n")
		_, after, _ := strings.Cut(rest, "\n```")
		must(t, os.WriteFile("../README.md", []byte(before+round+after), 0o644))
		must(t, os.WriteFile("map.png", drawing.PNG(), 0o644))
	} else if !strings.Contains(string(readme), round) {
		t.Errorf("the README is out of date; run this test with -update. The round is now:\n%s", round)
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
