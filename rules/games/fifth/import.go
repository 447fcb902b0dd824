package fifth

import (
	"context"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/sheet"
)

// Import reads the monster files of the public 5e-database.
func (*game) Import(ctx context.Context, sys *rules.System, json []byte) ([]sheet.Sheet, []string, error) {
	return bestiary.Read(ctx, sys, json)
}
