package sheetfile

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
)

// CSV writes sheets for a spreadsheet, a row each. A blank cell is a field left to its default.
func CSV(sys *rules.System, sheets []sheet.Sheet) ([]byte, error) {
	columns, header := allColumns(sys)
	rows := [][]string{header}
	for _, sheet := range sheets {
		rows = append(rows, writeRow(sys, columns, importable(sys, sheet)))
	}
	out := bytes.NewBufferString("\ufeff") // without it, Excel garbles accents
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

func writeRow(sys *rules.System, columns []column, character sheet.Sheet) []string {
	// Only a weapon that comes first takes the weapon's columns, so that entries keep their order.
	var weapon sheet.Entry
	rest := character.Entries
	if len(rest) > 0 && rest[0].Kind == sheet.Weapon && !rest[0].LeavesEffect() && rest[0].From == "" {
		weapon, rest = rest[0], rest[1:]
	}
	cells := make([]string, len(columns))
	for i, col := range columns {
		switch col.role {
		case sheetName:
			cells[i] = guard(character.Name)
		case sheetField:
			cells[i] = valueCell(character.Stats, col.field.Name)
		case weaponName:
			cells[i] = guard(weapon.Name)
		case weaponField:
			cells[i] = valueCell(weapon.Stats, col.field.Name)
		case tacticsLines:
			cells[i] = guard(character.Tactics)
		default:
			cells[i] = guard(sys.EntriesText(rest))
		}
	}
	return cells
}

func valueCell(stats sheet.Stats, stat sheet.Stat) string {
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
const volatile = `([-=+@'＝＋－＠]|` + blank + `$|\d[\d ,./:%eE+-]*$|(?i:true|false)$|` + totals + `)`

// totals names a row that sums or averages the others. A character of that name is guarded too, which tells the two apart.
const totals = `(?i:(?:party |group )?(?:(?:sub|grand )?totals?|sum|averages?|avg\.?|mean|median)):?$`

var (
	totalRow  = regexp.MustCompile(`^` + totals)
	unguarded = regexp.MustCompile(`(^|; *)` + volatile)
	guarded   = regexp.MustCompile(`(^|; *)'` + volatile)
)

func guard(text string) string { return unguarded.ReplaceAllString(text, "$1'$2") }

// unguard takes off only what guard would have put on, so a name typed as 'Arry keeps its apostrophe.
func unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }
