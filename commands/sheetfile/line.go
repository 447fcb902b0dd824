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
	cell := func(r role, f *sheet.Field) string { return unguard(l.cell(slices.Index(columns, column{r, f}))) }
	c.name = cell(sheetName, nil)
	if totalRow.MatchString(l.cell(slices.Index(columns, column{role: sheetName}))) {
		return c, rules.Refuse("That looks like a row of totals. Delete it, or write the name as '%s if it is a character's.", c.name)
	}
	sys := b.sys
	old, updates := b.own[names.Fold(c.name)]
	c.kept = uncovered(old, columns)
	c.kept.Entries = uncoveredEntries(old, columns)
	var ofWeapon []sheet.Pair
	for i, text := range l.cells {
		text = unguard(text)
		switch {
		case text == "":
		case i >= len(columns) || columns[i].role == unheaded:
			err = rules.Refuse("%s is in %s, which has no heading.", markdown.Quote(text), along(i))
		case columns[i].role == weaponField:
			ofWeapon, err = appendPair(ofWeapon, string(columns[i].field.Name), text)
		case columns[i].role == sheetField && !columns[i].field.IsPool():
			c.stats, err = appendPair(c.stats, string(columns[i].field.Name), text)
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
		has := func(r role) bool { return slices.Contains(columns, column{r, f}) }
		now, most := cell(poolNow, f), cell(poolMost, f)
		if updates && !has(sheetField) && has(poolNow) != has(poolMost) {
			now, most = otherFigure(sys.Base(old, f.Name), now, most)
		} else if has(poolMost) {
			delete(c.kept.Stats, f.Name)
		}
		c.stats, err = appendPool(c.stats, f.Name, now, cell(sheetField, f), most)
		if err != nil {
			return c, err
		}
	}
	name := cell(weaponName, nil)
	c.weaponFirst = name != ""
	if ofWeapon != nil && !hasRole(columns, weaponName) {
		name = weaponCalled(old, "").Name
	}
	if name != "" {
		weapon, err := sys.NewEntry(weaponKey, name, append(uncoveredPairs(weaponCalled(old, name), columns), ofWeapon...))
		if err != nil {
			return c, err
		}
		c.entries = []sheet.Entry{weapon}
	} else if ofWeapon != nil {
		return c, rules.Refuse("%s %s belongs to a weapon, and the character has none. Name it under the heading weapon.", ofWeapon[0].Key, markdown.Quote(ofWeapon[0].Text))
	}
	c.tactics = cell(tacticsLines, nil)
	more, err := sys.ParseEntries(cell(entryLines, nil))
	c.entries = append(c.entries, more...)
	return c, err
}

// appendPool joins a pool's cells, the current figure first: HP beside Max HP is what is left, and beside Current HP the most.
func appendPool(pairs []sheet.Pair, pool sheet.Stat, cells ...string) (_ []sheet.Pair, err error) {
	var given []sheet.Pair
	for _, text := range cells {
		if date.MatchString(text) {
			return nil, rules.Refuse("%s is %s, which looks like a date. In a spreadsheet, type a wounded pool with an apostrophe: '12/30.", pool, markdown.Quote(text))
		}
		given, err = appendPair(given, string(pool), text)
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
