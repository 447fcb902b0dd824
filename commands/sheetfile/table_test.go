package sheetfile_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
)

func TestTheNotesSayWhatWasPassedOverOrAssumed(t *testing.T) {
	for file, want := range map[string][]string{
		"Character,Player,HP,Notes\nTam,Sam,3,tall": {"Passed over, as TAR has no such field: “Player”, “Notes”."},
		"name,hp\nZo\xeb,3":                         {"Read as Western European text (windows-1252). If a name looks wrong, save the file as CSV UTF-8."},
		"hp,name\n3,Zoë":                            nil,
		workbook(t, "name,hp\nTam,3", "", "Loot"):   {"Read the worksheet “Sheet1”, and passed over “Sheet3”."},
	} {
		if _, notes, err := readNew(tarSystem, []byte(file), nil); err != nil || !slices.Equal(notes, want) {
			t.Errorf("%.40q: %q, %v", file, notes, err)
		}
	}
}

func TestTheOnlyAccentMayEndTheFile(t *testing.T) {
	for _, last := range []string{"ë", "\xeb"} {
		if got := forms(t, tarSystem, "notes,name\n"+strings.Repeat("tall ", 5000)+",Zo"+last)[0].Name; got != "Zoë" {
			t.Errorf("%q: got %s", last, got)
		}
	}
}

func TestANearMissOfAFieldIsRefused(t *testing.T) {
	for heading, field := range map[string]string{
		"DXE": "dex", "Dexterty": "dex", "Strengt": "str", "Inteligance": "int", "Intel": "int", "PH": "hp", "HPP": "hp",
		"Hit Pionts": "hp", "Armr": "armor", "Damge": "damage", "Sped": "speed",
	} {
		_, _, err := readNew(tarSystem, []byte("Name,"+heading+"\nTam,1"), nil)
		if err == nil || !strings.Contains(err.Error(), "Did you mean "+field+"?") {
			t.Errorf("%s: %v", heading, err)
		}
	}
}

func TestEverydayColumnsAreNoNearMissesInAnyGame(t *testing.T) {
	for _, sys := range []*rules.System{tarSystem, xel.Rulebook().System, games.Alchemy().System, games.Xceptional().System, fifth.Rulebook().System} {
		const headings = "Player,Notes,Race,Sex,Age,XP,GP,MP,PP,Init,Initiative,Wis,Gold,Skills,Spells,Items,Gear,Size,Type,Role,Team,Side,Hair,Eyes,Height,Weight,Alignment,Background,Temp HP,STR mod,Dex Save,Hit Dice,#,ID"
		if _, _, err := readNew(sys, []byte("Name,"+headings+"\nTam"), dice.Seeded(1)); err != nil && strings.Contains(err.Error(), "Did you mean") {
			t.Errorf("%s: %v", sys.ID, err)
		}
	}
}
