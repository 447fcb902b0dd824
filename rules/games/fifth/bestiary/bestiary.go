// Package bestiary makes fifth edition sheets of stat blocks, which other packages read from their sources. It reads those of the 5e-database itself.
// An action is read from its description, which holds reach, range, areas and riders, and is right where a file's own fields are not.
package bestiary

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// Read makes sheets of a list of monsters, or of one. For any other JSON it gives none, and no error.
func Read(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	if !gjson.ValidBytes(data) {
		return nil, nil, nil
	}
	records := gjson.ParseBytes(data).Array() // of a lone object, itself
	if len(records) == 0 || !records[0].Get("hit_points").Exists() || !records[0].Get("hit_dice").Exists() {
		return nil, nil, nil
	} else if err := CheckCount(len(records)); err != nil {
		return nil, nil, err
	}
	blocks := make([]Block, len(records))
	for i, record := range records {
		var m monster
		if err := json.Unmarshal([]byte(record.Raw), &m); err != nil {
			return nil, nil, rules.Refuse("Nothing was imported. Monster %d, %s: %s is not written as the 5e-database writes it.",
				i+1, markdown.Quote(record.Get("name").Str), faultyField(err))
		}
		blocks[i] = m.block()
	}
	return Sheets(ctx, sys, blocks)
}

func faultyField(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return strings.ToLower(mismatch.Field)
	}
	return "it"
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
