// Package sheetfile reads and writes the files of /sheet import and /sheet export: JSON, and CSV for spreadsheets.
package sheetfile

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"riposte/rules"
	"riposte/rules/dice"
)

// MaxSize is the largest file that Read takes, in bytes.
const MaxSize = 1 << 20

// Read makes sheets of a JSON or CSV file: all of them, or none and a rules.Refusal.
// The notes are what the game has to say of them, such as a roll that it made.
func Read(sys *rules.System, data []byte, src dice.Source) (sheets []rules.Sheet, notes []string, err error) {
	text, err := decode(data)
	if err != nil {
		return nil, nil, err
	}
	read := readCSV
	if isJSON(text) {
		read = readJSON
	}
	b := batch{sys: sys, dice: src, places: map[string]string{}}
	if err := read(&b, text); err != nil {
		return nil, nil, err
	} else if b.sheets == nil {
		return nil, nil, rules.Refuse("That file has no characters in it. /sheet export shows what one looks like.")
	}
	return b.sheets, b.notes, nil
}

func decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", rules.Refuse("That file is too large: an import may have 1 MiB.")
	} else if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return "", rules.Refuse("That is a workbook (.xlsx, .ods) or a zip file. Save the sheet as CSV UTF-8, and import that.")
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", rules.Refuse("That file is not UTF-8 text. Save it as CSV UTF-8, or as JSON in UTF-8.")
	} else if len(bytes.TrimSpace(text)) == 0 {
		return "", rules.Refuse("That file is empty.")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// isJSON tells JSON, even broken JSON, from a table whose title opens with a bracket.
func isJSON(text string) bool {
	first := strings.TrimSpace(text)[0]
	return (first == '{' || first == '[') && (json.Valid([]byte(text)) || !nameHeading.MatchString(text))
}

// A batch is the sheets of one file, as far as it has been read.
type batch struct {
	sys    *rules.System
	dice   dice.Source
	sheets []rules.Sheet
	notes  []string
	places map[string]string // where in the file each folded name stood
}

// A character is a sheet as a file gives it.
type character struct {
	name    string
	stats   []rules.Pair
	entries []rules.Entry
}

// add takes the character that read gives. A fault is named by its place in the file and the character's name.
func (b *batch) add(place string, read func() (character, error)) error {
	if len(b.sheets) == rules.MaxSheets {
		return rules.Refuse("That file has more than %d characters, which is all that a member may keep.", rules.MaxSheets)
	}
	c, err := read()
	if err == nil {
		err = b.build(place, c)
	}
	if err == nil {
		return nil
	} else if name := strings.TrimSpace(c.name); name != "" {
		place += ", " + rules.Quote(name)
	}
	return rules.Refuse("Nothing was imported. In %s: %v", place, err)
}

func (b *batch) build(place string, c character) error {
	name, err := rules.CleanName(c.name)
	if err != nil {
		return err
	} else if first, repeated := b.places[rules.Fold(name)]; repeated {
		return rules.Refuse("That name is also in %s. Give each character once, under its own name.", first)
	}
	sheet, err := rules.Sheet{Name: name}.WithEntries(c.entries...)
	if err != nil {
		return err
	}
	sheet, notes, err := b.sys.EditPairs(sheet, c.stats, b.dice)
	if err != nil {
		return err
	}
	b.sheets, b.places[rules.Fold(name)] = append(b.sheets, sheet), place
	if c.stats == nil && c.entries == nil { // it may be a remark under the table
		notes = append(notes, "only a name was given, so everything has its default.")
	}
	for _, note := range notes {
		b.notes = append(b.notes, name+": "+note)
	}
	return nil
}

var (
	thousands = regexp.MustCompile(`^[-+−]?\d{1,3}([.,]\d{3})+$`)
	decimals  = regexp.MustCompile(`^([-+−]?\d+)[.,]0+$`)
)

// appendPair adds a field's value, unless it is blank and so means the default. 3.0 and 3,0 are 3.
func appendPair(pairs []rules.Pair, key, text string) ([]rules.Pair, error) {
	switch text = strings.TrimSpace(text); {
	case text == "":
		return pairs, nil
	case thousands.MatchString(text):
		return nil, rules.Refuse("%s is %s, which could be thousands or decimals. Write a whole number with no comma or point.", key, rules.Quote(text))
	}
	return append(pairs, rules.Pair{Key: key, Text: decimals.ReplaceAllString(text, "$1")}), nil
}
