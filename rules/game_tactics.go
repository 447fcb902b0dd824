package rules

import (
	"strings"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// MaxTactics is how many characters a list of rules may have, which is what a form holds.
const MaxTactics = 4000

// A Scope is what some rules may name.
type Scope struct {
	Entries []sheet.Entry
	Marks   []string // effects, besides the game's conditions
	Names   []string
	InFight bool // on a sheet no names are known, and any is taken on trust

	// HasAside is set for a file's sheet with something set aside. Its rules may name that, so those that fail the check
	// are kept as they stand, and a line is passed over for as long as it cannot be played.
	HasAside bool
}

// EffectNames lists the effects that using these entries can leave.
func EffectNames(entries []sheet.Entry) []string {
	return lists.Each(lists.Without(entries, func(e sheet.Entry) bool { return e.Kind == sheet.Gear || !e.Lasting() }), func(e sheet.Entry) string { return e.EffectName() })
}

// CheckTactics gives typed rules as they are stored, which is empty for none.
func (sys *System) CheckTactics(typed string, scope Scope) (string, error) {
	if word := strings.Trim(names.Fold(typed), `."“”`); word == "" || word == NoTactics {
		return "", nil
	} else if sys.Tactician == nil { // the built-in characters are made before there is one
		return typed, nil
	}
	lines, err := sys.Tactician.Check(typed, scope)
	if err != nil && scope.HasAside && typed == names.Tidy(typed) && markdown.Fits(typed, MaxTactics) {
		return typed, nil
	}
	return strings.Join(lines, "; "), err
}

// TacticsLines parts stored rules into their lines.
func (sys *System) TacticsLines(rules string) []string {
	if rules == "" {
		return nil
	} else if sys.Tactician == nil {
		return []string{rules}
	}
	return sys.Tactician.Lines(rules)
}

// WithTactics returns a sheet with other rules, which are checked against its entries.
func (sys *System) WithTactics(sheet sheet.Sheet, typed string) (sheet.Sheet, error) {
	return sys.WithFileTactics(sheet, typed, nil)
}

// WithFileTactics is WithTactics for a sheet from a file, with what that had set aside, if anything.
func (sys *System) WithFileTactics(sheet sheet.Sheet, typed string, aside *sheet.Aside) (_ sheet.Sheet, err error) {
	entries := sys.WithGranted(sheet)
	sheet.Tactics, err = sys.CheckTactics(typed, Scope{Entries: entries, Marks: EffectNames(entries), HasAside: aside.Size() > 0})
	return sheet, err
}

// PruneTactics returns a sheet less the lines that name an entry which it no longer has, with a note for each.
func (sys *System) PruneTactics(sheet sheet.Sheet) (_ sheet.Sheet, notes []string) {
	var kept []string
	for _, line := range sys.TacticsLines(sheet.Tactics) {
		if checked, err := sys.WithTactics(sheet, line); err == nil {
			kept = append(kept, checked.Tactics)
		} else {
			notes = append(notes, "This line of its tactics no longer fits, and is dropped: "+line+".")
		}
	}
	sheet.Tactics = strings.Join(kept, "; ")
	return sheet, notes
}

// Build is the schema's, with the sheet's tactics checked too.
func (sys *System) Build(c sheet.Character, src dice.Source) (sheet.Sheet, []string, error) {
	return sys.Rebuild(sheet.Sheet{}, c, src)
}

// Rebuild is the schema's, with the sheet's tactics checked too. Those that were left alone do not hold up a change of entries.
func (sys *System) Rebuild(old sheet.Sheet, c sheet.Character, src dice.Source) (sheet.Sheet, []string, error) {
	sheet, notes, err := sys.Schema.Rebuild(old, c, src)
	if err != nil {
		return sheet, notes, err
	} else if old.Tactics != "" && names.Tidy(c.Tactics) == names.Tidy(sys.Form(old).Tactics) {
		sheet.Tactics = old.Tactics
		sheet, dropped := sys.PruneTactics(sheet)
		return sheet, append(notes, dropped...), nil
	}
	sheet, err = sys.WithTactics(sheet, c.Tactics)
	return sheet, notes, err
}

// Form is the schema's, with each line of tactics on its own.
func (sys *System) Form(sheet sheet.Sheet) sheet.Character {
	c := sys.Schema.Form(sheet)
	c.Tactics = strings.Join(sys.TacticsLines(sheet.Tactics), "\n")
	return c
}

// Words that are typed in place of rules.
const (
	NoTactics    = "none"  // leaves a combatant or a sheet without any
	SheetTactics = "sheet" // gives a combatant back those that it came with
)
