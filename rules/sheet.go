package rules

import (
	"slices"

	"riposte/rules/dice"
)

// A Sheet is a character between fights.
type Sheet struct {
	Name    string  `json:"name"`
	Stats   Stats   `json:"stats,omitempty"`
	Entries []Entry `json:"entries,omitempty"`
}

// A Character is a sheet as it is typed into the form.
type Character struct{ Name, Stats, Entries string }

// A SheetRef names a member's sheet. The zero value stands for a built-in character.
type SheetRef struct {
	Owner UserID `json:"owner"`
	Name  string `json:"name"`
}

// A Draft is a changed sheet on its way through System.Vet.
type Draft struct {
	Sheet
	Before Stats // as they were, if the sheet existed
	Read   Reader
	ByGM   bool        // the GM is setting up a combatant, and may bend the rules of making characters
	Dice   dice.Source // nil for a built-in character, which leaves nothing to chance
	Notes  []string    // plain text for the user, such as a roll that was made
}

// Build makes a sheet from the form's text. The notes are what the game has to say of it.
func (sys *System) Build(c Character, src dice.Source) (sheet Sheet, notes []string, err error) {
	if sheet.Name, err = CleanName(c.Name); err != nil {
		return sheet, nil, err
	}
	entries, err := sys.ParseEntries(c.Entries)
	if err == nil {
		sheet, err = sheet.WithEntries(entries...)
	}
	if err != nil {
		return sheet, nil, err
	}
	return sys.Edit(sheet, c.Stats, src)
}

// Edit returns the sheet with a line of stats applied.
func (sys *System) Edit(sheet Sheet, stats string, src dice.Source) (Sheet, []string, error) {
	pairs, err := splitPairs(stats)
	if err != nil {
		return sheet, nil, err
	}
	return sys.EditPairs(sheet, pairs, src)
}

// EditPairs is Edit for fields that come already apart, as from a file.
func (sys *System) EditPairs(sheet Sheet, pairs []Pair, src dice.Source) (Sheet, []string, error) {
	return sys.edit(Draft{Sheet: sheet, Dice: src}, pairs)
}

func (sys *System) edit(d Draft, pairs []Pair) (_ Sheet, _ []string, err error) {
	d.Before = d.Stats
	if d.Stats, err = sys.change(d.Stats, pairs, d.ByGM); err == nil && sys.Vet != nil {
		d.Read = func(stat Stat) Value { return sys.read(&Combatant{Stats: d.Stats}, stat) }
		err = sys.Vet(&d)
	}
	return d.Sheet, d.Notes, err
}

// Form writes a sheet out for the form, with every plain default filled in.
func (sys *System) Form(sheet Sheet) Character {
	stats := sheet.Stats
	for _, f := range sys.Fields {
		if _, given := stats[f.Name]; !given && !f.Optional && f.Derive == nil && f.Kind <= Score && f.Name != object {
			stats = stats.With(f.Name, f.defaultValue())
		}
	}
	return Character{Name: sheet.Name, Stats: stats.text(sys.Fields), Entries: sys.EntriesText(sheet.Entries)}
}

// WithEntries returns the sheet with more entries. Each replaces one that the sheet had under the same name.
func (sheet Sheet) WithEntries(entries ...Entry) (Sheet, error) {
	sheet.Entries = slices.Clone(sheet.Entries)
	for n, e := range entries {
		same := func(other Entry) bool { return Fold(other.Name) == Fold(e.Name) }
		switch i := slices.IndexFunc(sheet.Entries, same); {
		case slices.ContainsFunc(entries[:n], same):
			return sheet, Refuse("%s is listed twice. Give each entry its own name.", Quote(e.Name))
		case i >= 0:
			sheet.Entries[i] = e
		case len(sheet.Entries) == maxEntries:
			return sheet, Refuse("A sheet holds at most %d entries. Make room with /sheet drop.", maxEntries)
		default:
			sheet.Entries = append(sheet.Entries, e)
		}
	}
	return sheet, nil
}

// Without returns the sheet less the entry that a typed name means.
func (sheet Sheet) Without(typed string) (Sheet, error) {
	e, err := Pick("entry", typed, sheet.Entries, entryName)
	sheet.Entries = without(sheet.Entries, func(other Entry) bool { return other.Name == e.Name })
	return sheet, err
}

// Rested returns the sheet with its pools refilled.
func (sys *System) Rested(sheet Sheet) Sheet {
	for stat, v := range sheet.Stats {
		if v.N >= v.Max {
			continue
		}
		sheet.Stats = sheet.Stats.With(stat, Full(v.Max))
		// A pool that was written down only for its wear follows its default again.
		if bare := (Sheet{Stats: withoutKey(sheet.Stats, stat), Entries: sheet.Entries}); sys.fields[stat].Derive != nil && sys.embody(bare).Stats[stat].Max == v.Max {
			sheet.Stats = bare.Stats
		}
	}
	return sheet
}

// A SheetChange is what a fight does to a sheet: it moves a number by N, or leaves a pool at N.
type SheetChange struct {
	Sheet SheetRef `json:"sheet"`
	Stat  Stat     `json:"stat"`
	N     int      `json:"n"`
}

// Amend applies a change, and reports whether it made any difference.
func (sys *System) Amend(sheet Sheet, change SheetChange) (Sheet, bool) {
	f, c := sys.fields[change.Stat], sys.embody(sheet)
	had, given := c.Stats[change.Stat]
	if !given {
		had = f.defaultValue()
	}
	now := Value{N: min(change.N, had.Max), Max: had.Max}
	if !f.IsPool() {
		low, high := f.bounds()
		now.N = min(max(had.N+change.N, low), high)
	}
	if now == had {
		return sheet, false
	}
	sheet.Stats = sheet.Stats.With(change.Stat, now)
	return sheet, true
}
