package fifth

import (
	"context"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/dndbeyond"
	"riposte/rules/games/fifth/foundry"
	"riposte/rules/games/fifth/monsterfile"
	"riposte/rules/games/fifth/statblock"
	"riposte/rules/sheet"
)

// importers read the files of other tools. Each passes over what is not its own.
var importers = []rules.Importer{
	foundry.Read,
	dndbeyond.Read,
	monsterfile.Read, // before the 5e-database, whose names Open5e shares
	bestiary.Read,
	statblock.Read,
}

func importFile(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	for _, read := range importers {
		sheets, notes, err = read(ctx, sys, data)
		if sheets != nil || err != nil {
			break
		}
	}
	return sheets, notes, err
}
