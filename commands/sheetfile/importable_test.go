package sheetfile_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/commands/internal/commandstest"
	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
)

func TestStoredDiceThatAFieldWouldRefuseComeBackFromAnExport(t *testing.T) {
	for _, sys := range commandstest.Systems {
		old := sys.BuiltIns()[0]
		old.Entries, old.Tactics = nil, ""
		for name, notation := range map[string]string{"Club": "2-7", "Staff": "1d8/1d10"} {
			with, err := sys.Add(old, "weapon", name, "damage=1d4")
			if err != nil {
				continue // its weapons have no dice
			}
			last := &with.Entries[len(with.Entries)-1]
			last.Stats = last.Stats.With(sheet.Damage, sheet.Value{Word: notation})
			old = with
		}
		if sys.ID == "tar" && len(old.Entries) != 2 {
			t.Fatalf("TAR took %d weapons", len(old.Entries))
		}
		for _, write := range []func(*rules.System, []sheet.Sheet) ([]byte, error){sheetfile.JSON, sheetfile.CSV} {
			data, err := write(sys, []sheet.Sheet{old})
			commandstest.Must(t, err)
			got, _, err := sheetfile.Read(t.Context(), sys, data, nil, dice.Seeded(1))
			if err != nil {
				t.Fatalf("%s: %v\n%s", sys.ID, err, data)
			} else if diff := cmp.Diff(old.Entries, got[0].Entries); diff != "" {
				t.Errorf("%s: %s", sys.ID, diff)
			}
		}
	}
}
