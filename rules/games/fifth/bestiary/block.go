package bestiary

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Block is a monster's stat block, from whatever source. Each text is a line as a book prints it, without its label.
type Block struct {
	Name        string
	Kind        string // Small humanoid (goblinoid), neutral evil
	AC, HP      string // 15 (leather armor); 7 (2d6)
	Speed       string // 30 ft., fly 60 ft.
	Initiative  string
	Scores      [6]int // in the order of Abilities
	Saves       string // Dex +5, Con +11
	Skills      string
	Vulnerable  string
	Resistant   string
	Immune      string // damage types and conditions
	Senses      string
	Challenge   string
	Proficiency string
	Legendary   int // actions in a round, if it says
	Features    []Feature
	Doubts      []string // what its reader was not sure of, in whole sentences
}

// Abilities names the six scores.
var Abilities = [6]string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

// AbilityName writes a score as a book does, from its first three letters. Any other text stays as it is.
func AbilityName(short string) string {
	for _, name := range Abilities {
		if name[:3] == short {
			return strings.ToUpper(name[:1]) + name[1:]
		}
	}
	return short
}

// A Feature is a named paragraph. Its name has any limit: Fire Breath (Recharge 5-6).
type Feature struct {
	Section    Section
	Name, Text string

	routines func(entries []sheet.Entry) (string, outcome) // of a Multiattack whose source lists its attacks
}

// A Section is a heading of a stat block.
type Section int

// The sections. Other is lair actions and the like, which are kept as text.
const (
	Traits Section = iota
	Actions
	BonusActions
	Reactions
	LegendaryActions
	Other
)

const (
	maxFeatures = 200
	maxText     = 20000 // bytes of one feature
	// mostInFull is how many monsters are told of with all their figures.
	mostInFull = 10
)

// CheckCount refuses more monsters than anyone could keep.
func CheckCount(monsters int) error {
	if monsters > state.MaxSheets {
		return rules.Refuse("That file has %d monsters, and a member may keep %d sheets in a game.", monsters, state.MaxSheets)
	}
	return nil
}

// Sheets makes a sheet of each block, or none. The notes give the figures, and name what is not played.
func Sheets(ctx context.Context, sys *rules.System, blocks []Block) (sheets []sheet.Sheet, notes []string, err error) {
	if err := CheckCount(len(blocks)); err != nil {
		return nil, nil, err
	}
	var count tally
	taken := map[string]bool{}
	for i, b := range blocks {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		d := draft{sys: sys, count: &count, doubts: b.Doubts}
		made, err := d.sheet(b, taken)
		if err != nil {
			return nil, nil, rules.Refuse("Nothing was imported. Monster %d, %s: %v", i+1, markdown.Quote(b.Name), err)
		}
		sheets = append(sheets, made)
		notes = append(notes, d.report(made, len(blocks) <= mostInFull)...)
	}
	if len(blocks) > mostInFull {
		notes = slices.Insert(notes, 0, count.String())
	}
	return sheets, notes, nil
}

// A draft is a sheet in the making, with what is to be said of it.
type draft struct {
	sys     *rules.System
	count   *tally
	own     typed.Stats
	entries []sheet.Entry

	library, partly, unplayed []string // names of features
	details, inexact          []string // what the lines of figures say that the fields do not hold, or hold only in part
	doubts                    []string
}

func (d *draft) sheet(b Block, taken map[string]bool) (made sheet.Sheet, err error) {
	if len(b.Features) > maxFeatures {
		return made, rules.Refuse("It has %d traits and actions; the limit is %d.", len(b.Features), maxFeatures)
	} else if i := slices.IndexFunc(b.Features, func(f Feature) bool { return len(f.Name)+len(f.Text) > maxText }); i >= 0 {
		return made, rules.Refuse("%s is too long: a trait or an action may have %s characters.", markdown.Quote(b.Features[i].Name), markdown.Number(maxText))
	}
	made.Name, err = names.Clean(freeName(b.Name, func(name string) bool { return taken[names.Fold(name)] }))
	if err != nil {
		return made, err
	} else if made.Name != names.Tidy(b.Name) {
		d.doubt("%s is called %s here.", markdown.Quote(b.Name), made.Name)
	}
	taken[names.Fold(made.Name)] = true
	if err := d.readFigures(b); err != nil {
		return made, err
	}
	d.readFeatures(b)
	d.readSkills(b.Skills)
	if details := slices.Concat(d.details, d.inexact); details != nil {
		d.keepText(Feature{Name: "Other details", Text: strings.Join(details, "; ")})
	}
	made, err = made.WithEntries(d.entries...)
	if err != nil {
		return made, err
	}
	made, _, err = d.sys.EditPairs(made, d.own, nil)
	return made, err
}

func (d *draft) doubt(format string, args ...any) {
	d.doubts = append(slices.Clip(d.doubts), fmt.Sprintf(format, args...))
}

// freeName shortens a name to fit, and numbers it if it is taken.
func freeName(name string, taken func(string) bool) string {
	name = names.Tidy(name)
	free := shortName(name, maxName)
	for n := 2; taken(free); n++ {
		number := fmt.Sprintf(" (%d)", n)
		free = shortName(name, maxName-len(number)) + number
	}
	return free
}

// shortName leaves no ellipsis, which a name would keep as three dots.
func shortName(name string, most int) string {
	return strings.TrimSpace(strings.TrimSuffix(markdown.Shorten(name, most), "…"))
}
