// Package bestiary makes fifth edition sheets of the monster files of the public 5e-database.
// An action is read from its description, which holds reach, range, areas and riders, and is right where the file's own fields are not.
package bestiary

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Read makes sheets of a list of monsters, or of one. For any other JSON it gives none, and no error.
func Read(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	records := gjson.ParseBytes(data).Array() // of a lone object, itself
	if len(records) == 0 || !records[0].Get("hit_points").Exists() || !records[0].Get("hit_dice").Exists() {
		return nil, nil, nil
	} else if len(records) > state.MaxSheets {
		return nil, nil, rules.Refuse("That file has %d monsters, and a member may keep %d sheets in a game.", len(records), state.MaxSheets)
	}
	var count tally
	for i, record := range records {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		var m monster
		var sheet sheet.Sheet
		err = json.Unmarshal([]byte(record.Raw), &m)
		if err == nil {
			sheet, err = m.sheet(sys, &count)
		}
		if err != nil {
			return nil, nil, rules.Refuse("Nothing was imported. Monster %d, %s: %v", i+1, markdown.Quote(record.Get("name").String()), err)
		}
		sheets = append(sheets, sheet)
	}
	return sheets, []string{count.String(), "Traits, reactions and spells come from the library by their names. One that it lacks stays on the sheet as text."}, nil
}

// An outcome is how much of an action the bot plays.
type outcome int

const (
	asText    outcome = iota // nothing: it is kept for /act
	withRider                // its rolls and damage, and the rest is shown beside them
	whole
)

type tally [whole + 1]int

func (t tally) String() string {
	played := t[whole] + t[withRider]
	return fmt.Sprintf("Of %d actions, %d roll as written; %d of those have a rider that is shown with the result for the GM to play. The other %d stay as text, for /act.",
		played+t[asText], played, t[withRider], t[asText])
}
