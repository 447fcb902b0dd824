package rules

import (
	"context"

	"riposte/rules/sheet"
)

// An Importer reads characters from the text of some other program's file, which is JSON or not. It gives no sheets, and no error,
// for a file that is not of its kind. The notes are plain text for the user. Once ctx ends, it gives up with the cause.
type Importer func(ctx context.Context, sys *System, text []byte) (sheets []sheet.Sheet, notes []string, err error)

// Import makes sheets of another program's file, if the game knows that format.
func (sys *System) Import(ctx context.Context, text []byte) (sheets []sheet.Sheet, notes []string, err error) {
	if sys.Importer == nil {
		return nil, nil, nil
	}
	return sys.Importer(ctx, sys, text)
}
