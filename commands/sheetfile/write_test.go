package sheetfile_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

func roundTrip(t rapid.TB, sys *rules.System, sheets []sheet.Sheet) {
	t.Helper()
	for _, write := range []func(*rules.System, []sheet.Sheet) ([]byte, error){sheetfile.JSON, sheetfile.CSV} {
		file, err := write(sys, sheets)
		if err != nil {
			t.Fatal(err)
		}
		back, _, err := readNew(sys, file, dice.Seeded(2))
		if diff := cmp.Diff(sheets, back, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatalf("%v\n%s\n%s", err, diff, file)
		}
	}
}

func build(t rapid.TB, sys *rules.System, name, stats string, entries ...string) sheet.Sheet {
	t.Helper()
	sheet, _, err := sys.Build(sheet.Character{Name: name, Stats: stats, Entries: strings.Join(entries, "\n")}, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestEveryGamesCharactersComeBackFreshOrWounded(t *testing.T) {
	for _, sys := range []*rules.System{tarSystem, xel.Rulebook().System, games.Alchemy().System, games.Xceptional().System, fifth.Rulebook().System} {
		sheets := sys.BuiltIns()
		for _, character := range sys.BuiltIns() {
			character = build(t, sys, "Hurt "+character.Name, sys.Form(character).Stats, sys.Form(character).Entries)
			for stat, v := range character.Stats {
				if v.Max > 0 {
					character.Stats = character.Stats.With(stat, sheet.Value{N: v.Max / 3, Max: v.Max})
				}
			}
			sheets = append(sheets, character)
		}
		roundTrip(t, sys, sheets)
	}
}

func TestEveryFieldAndEntryComesBackInOrder(t *testing.T) {
	roundTrip(t, tarSystem, []sheet.Sheet{
		build(t, tarSystem, "Bare", ""),
		build(t, tarSystem, "Full", "str=-2 dex=0 end=1 int=2 hp=0/30 sp=0 stamina=3/12 dc=9 armor=1 attack=2 magic=3 speed=0 detection=1 object=1",
			"weapon Sling: damage=2-1 bonus=-1 cost=0 range=9", "weapon Axe: damage=(1d8+2)*2"),
		build(t, tarSystem, "Gear first", "", "gear Hat: dc=+1 dex=-2", "weapon Axe: damage=5", "item Tea: uses=0 restore=4d6r<2kh3",
			`spell "Word: Stop": cost=1 time=2 targets=3 resist=0 speed=-6 rounds=1`, "ability Shrug: free=1"),
	})
}

func TestOddNamesComeBack(t *testing.T) {
	parts := rapid.SampledFrom([]string{"=", "+", "-", "@", "'", `"`, ";", ",", ":", " ", "/", `\`, "[", "<", "1", "0", "e", "ë", "名", "👩‍🚀", "name", "Total", "TRUE"})
	rapid.Check(t, func(t *rapid.T) {
		name, err := names.Clean(strings.Join(rapid.SliceOfN(parts, 1, 5).Draw(t, "name"), ""))
		if err != nil {
			t.Skip()
		}
		weapon, _ := tarSystem.ParseEntry("weapon", name, "damage=1")
		gear, _ := tarSystem.ParseEntry("gear", name, "dc=1")
		roundTrip(t, tarSystem, []sheet.Sheet{{Name: name, Entries: []sheet.Entry{weapon}}, {Name: "Other", Entries: []sheet.Entry{gear}}})
	})
}

func TestASpreadsheetLeavesAnExportedCellAlone(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@home": "'@home", "'Arry": "''Arry", "007": "'007", "a;=1": "a;'=1", "Tam": "Tam",
	} {
		file, _ := sheetfile.CSV(tarSystem, []sheet.Sheet{build(t, tarSystem, name, "str=-2 hp=12/30", "weapon "+name+": damage=-1+1d6")})
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file), "\ufeff"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for heading, want := range map[string]string{"name": want, "weapon": want, "str": "-2", "hp": "'12/30", "damage": "'-1+1d6"} {
			if got := rows[1][slices.Index(rows[0], heading)]; got != want {
				t.Errorf("%s of %s is %s, want %s", heading, name, got, want)
			}
		}
	}
}

func TestTheJSONFormatHoldsStill(t *testing.T) {
	const want = `{"format":1,"system":"tar","characters":[{"name":"Q&A","stats":{"str":3,"hp":"12/30","sp":20},"entries":[` +
		`{"kind":"weapon","name":"Axe","stats":{"damage":"1d8","cost":1}},{"kind":"gear","name":"Hat","stats":{"dc":1}}]}]}`
	file, err := sheetfile.JSON(tarSystem, []sheet.Sheet{build(t, tarSystem, "Q&A", "sp=20 hp=12/30 str=3", "weapon Axe: damage=1d8", "gear Hat: dc=+1")})
	if got := strings.Join(strings.Fields(string(file)), ""); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAFieldOfBothSheetAndWeaponGoesByItsPlaceOrItsHeading(t *testing.T) {
	sys := xel.Rulebook().System
	for file, want := range map[string][2]int{
		"name,strike,weapon,damage\nTam,1,Axe,1d6":                 {1, 0},
		"name,weapon,damage,strike\nTam,Axe,1d6,2":                 {0, 2},
		"name,strike,weapon,damage,strike\nTam,1,Axe,1d6,2":        {1, 2},
		"name,Weapon Strike,strike,weapon,damage\nTam,2,1,Axe,1d6": {1, 2},
		"name,weapon,damage,strike,weapon strike\nTam,Axe,1d6,1,2": {1, 2},
	} {
		sheets, _, err := readNew(sys, []byte(file), nil)
		if err != nil {
			t.Fatal(err)
		} else if got := [2]int{sheets[0].Stats["strike"].N, sheets[0].Entries[0].Int("strike")}; got != want {
			t.Errorf("%q gives the sheet and the weapon %v, want %v", file, got, want)
		}
		roundTrip(t, sys, sheets)
	}
	if _, _, err := readNew(sys, []byte("name,weapon,strike,strike"), nil); err == nil || !strings.Contains(err.Error(), "twice") {
		t.Errorf("two strike columns after weapon: got %v", err)
	}
}
