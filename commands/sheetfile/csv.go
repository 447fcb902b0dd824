package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
)

// nameHeading finds the header by its name column, and captures the separators on either side.
var nameHeading = regexp.MustCompile(`(?im)(?:^|([,;\t]))[\pZ"]*name[\pZ"]*(?:$|([,;\t]))`)

// findHeader gives the place and separator of the first row with a name column. A quoted title may hold the word too.
func findHeader(text string) (start int, separator rune, found bool) {
	for line := range strings.Lines(text) {
		if m := nameHeading.FindStringSubmatch(line); m != nil {
			separator = rune(cmp.Or(m[2], m[1], ",")[0])
			cells, err := newReader(line, separator).Read()
			if err != nil || slices.ContainsFunc(cells, func(cell string) bool { return rules.Fold(strings.Trim(cell, `"`)) == "name" }) {
				return start, separator, true
			}
		}
		start += len(line)
	}
	return 0, 0, false
}

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

func readCSV(b *batch, text string) error {
	start, separator, found := findHeader(text)
	if !found {
		return rules.Refuse("That file is neither JSON nor CSV with a column headed name. Separate columns by commas, semicolons or tabs.")
	}
	r := newReader(text[start:], separator)

	// Rows are numbered as a spreadsheet shows them: those above the header count, and a cell's own line breaks do not.
	offset := strings.Count(text[:start], "\n")
	var columns []column
	for {
		cells, err := r.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return rules.Refuse(`Nothing was imported. Row %d has a stray or unclosed ". Put such a cell in double quotes, and double those inside it.`, offset+bad.StartLine)
		} else if errors.Is(err, io.EOF) {
			return nil
		}
		line, _ := r.FieldPos(0)
		place, all := "row "+strconv.Itoa(offset+line), strings.Join(cells, "")
		offset -= strings.Count(all, "\n")
		if columns == nil {
			if columns, err = readHeader(b.sys, cells); err != nil {
				return rules.Refuse("Nothing was imported. In the header, %s: %v", place, err)
			}
		} else if strings.TrimSpace(all) != "" {
			if err := b.add(place, func() (character, error) { return readRow(b.sys, columns, cells) }); err != nil {
				return err
			}
		}
	}
}

// date is what spreadsheets make of a wounded pool such as 12/30.
var date = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+|^\d+[- ]\pL{3}|^\pL{3}[- ]\d+$`)

func readRow(sys *rules.System, columns []column, cells []string) (c character, err error) {
	cell := func(r role) string {
		if i := slices.Index(columns[:min(len(columns), len(cells))], column{role: r}); i >= 0 {
			return strings.TrimSpace(cells[i])
		}
		return ""
	}
	if c.name = unguard(cell(sheetName)); totalRow.MatchString(cell(sheetName)) {
		return c, rules.Refuse("That looks like a row of totals. Delete it, or write the name as '%s if it is a character's.", c.name)
	}
	var ofWeapon []rules.Pair
	for i, text := range cells {
		switch text = unguard(strings.TrimSpace(text)); {
		case text == "":
		case i >= len(columns) || columns[i].role == unheaded:
			err = rules.Refuse("%s is in column %d, which has no heading.", rules.Quote(text), i+1)
		case columns[i].role == weaponField:
			ofWeapon, err = appendPair(ofWeapon, string(columns[i].field.Name), text)
		case columns[i].role != sheetField:
		case columns[i].field.IsPool() && date.MatchString(text):
			err = rules.Refuse("%s is %s, which looks like a date. In a spreadsheet, type a wounded pool with an apostrophe: '12/30.", columns[i].field.Name, rules.Quote(text))
		default:
			c.stats, err = appendPair(c.stats, string(columns[i].field.Name), text)
		}
		if err != nil {
			return c, err
		}
	}
	if name := unguard(cell(weaponName)); name != "" {
		weapon, err := sys.NewEntry(weaponKey, name, ofWeapon)
		if err != nil {
			return c, err
		}
		c.entries = []rules.Entry{weapon}
	} else if ofWeapon != nil {
		return c, rules.Refuse("%s %s belongs to a weapon, and the row has none. Name it in a column headed weapon.", ofWeapon[0].Key, rules.Quote(ofWeapon[0].Text))
	}
	more, err := sys.ParseEntries(unguard(cell(entryLines)))
	c.entries = append(c.entries, more...)
	return c, err
}

// CSV writes sheets for a spreadsheet, a row each. A blank cell is a field left to its default.
func CSV(sys *rules.System, sheets []rules.Sheet) ([]byte, error) {
	columns, header := allColumns(sys)
	rows := [][]string{header}
	for _, sheet := range sheets {
		rows = append(rows, writeRow(sys, columns, sheet))
	}
	out := bytes.NewBufferString("\ufeff") // without it, Excel garbles accents
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

func writeRow(sys *rules.System, columns []column, sheet rules.Sheet) []string {
	// Only a weapon that comes first takes the weapon's columns, so that entries keep their order.
	var weapon rules.Entry
	rest := sheet.Entries
	if len(rest) > 0 && rest[0].Kind == rules.Weapon && len(rest[0].Mods) == 0 {
		weapon, rest = rest[0], rest[1:]
	}
	cells := make([]string, len(columns))
	for i, col := range columns {
		switch col.role {
		case sheetName:
			cells[i] = guard(sheet.Name)
		case sheetField:
			cells[i] = valueCell(sheet.Stats, col.field.Name)
		case weaponName:
			cells[i] = guard(weapon.Name)
		case weaponField:
			cells[i] = valueCell(weapon.Stats, col.field.Name)
		default:
			cells[i] = guard(sys.EntriesText(rest))
		}
	}
	return cells
}

func valueCell(stats rules.Stats, stat rules.Stat) string {
	v, given := stats[stat]
	if !given {
		return ""
	} else if _, err := strconv.Atoi(v.String()); err == nil {
		return v.String()
	}
	return guard(v.String())
}

// A spreadsheet works out a cell that opens like a formula, and rewrites one that reads as a number or a date.
// It may also start a new cell at a semicolon. An apostrophe before such text keeps it text.
const volatile = `([-=+@'＝＋－＠]|\d[\d ,./:%eE+-]*$|(?i:true|false)$|` + totals + `)`

// totals names a row that sums the others. A character of that name is guarded too, which tells the two apart.
const totals = `(?i:(?:sub|grand )?totals?|sum):?$`

var (
	totalRow  = regexp.MustCompile(`^` + totals)
	unguarded = regexp.MustCompile(`(^|; *)` + volatile)
	guarded   = regexp.MustCompile(`(^|; *)'` + volatile)
)

func guard(text string) string { return unguarded.ReplaceAllString(text, "$1'$2") }

// unguard takes off only what guard would have put on, so a name typed as 'Arry keeps its apostrophe.
func unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }
