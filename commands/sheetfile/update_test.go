package sheetfile_test

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/sheet"
)

// readNew reads a file for a member who has no sheets.
func readNew(sys *rules.System, data []byte, src dice.Source) ([]sheet.Sheet, []string, error) {
	return sheetfile.Read(context.Background(), sys, data, nil, src)
}

func TestATableChangesOnlyWhatItHasColumnsFor(t *testing.T) {
	sys := tarSystem
	const stats, sword, bow, cloak = "str=4 dex=3 hp=12/48", "weapon Sword: damage=2d6 bonus=1\n", "weapon Bow: damage=1d6\n", "gear Cloak: dc=1\n"
	const all, plan = sword + bow + cloak, "attack with Bow"
	build := func(stats, entries, tactics string) sheet.Sheet {
		sheet, _, err := sys.Build(sheet.Character{Name: "Tam", Stats: stats, Entries: entries, Tactics: tactics}, nil)
		must(t, err)
		return sheet
	}
	for file, want := range map[string]sheet.Sheet{
		"Name,STR\nTam,9":                     build("str=9 dex=3 hp=12/48", all, plan),
		"Name,Tam\nSTR,9\nDEX,2":              build("str=9 dex=2 hp=12/48", all, plan),
		workbook(t, "Name,STR\nTam,9"):        build("str=9 dex=3 hp=12/48", all, plan),
		"Name,STR,DEX\nTam,,5":                build("dex=5 hp=12/48", all, plan),
		"Name,HP\nTam,50":                     build("str=4 dex=3 hp=50", all, plan),
		"Name,Current HP\nTam,20":             build("str=4 dex=3 hp=20/48", all, plan),
		"Name,Max HP\nTam,60":                 build("str=4 dex=3 hp=12/60", all, plan),
		"Name,Max HP\nTam,10":                 build("str=4 dex=3 hp=10", all, plan),
		"Name,Weapon,Damage\nTam,Sword,3d6":   build(stats, "weapon Sword: damage=3d6 bonus=1\n"+bow+cloak, plan),
		"Name,Damage\nTam,3d6":                build(stats, "weapon Sword: damage=3d6 bonus=1\n"+bow+cloak, plan),
		"Name,Weapon\nTam,Bow":                build(stats, bow+sword+cloak, plan),
		"Name,Weapon,Damage\nTam,Axe,1d8":     build(stats, "weapon Axe: damage=1d8\n"+all, plan),
		"Name,Entries\nTam,gear Hat: dc=2":    build(stats, sword+"gear Hat: dc=2", ""),
		"Name,Weapon,Entries\nTam,Bow,":       build(stats, bow, plan),
		"Name,Tactics\nTam,attack with Sword": build(stats, all, "attack with Sword"),
		"Name,Tactics\nTam,":                  build(stats, all, ""),
		`{"name": "Tam", "str": 9}`:           build("str=9", "", ""),
	} {
		own := []sheet.Sheet{build(stats, all, plan)}
		got, _, err := sheetfile.Read(t.Context(), sys, []byte(file), own, nil)
		if diff := cmp.Diff([]sheet.Sheet{want}, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%.50q: %v\n%s", file, err, diff)
		} else if !cmp.Equal(own[0], build(stats, all, plan)) {
			t.Errorf("%.50q wrote to the old sheet", file)
		}
	}
}

func TestAnExportOrABareListOfNamesLeavesSheetsAsTheyAre(t *testing.T) {
	for _, sys := range []*rules.System{tarSystem, xel.Rulebook().System, games.Alchemy().System, games.Xceptional().System, fifth.Rulebook().System} {
		for i, character := range sys.BuiltIns() {
			if i > 20 && i%10 != 0 { // of hundreds, a sample
				continue
			}
			own := []sheet.Sheet{character}
			exported, err := sheetfile.CSV(sys, own)
			must(t, err)
			for _, file := range [][]byte{exported, []byte("Name\n\"" + character.Name + `"`)} {
				got, _, err := sheetfile.Read(t.Context(), sys, file, own, nil)
				if diff := cmp.Diff(own, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
					t.Errorf("%s, %s: %v\n%s", sys.Name, character.Name, err, diff)
				}
			}
		}
	}
}

func TestEveryKindOfFileGivesUpAtItsDeadline(t *testing.T) {
	late := errors.New("too slow")
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(late)
	const monster = `{"name": "Imp", "hit_points": 7, "hit_dice": "2d6"}`
	for _, file := range []string{"Name\nTam", `{"name": "Tam"}`, workbook(t, "Name\nTam"), monster} {
		if _, _, err := sheetfile.Read(ctx, fifth.Rulebook().System, []byte(file), nil, nil); !errors.Is(err, late) {
			t.Errorf("%.20q: %v", file, err)
		}
	}
}
