// Package sheetfile reads and writes the files of /sheet import and /sheet export: JSON, and spreadsheets as CSV or .xlsx.
package sheetfile

import (
	"bytes"
	"context"
	"encoding/json"
	"regexp"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/textfile"
)

// MaxSize is the largest file that Read takes, in bytes.
const MaxSize = 4 << 20

// Read makes sheets of a JSON, CSV or .xlsx file: all of them, or none and a refusal.Refusal.
// The notes say what was passed over, and then what the game has to say, such as a roll that it made.
// A table changes those of own that it names, and JSON gives whole sheets. Once ctx ends, it gives up with the cause.
func Read(ctx context.Context, sys *rules.System, data []byte, own []sheet.Sheet, src dice.Source) (sheets []sheet.Sheet, notes []string, err error) {
	b := batch{ctx: ctx, sys: sys, own: map[string]sheet.Sheet{}, headings: newHeadings(sys), dice: src, places: map[string]string{}}
	for _, sheet := range own {
		b.own[names.Fold(sheet.Name)] = sheet
	}
	switch {
	case len(data) > MaxSize:
		err = rules.Refuse("That file is too large: an import may have %d MiB.", MaxSize>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		err = b.readWorkbook(data)
	default:
		err = b.readText(data)
	}
	if err != nil {
		return nil, nil, err
	} else if b.sheets == nil {
		return nil, nil, rules.Refuse("That file has no characters in it. /sheet export shows what one looks like.")
	}
	return b.sheets, b.notes, nil
}

// fenced is a file that was copied from a chat, with the marks of its code block.
var fenced = regexp.MustCompile("(?s)^\\s*```\\w*\\s*\n(\\s*[^\\s`][^`]*)```\\s*$")

func (b *batch) readText(data []byte) error {
	if err := refuseDocument(data); err != nil {
		return err
	}
	text, err := b.decode(data)
	if err != nil {
		return err
	}
	if m := fenced.FindStringSubmatch(text); m != nil {
		text = m[1]
	}
	// A table's title may open with a bracket too.
	bracketed := strings.ContainsAny(strings.TrimSpace(text)[:1], "{[")
	if bracketed && json.Valid([]byte(text)) {
		return readJSON(b, text)
	}
	if !bracketed || strings.HasPrefix(strings.TrimSpace(text), "{{") { // as Homebrewery opens a stat block
		if read, err := b.readOthers(text); read {
			return err
		}
	}
	t, err := b.findCSV(text)
	if err == nil {
		return b.readTable(t)
	} else if bracketed {
		return readJSON(b, text)
	}
	return err
}

func (b *batch) decode(data []byte) (string, error) {
	text, guess, ok := textfile.Decode(data)
	if !ok {
		return "", rules.Refuse("That file is not UTF-8 text, nor a workbook that can be read. Save it as .xlsx with no password, as CSV UTF-8, or as JSON in UTF-8.")
	} else if strings.TrimSpace(text) == "" {
		return "", rules.Refuse("That file is empty.")
	}
	if guess != "" {
		b.notes = append(b.notes, "Read as Western European text ("+guess+"). If a name looks wrong, save the file as CSV UTF-8.")
	}
	return text, nil
}
