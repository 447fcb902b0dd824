package sheetfile

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A batch is the sheets of one file, as far as it has been read.
type batch struct {
	ctx      context.Context
	sys      *rules.System
	own      map[string]sheet.Sheet // those that a table may update, by folded name
	headings headings
	dice     dice.Source
	sheets   []sheet.Sheet
	notes    []string
	updated  bool              // a table has named one of own
	places   map[string]string // where in the file each folded name stood
}

// A character is a sheet as a file gives it.
type character struct {
	name    string
	stats   []sheet.Pair
	entries []sheet.Entry
	effects []sheet.LastingEffect
	tactics string
	aside   *sheet.Aside

	kept        sheet.Sheet // what stays of the sheet that it updates, if any
	weaponFirst bool        // its first entry goes before those that are kept
}

// add takes the character that read gives. A fault is named by its place in the file and the character's name.
func (b *batch) add(place string, read func() (character, error)) error {
	if b.ctx.Err() != nil {
		return context.Cause(b.ctx)
	} else if len(b.sheets) == state.MaxSheets {
		return rules.Refuse("That file has more than %d characters, which is all that a member may keep.", state.MaxSheets)
	}
	c, err := read()
	if err == nil {
		err = b.build(place, c)
	}
	if err == nil {
		return nil
	} else if name := strings.TrimSpace(c.name); name != "" {
		place += ", " + markdown.Quote(name)
	}
	return rules.Refuse("Nothing was imported. In %s: %v", place, err)
}

func (b *batch) build(place string, c character) error {
	name, err := names.Clean(c.name)
	if err != nil {
		return err
	} else if first, repeated := b.places[names.Fold(name)]; repeated {
		return rules.Refuse("That name is also in %s. Give each character once, under its own name.", first)
	}
	for _, p := range c.stats {
		if !signed.MatchString(p.Text) {
			continue
		} else if f := findField(b.sys.Fields, p.Key); f != nil && f.IsPool() {
			return rules.Refuse("%s is %s, which looks like a change to it. A file gives the whole figure with no sign, such as 30 or 12/30.", f.Name, markdown.Quote(p.Text))
		}
	}
	sh, err := c.kept.WithEntries(c.entries...)
	if err != nil {
		return err
	}
	sh.Name = name
	if c.weaponFirst {
		i := slices.IndexFunc(sh.Entries, func(e sheet.Entry) bool { return e.Name == c.entries[0].Name })
		sh.Entries = slices.Insert(slices.Delete(sh.Entries, i, i+1), 0, c.entries[0])
	}
	sh, notes, err := b.sys.EditPairs(sh, c.stats, b.dice)
	if err == nil && c.aside != nil {
		sh, err = b.withAside(sh, c.aside)
	}
	if err == nil && c.kept.Tactics == "" {
		sh, err = b.sys.WithFileTactics(sh, c.tactics, c.aside)
	}
	if err != nil {
		return err
	}
	sh, leftOff := withEffects(b.sys, sh, c.effects)
	notes = append(notes, leftOff...)
	if c.kept.Tactics != "" && !keepsAll(sh, b.own[names.Fold(name)].Entries) {
		var dropped []string
		sh, dropped = b.sys.PruneTactics(sh)
		notes = append(notes, dropped...)
	}
	b.sheets, b.places[names.Fold(name)] = append(b.sheets, sh), place
	if c.kept.Name == "" && c.stats == nil && c.entries == nil && c.aside == nil && sh.Tactics == "" { // it may be a remark under the table
		notes = append(notes, "only a name was given, so everything has its default.")
	}
	b.updated = b.updated || c.kept.Name != ""
	for _, note := range notes {
		b.notes = append(b.notes, name+": "+note)
	}
	return nil
}

var (
	signed    = regexp.MustCompile(`(?:^|/ *)[+＋−\p{Pd}]`)
	thousands = regexp.MustCompile(`^[-+−]?\d{1,3}([.,]\d{3})+$`)
	exponent  = regexp.MustCompile(`^[-+]?\d+(\.\d+)?[eE][-+]\d\d?$`)
	decimals  = regexp.MustCompile(`^([-+−]?\d+)[.,]0+$`)
)

// appendPair adds a field's value, unless it is blank and so means the default. 3.0, 3,0 and 3E+00 are 3.
func appendPair(pairs []sheet.Pair, key, text string) ([]sheet.Pair, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return pairs, nil
	case exponent.MatchString(text):
		n, _ := strconv.ParseFloat(text, 64) // the pattern is of a float
		text = strconv.FormatFloat(n, 'f', -1, 64)
	case thousands.MatchString(text):
		return nil, rules.Refuse("%s is %s, which could be thousands or decimals. Write a whole number with no comma or point.", key, markdown.Quote(text))
	}
	return append(pairs, sheet.Pair{Key: key, Text: decimals.ReplaceAllString(text, "$1")}), nil
}

// readOthers offers a file to the game, and reports whether it is in a format that the game knows.
func (b *batch) readOthers(text string) (known bool, err error) {
	sheets, notes, err := b.sys.Import(b.ctx, []byte(text))
	b.notes = append(b.notes, notes...)
	for i := 0; err == nil && i < len(sheets); i++ {
		err = b.addImported(sheets[i])
	}
	if b.updated {
		b.notes = append(b.notes, "A sheet that you had keeps its wounds, what it has spent, its loot and its tactics.")
	}
	return sheets != nil || err != nil, err
}

func (b *batch) addImported(fresh sheet.Sheet) (err error) {
	key := names.Fold(fresh.Name)
	if b.places[key] != "" {
		return rules.Refuse("Nothing was imported. %s is in that file twice. Give each character once, under its own name.", markdown.Quote(fresh.Name))
	}
	fresh.Entries = slices.Clone(fresh.Entries)
	for i := range fresh.Entries {
		fresh.Entries[i].Imported = true
	}
	if old, again := b.own[key]; again {
		var notes []string
		inFile := b.sys.Base(fresh, sheet.HP)
		fresh, notes, err = carriedOver(b.sys, fresh, old)
		if now := b.sys.Base(fresh, sheet.HP); err == nil && now != inFile {
			notes = append(notes, fresh.Name+" is at HP "+now.String()+", going by its wounds here and not the file's.")
		}
		b.notes, b.updated = append(b.notes, notes...), true
	}
	b.sheets, b.places[key] = append(b.sheets, fresh), "the file"
	return err
}
