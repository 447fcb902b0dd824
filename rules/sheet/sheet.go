package sheet

import (
	"cmp"
	"slices"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// A Sheet is a character between fights.
type Sheet struct {
	Name    string          `json:"name"`
	Stats   Stats           `json:"stats,omitempty"`
	Entries []Entry         `json:"entries,omitempty"`
	Effects []LastingEffect `json:"effects,omitempty"`
	Tactics string          `json:"tactics,omitempty"` // rules to play itself by, which only rules.System can check
	Aside   *Aside          `json:"aside,omitempty"`   // see Schema.Fit
}

// A Character is a sheet as it is typed into the form.
type Character struct{ Name, Stats, Entries, Tactics string }

// A Draft is a changed sheet on its way through System.Vet.
type Draft struct {
	Sheet
	Before Stats // as they were, if the sheet existed
	Read   Reader
	ByGM   bool        // the GM is setting up a combatant, and may bend the rules of making characters
	Dice   dice.Source // nil for a built-in character, which leaves nothing to chance
	Notes  []string    // plain text for the user, such as a roll that was made

	MayRaise bool // a party's GM is changing it, and may undo a death as ByGM may
}

// Build makes a sheet from the form's text. The notes are what the game has to say of it.
func (schema *Schema) Build(c Character, src dice.Source) (sheet Sheet, notes []string, err error) {
	return schema.Rebuild(Sheet{}, c, src)
}

// Rebuild is Build for a form that was opened on a sheet. += and -= start from that sheet, and its dice stay legal.
func (schema *Schema) Rebuild(old Sheet, c Character, src dice.Source) (sheet Sheet, notes []string, err error) {
	name, err1 := names.Clean(c.Name)
	entries, err2 := schema.parseEntries(c.Entries, old.Entries)
	sheet, err3 := Sheet{Name: name, Stats: Stats{}, Effects: old.Effects, Tactics: c.Tactics}.WithEntries(entries...)
	pairs, err4 := schema.SheetPairs(c.Stats)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return sheet, nil, err
	}
	for _, p := range pairs { // a field that the form no longer names goes back to its default
		f, err := FindField(schema.fields, p.Key)
		if err != nil {
			return sheet, nil, err
		} else if v, given := old.Stats[f.Name]; given {
			sheet.Stats[f.Name] = v
		}
	}
	if old.Dead() {
		sheet.Stats[Dead] = old.Stats[Dead]
	}
	return schema.EditPairs(sheet, pairs, src)
}

// Edit returns the sheet with a line of stats applied.
func (schema *Schema) Edit(sheet Sheet, stats string, src dice.Source) (Sheet, []string, error) {
	pairs, err := schema.SheetPairs(stats)
	if err != nil {
		return sheet, nil, err
	}
	return schema.EditPairs(sheet, pairs, src)
}

// EditPairs is Edit for fields that come already apart, as from a file.
func (schema *Schema) EditPairs(sheet Sheet, pairs []Pair, src dice.Source) (Sheet, []string, error) {
	return schema.Revise(Draft{Sheet: sheet, Dice: src}, pairs)
}

// Revise is EditPairs for a draft, which says who is changing the sheet.
func (schema *Schema) Revise(d Draft, pairs []Pair) (_ Sheet, _ []string, err error) {
	d.Before = d.Stats
	err = schema.change(&d, pairs)
	if err == nil {
		err = schema.settleDeath(&d)
	}
	if err == nil && schema.vet != nil {
		d.Read = func(stat Stat) Value { return schema.Value(d.Stats, nil, stat) }
		err = schema.vet(&d)
	}
	if err == nil && !d.ByGM { // a fight resizes its own
		schema.followPools(&d)
	}
	return d.Sheet, d.Notes, err
}

// Form writes a sheet out for the form, with every plain default filled in.
func (schema *Schema) Form(sheet Sheet) Character {
	stats := sheet.Stats
	for _, f := range schema.fields {
		if _, given := stats[f.Name]; !given && !f.Optional && !f.ReadOnly && f.Derive == nil && f.Kind <= Score && f.Name != Object {
			stats = stats.With(f.Name, f.DefaultValue())
		}
	}
	return Character{Name: sheet.Name, Stats: stats.Text(schema.fields), Entries: schema.listedText(sheet.Entries), Tactics: sheet.Tactics}
}

// WithEntries returns the sheet with more entries. Each replaces one that the sheet had under the same name, but for a spell's namesake.
func (sheet Sheet) WithEntries(entries ...Entry) (Sheet, error) {
	sheet.Entries, entries = besideSpells(sheet.Entries, entries), besideSpells(entries, sheet.Entries)
	for n, e := range entries {
		switch i := slices.IndexFunc(sheet.Entries, e.sameName); {
		case slices.ContainsFunc(entries[:n], e.sameName):
			return sheet, refusal.New("%s is listed twice. Give each entry its own name.", markdown.Quote(e.Name))
		case i >= 0:
			sheet.Entries[i] = e
		case len(sheet.Entries) == maxEntries:
			return sheet, refusal.New("A sheet holds at most %d entries. Make room with /sheet drop.", maxEntries)
		default:
			sheet.Entries = append(sheet.Entries, e)
		}
	}
	return sheet, nil
}

// Without returns the sheet less the entry that a typed name means.
func (sheet Sheet) Without(typed string) (Sheet, error) {
	e, err := names.Pick("entry", typed, sheet.Entries, entryName)
	sheet.Entries = lists.Without(sheet.Entries, func(other Entry) bool { return other.Name == e.Name })
	return sheet, err
}
