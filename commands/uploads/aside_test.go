package uploads_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

// Two versions of a game. The second lacks a stat, a kind of entry, and what a save was rolled with.
var (
	withLuck    = strings.Replace(duel, "grace: 0}", "grace: 0, luck: {min: 0, max: 9}}", 1) + "entries: {charm: {glow: 0}}\n"
	withoutLuck = duel + "entries: {ability: none}\n"
)

func withImp(t *testing.T) *commandstest.Table {
	return playing(t, withLuck).Do("gm: /sheet create name:Mote stats:luck=4", "gm: /sheet create name:Imp stats:luck=7",
		"gm: /sheet add character:Imp kind:charm name:Bead stats:glow=2", "gm: /sheet add character:Imp kind:ability name:Call stats:summon=Mote",
		`gm: /sheet add character:Imp kind:spell name:Hex stats:"damage=1d4 save=luck/9"`,
		`gm: /sheet add character:Imp kind:spell name:Jinx stats:"damage=1d4 save=luck/8 half=1"`, `gm: /sheet set character:Imp tactics:"use Call; attack"`)
}

func TestWhatASheetHasSetAsideGoesThroughItsJSON(t *testing.T) {
	x := withImp(t)
	whole := attached(x.Do("gm: /sheet export character:Imp"))
	upload(x, withoutLuck, "name:ours").Do("gm: /sheet export format:csv").Says("In JSON only", "Bead, Call, Hex's save, Jinx, luck")
	fitted := attached(x.Do("gm: /sheet delete character:Imp"))
	x.File = []byte(fitted)
	x.Do("gm: /sheet import", "gm: /sheet show character:Imp").Says("Bead, Call, Hex's save, Jinx, luck")
	if again := attached(x.Do("gm: /sheet export character:Imp")); again != fitted {
		t.Errorf("%s\ncame back as\n%s", fitted, again)
	}
	upload(x, withLuck, "name:ours").File = []byte(fitted)
	x.Do("bob: /sheet import")
	for _, who := range []string{"gm", "bob"} {
		back := attached(x.Do(who + ": /sheet export character:Imp"))
		if len(back) != len(whole) || strings.Contains(back, "aside") { // entries that return come last
			t.Errorf("%s\ncame back as\n%s", whole, back)
		}
		x.Do(who+": /sheet show character:Imp").Says("luck 7", "Bead", "save=luck/9", "save=luck/8", "use Call")
	}
}

func TestWhatASceneHasSetAsideGoesThroughItsFile(t *testing.T) {
	x := withImp(t).Do("gm: /combat open", "gm: /gm add character:Imp", "gm: /scene save name:Den", "gm: /combat end wounds:heal")
	fitted := attached(upload(x, withoutLuck, "name:ours").Do("gm: /scene delete name:Den"))
	x.File = []byte(fitted)
	if again := attached(x.Do("bob: /scene import", "bob: /scene export name:Den")); again != fitted {
		t.Errorf("%s\ncame back as\n%s", fitted, again)
	}
	upload(x, withLuck, "name:ours").Do("bob: /scene export name:Den")
	for _, want := range []string{"luck=7", "charm Bead: glow=2", "save=luck/9", "save=luck/8", "use Call", `"name": "Mote"`, "luck=4"} {
		if !strings.Contains(attached(x), want) {
			t.Errorf("want %s in\n%s", want, attached(x))
		}
	}
}

func importAside(x *commandstest.Table, what, aside string) string {
	x.File = fmt.Appendf(nil, `{"name": "Imp", "aside": %s}`, aside)
	if what == "scene" {
		x.File = fmt.Appendf(nil, `{"scenes": [{"name": "Den", "combatants": [%s]}]}`, x.File)
	}
	return "gm: /" + what + " import"
}

func TestAFileSetsAsideOnlyWhatAGameCouldHave(t *testing.T) {
	x := playing(t, duel)
	for aside, why := range map[string]string{
		`[]`:                                    "aside",
		`{"stuff": 1}`:                          "export",
		`{"stats": {"luck": {"n": 2000000}}}`:   "luck",
		`{"stats": {"luck": {"word": "a\nb"}}}`: "luck",
		`{"stats": {"": {}}}`:                   "Under aside",
		`{"entries": [{"name": "Bead"}]}`:       "Bead",
		`{"entries": [{"kind": "weapon", "name": "Unarmed"}]}`:                       "Unarmed",
		`{"fields": [{"kind": "gear", "name": "Bead", "mods": {"luck": -2000000}}]}`: "Bead",
		`{"stats": {"luck": {"word": "` + strings.Repeat("a", 5000) + `"}}}`:         "luck",
		`{"entries": [{}` + strings.Repeat(", {}", 250) + `]}`:                       "at most 250",
	} {
		x.Refuse(importAside(x, "sheet", aside), why).Refuse(importAside(x, "scene", aside), why)
	}
	x.File = []byte(`{"scenes": [{"name": "Den", "summons": [{"name": "Mote", "aside": {"stats": {"luck": {"n": 2000000}}}}]}]}`)
	x.Refuse("gm: /scene import", "luck")
}

func TestOnlyWhatCouldBeTypedComesBack(t *testing.T) {
	x := playing(t, withLuck+"rules: {sheet: [{if: luck = 8, refuse: Never eight.}, {if: luck = 9 and not by-gm, refuse: Nine is the GM's.}]}")
	for _, aside := range []string{
		`{"stats": {"luck": {"n": 10}}}`,
		`{"stats": {"luck": {"n": 8}}}`,
		`{"stats": {"health": {"n": -5, "max": 3}}}`,
		`{"entries": [{"kind": "weapon", "name": "Axe"}]}`,
		`{"entries": [{"kind": "spell", "name": "Hex", "stats": {"damage": {"word": "1d4"}, "half": {"n": 1}}}]}`,
		`{"entries": [{"kind": "spell", "name": "Hex", "stats": {"damage": {"word": "1d4"}, "burst": {"n": -3}}}]}`,
	} {
		x.Do(importAside(x, "sheet", aside), "gm: /sheet show character:Imp").Says("no place for it").Do("gm: /sheet delete character:Imp")
	}
	x.Refuse(importAside(x, "sheet", `{"stats": {"luck": {"n": 9}}}`), "Nine is the GM's")
	x.Refuse(importAside(x, "sheet", `{"stats": {"luck": {"n": 9}}}, "luck": 1`), "Nine is the GM's")
}
