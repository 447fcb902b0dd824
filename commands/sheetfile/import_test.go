package sheetfile_test

import (
	"strings"
	"testing"

	"riposte/commands/sheetfile"
	"riposte/rules/games/fifth"
)

func TestAGameReadsAFormatOfItsOwnAndExportsItAsOurs(t *testing.T) {
	const monster = `{"name": "Bog Rat", "hit_points": 4, "hit_dice": "1d6", "actions": [{"name": "Sulk", "desc": "It says \"no\", and sulks."}]}`
	sys := fifth.Rulebook().System
	sheets, notes, err := readNew(sys, []byte("\ufeff["+monster+"]"), nil)
	if err != nil || len(sheets) != 1 || sheets[0].Stats["hp"].Max != 4 || !strings.Contains(strings.Join(notes, " "), "kept as text: Sulk") {
		t.Fatal(sheets, notes, err)
	}
	exported, _ := sheetfile.JSON(sys, sheets)
	if back, _, err := readNew(sys, exported, nil); err != nil || sys.Form(back[0]) != sys.Form(sheets[0]) {
		t.Error(back, err)
	}
	if both, _, err := readNew(sys, []byte("["+monster+","+monster+"]"), nil); err != nil || len(both) != 2 || both[0].Name == both[1].Name {
		t.Errorf("two of one name gave %v, %v", both, err)
	}
}
