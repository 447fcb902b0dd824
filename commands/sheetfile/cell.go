package sheetfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// This file reads cells as people fill them in.

var (
	// remarked is a figure with its unit, a remark in brackets or a footnote's mark: 30 ft., 16 (+3), 18 (shield), 12*.
	remarked = regexp.MustCompile(`^([-+−–]? ?\d+(?: ?/ ?\d+)?) *(\pL+\.?|to hit|['′])? *(?:[(\[]([^()\[\]]*)[)\]])? *[*†‡]*$`)
	unsigned = regexp.MustCompile(`^ *\d+ *$`)
	units    = map[string][]string{"feet": {"ft", "feet", "foot", "'", "′"}, "m": {"m", "meters", "metres"}, "squares": {"sq", "squares"}}
)

// figureIn is a number's cell without what only remarks on it. Two bare figures could each be the one that is meant.
func figureIn(sys *rules.System, f *sheet.Field, cell string) (string, error) {
	m := remarked.FindStringSubmatch(names.Tidy(cell))
	if m == nil || f.Kind == sheet.Dice || f.Kind == sheet.Word {
		return cell, nil
	}
	figure, unit, remark := m[1], strings.TrimSuffix(strings.ToLower(m[2]), "."), m[3]
	switch {
	case unit != "" && unit != "to hit" && !slices.Contains(units[sys.Unit], unit):
		return cell, nil // the field refuses it
	case unsigned.MatchString(remark):
		return "", rules.Refuse("%s is %s, which could mean either figure. Leave only the one that counts.", f.Name, markdown.Quote(cell))
	}
	return figure, nil
}

// appendCell adds a field's value. A weapon's damage is read as it would be typed, and so may give its type too.
func (b *batch) appendCell(pairs []sheet.Pair, col column, cell string) ([]sheet.Pair, error) {
	cell, err := figureIn(b.sys, col.field, cell)
	if err != nil {
		return nil, err
	}
	if col.role != weaponField || col.field.Name != sheet.Damage || asWritten(cell) {
		return appendPair(pairs, string(col.field.Name), cell)
	}
	typed, err := b.sys.EntryPairs(weaponKey, string(sheet.Damage)+"="+cell)
	if spec, _ := b.sys.EntrySpec(weaponKey); spec.Respell == nil || len(typed) == 1 {
		return appendPair(pairs, string(sheet.Damage), cell)
	}
	if err != nil || slices.ContainsFunc(typed, func(p sheet.Pair) bool { return p.Text == "" }) {
		return nil, rules.Refuse("damage is %s. Write dice and a type of damage, such as 1d8+3 slashing + 2d6 fire.", markdown.Quote(cell))
	}
	return append(pairs, typed...), nil
}

var inBrackets = regexp.MustCompile(` *\([^()]*\)`)

// origins are the fields for which other books have many more choices than a game may hold.
var origins = []sheet.Stat{"race", "class", "subclass"}

// appendOrigin takes a race or a class that the game lacks as the one that it is a kind of, and otherwise passes over with a note what the game lacks.
func (b *batch) appendOrigin(pairs []sheet.Pair, who string, f *sheet.Field, cell string) []sheet.Pair {
	known := func(text string) bool {
		_, err := f.Check(text)
		return err == nil
	}
	note := fmt.Sprintf("%s: %s has no %s %s, so it ", who, b.sys.Name, f.Name, markdown.Quote(cell))
	kind := strings.TrimSpace(inBrackets.ReplaceAllString(cell, ""))
	if !known(kind) && !strings.ContainsAny(kind, ",/0123456789") {
		kind = kind[strings.LastIndexByte(kind, ' ')+1:]
	}
	switch {
	case known(cell):
	case f.Name != "subclass" && known(kind):
		b.notes, cell = append(b.notes, note+"counts as "+markdown.Quote(kind)+"."), kind
	default:
		b.notes = append(b.notes, note+"was passed over. Check the figures that follow from it.")
		return pairs
	}
	return append(pairs, sheet.Pair{Key: string(f.Name), Text: cell})
}

func asWritten(cell string) bool { return strings.HasSuffix(cell, dice.AsWritten) }

var footnote = regexp.MustCompile(`^(?:[*†‡]|(?i:notes?|nb) *:)|\S+ \S+ \S+.*[.!]$`)

// asideOf gives the text of a line that is no character's: one of totals or averages, or a footnote. For any other it is "".
func asideOf(columns []column, l line) string {
	name := l.cell(slices.Index(columns, column{role: sheetName}))
	filled := slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" })
	switch {
	case totalRow.MatchString(name):
		return name
	case len(filled) == 1 && (footnote.MatchString(filled[0]) || strings.Count(filled[0], " ") > 4 && !markdown.Fits(filled[0], names.MaxLength)):
		return filled[0]
	}
	return ""
}
