package rules

import (
	"context"

	"riposte/rules/sheet"
)

// An Importer is a Game whose characters are also kept in some other program's JSON.
type Importer interface {
	// Import gives no sheets, and no error, for a file that is not of that kind. The notes are plain text for the user.
	// Once ctx ends, it gives up with the cause.
	Import(ctx context.Context, sys *System, json []byte) (sheets []sheet.Sheet, notes []string, err error)
}

// Import makes sheets of another program's JSON, if the game knows that format.
func (sys *System) Import(ctx context.Context, json []byte) (sheets []sheet.Sheet, notes []string, err error) {
	if importer, ok := sys.NewGame().(Importer); ok {
		return importer.Import(ctx, sys, json)
	}
	return nil, nil, nil
}
