package sheetfile

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// date is what spreadsheets make of a wounded pool such as 12/30.
var date = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+|^\d+[- ]\pL{3}|^\pL{3}[- ]\d+$`)

// readLine reads one character's row or column. along names the place of a cell in it.
func (b *batch) readLine(columns []column, l line, along func(index int) string) (c character, err error) {
	cell := func(r role, f *sheet.Field) string {
		return unguard(l.cell(slices.Index(columns, column{role: r, field: f})))
	}
	c.name = cell(sheetName, nil)
	sys := b.sys
	old, updates := b.own[names.Fold(c.name)]
	c.kept = uncovered(old, columns)
	c.kept.Entries = uncoveredEntries(old, columns)
	for i, text := range l.cells {
		text = unguard(text)
		switch {
		case text == "":
		case i >= len(columns) || columns[i].role == unheaded:
			err = rules.Refuse("%s is in %s, which has no heading.", markdown.Quote(text), along(i))
		case columns[i].role == sheetField && columns[i].field.Check != nil && slices.Contains(origins, columns[i].field.Name):
			c.stats = b.appendOrigin(c.stats, c.name, columns[i].field, text)
		case listsSpeeds(columns[i], text):
			c.stats, err = b.appendSpeeds(c.stats, c.name, columns[i], text)
		case columns[i].role == sheetField && !columns[i].field.IsPool():
			c.stats, err = b.appendCell(c.stats, columns[i], text)
		}
		if err != nil {
			return c, err
		}
	}
	for i := range sys.Fields {
		f := &sys.Fields[i]
		if !f.IsPool() {
			continue
		}
		has := func(r role) bool { return slices.Contains(columns, column{role: r, field: f}) }
		now, most := cell(poolNow, f), cell(poolMost, f)
		if updates && !has(sheetField) && has(poolNow) != has(poolMost) {
			now, most = otherFigure(sys.Base(old, f.Name), now, most)
		} else if has(poolMost) {
			delete(c.kept.Stats, f.Name)
		}
		c.stats, err = b.appendPool(c.stats, f, now, cell(sheetField, f), most)
		if err != nil {
			return c, err
		}
	}
	c.weaponFirst = cell(weaponName, nil) != ""
	c.entries, err = b.readWeapons(columns, l, old)
	if err != nil {
		return c, err
	}
	c.tactics = cell(tacticsLines, nil)
	more, err := sys.ParseEntries(cell(entryLines, nil))
	c.entries = append(c.entries, more...)
	return c, err
}

// appendPool joins a pool's cells, the current figure first: HP beside Max HP is what is left, and beside Current HP the most.
func (b *batch) appendPool(pairs []sheet.Pair, f *sheet.Field, cells ...string) (_ []sheet.Pair, err error) {
	pool := f.Name
	var given []sheet.Pair
	for _, text := range cells {
		if date.MatchString(text) {
			return nil, rules.Refuse("%s is %s, which looks like a date. In a spreadsheet, type a wounded pool with an apostrophe: '12/30.", pool, markdown.Quote(text))
		}
		given, err = b.appendCell(given, column{role: sheetField, field: f}, text)
		if err != nil {
			return nil, err
		}
	}
	var figures []string
	for _, p := range given {
		for figure := range strings.SplitSeq(p.Text, "/") {
			figures = append(figures, strings.TrimSpace(figure))
		}
	}
	figures = slices.Compact(figures)
	if len(figures) > 2 {
		return nil, rules.Refuse("%s is given as %s. Give what is left and the most, once each.", pool, markdown.Quote(strings.Join(figures, ", ")))
	} else if figures == nil {
		return pairs, nil
	}
	return append(pairs, sheet.Pair{Key: string(pool), Text: strings.Join(figures, "/")}), nil
}
