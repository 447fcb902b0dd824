package sheetfile_test

import (
	"strings"
	"testing"

	"riposte/commands/sheetfile"
	"riposte/rules/games"
	"riposte/rules/sheet"
)

func TestTacticsGoThroughFiles(t *testing.T) {
	const want = `if me below 30%: use Potion; attack "Rose, the Red"`
	sys := games.TAR().System
	character, _, err := sys.Build(sheet.Character{Name: "Ann", Entries: "item Potion: heal=2", Tactics: want}, nil)
	if err != nil {
		t.Fatal(err)
	}
	asJSON, _ := sheetfile.JSON(sys, []sheet.Sheet{character})
	asCSV, _ := sheetfile.CSV(sys, []sheet.Sheet{character})
	for _, file := range []string{string(asJSON), string(asCSV),
		`{"name": "Ann", "entries": [{"kind": "item", "name": "Potion"}], "tactics": ["if me below 30%: use pot", "attack 'Rose, the Red'"]}`,
		"Name,Entries,Tactics\nAnn,item Potion: heal=2,\"1. If me below 30%: use potion\n2. attack “Rose, the Red”\"\n",
	} {
		if sheets, _, err := readNew(sys, []byte(file), nil); err != nil || sheets[0].Tactics != want {
			t.Errorf("%s\ngives %+v: %v", file, sheets, err)
		}
	}
	if _, _, err := readNew(sys, []byte("Name,HP,Tactics\nAnn,9,atack\n"), nil); err == nil || !strings.Contains(err.Error(), "Did you mean attack?") {
		t.Errorf("a fault gives: %v", err)
	}
}
