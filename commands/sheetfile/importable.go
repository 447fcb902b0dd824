package sheetfile

import (
	"slices"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// importable is a sheet as it is exported. Stored dice that a field would refuse now are marked as meant, so that they come back.
func importable(sys *rules.System, character sheet.Sheet) sheet.Sheet {
	character.Stats = markDice(sys.Fields, character.Stats)
	character.Entries = slices.Clone(character.Entries)
	for i, e := range character.Entries {
		if spec, err := sys.EntrySpec(string(e.Kind)); err == nil {
			character.Entries[i].Stats = markDice(spec.Fields, e.Stats)
		}
	}
	return character
}

func markDice(fields []sheet.Field, stats sheet.Stats) sheet.Stats {
	for _, f := range fields {
		notation := stats[f.Name].Word
		if f.Kind != sheet.Dice || notation == "" {
			continue
		}
		if _, err := dice.ParseStrict(notation); err != nil {
			stats = stats.With(f.Name, sheet.Value{Word: notation + " " + dice.AsWritten})
		}
	}
	return stats
}
