package character

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// MostThings keeps a refusal quick. No character has nearly so many.
const MostThings = 2000

// ErrTooMuch refuses a file with more than MostThings.
var ErrTooMuch = rules.Refuse("Nothing was imported. That character has more than %d items, spells and features.", MostThings)

// A builder is a sheet in the making.
type builder struct {
	*Character
	sys   *rules.System
	sheet sheet.Sheet

	arms           map[sheet.Stat]int // what things that the library lacks add to weapons
	own            []string           // entries that have the file's mechanics
	text           []string           // what is not played
	partly, doubts []string           // of a monster's features
	dropped        []string           // what a sheet cannot hold
}

// Import makes the character's sheet, as an Importer does. The notes give its figures, and name all that is not played.
func (c *Character) Import(sys *rules.System) (_ []sheet.Sheet, notes []string, err error) {
	if len(c.Things) > MostThings {
		return nil, nil, ErrTooMuch
	}
	b := &builder{Character: c, sys: sys, arms: map[sheet.Stat]int{}}
	if err := b.begin(); err != nil {
		return nil, nil, rules.Refuse("Nothing was imported. In %s: %v", markdown.Quote(c.Name), err)
	}
	b.addClasses()
	b.addRace()
	b.addFeatures()
	b.addThings()
	for _, score := range Scores { // the file's have in them what the library's gear would add again
		b.override(score, c.Scores[score])
	}
	b.addFigures()
	b.addSlots()
	b.addSpent()
	for _, stat := range slices.Sorted(maps.Keys(c.Overrides)) {
		b.override(stat, c.Overrides[stat])
	}
	return []sheet.Sheet{b.sheet}, b.report(), nil
}

// begin gives the sheet what it cannot do without.
func (b *builder) begin() (err error) {
	b.sheet.Name, err = names.Clean(shortName(b.Name))
	if err != nil {
		return err
	}
	var stats typed.Stats
	for _, score := range Scores {
		stats.Set(score, strconv.Itoa(b.Scores[score]))
	}
	stats.SetNonzero("level", b.Level())
	if b.HP < 1 {
		return rules.Refuse("The file gives it no hit points. Give it a class or a maximum, and save it again.")
	}
	b.sheet, _, err = b.sys.EditPairs(b.sheet, stats, nil)
	return err
}

// shortName does without what is in brackets, if a name is too long with it.
func shortName(name string) string {
	name = names.Tidy(name)
	if before, _, _ := strings.Cut(name, " ("); !markdown.Fits(name, names.MaxLength) {
		return markdown.Shorten(before, names.MaxLength)
	}
	return name
}

// edited is the sheet with a stat typed, unless the game refuses that.
func (b *builder) edited(stat sheet.Stat, text string) (_ sheet.Sheet, ok bool) {
	edited, _, err := b.sys.EditPairs(b.sheet, []sheet.Pair{{Key: string(stat), Text: text}}, nil)
	return edited, err == nil
}

// set types a stat, or else names it as unread.
func (b *builder) set(stat sheet.Stat, text string) {
	if edited, ok := b.edited(stat, text); ok {
		b.sheet = edited
	} else {
		b.Unread = append(b.Unread, string(stat)+" "+markdown.Quote(text))
	}
}

// base is a stat before any modifier.
func (b *builder) base(stat sheet.Stat) sheet.Value {
	outfitted := b.sheet
	outfitted.Entries = b.sys.Outfit(b.sheet)
	return b.sys.Base(outfitted, stat)
}

// figure types a stat only if the sheet does not come to it by itself, so that it goes on following the level and the gear.
func (b *builder) figure(stat sheet.Stat, n int) {
	if b.base(stat).N != n {
		b.set(stat, strconv.Itoa(n))
	}
}

// inPlay reads stats as a fight would, with all that features add.
func (b *builder) inPlay(stats ...sheet.Stat) (figures []int) {
	me := &state.Combatant{ID: 1, Name: b.sheet.Name, Stats: b.sheet.Stats, Entries: b.sys.Outfit(b.sheet)}
	_, _ = b.sys.Alone(me, nil, func(s *rules.Step) error { // a feature at fault adds nothing
		for _, stat := range stats {
			figures = append(figures, s.Int(me, stat))
		}
		return nil
	})
	return figures
}

// override has a stat come to a figure, whatever is added to it. It tries twice, as some things add only to a figure that is not typed.
func (b *builder) override(stat sheet.Stat, n int) {
	for range 2 {
		if off := n - b.inPlay(stat)[0]; off != 0 {
			b.set(stat, strconv.Itoa(b.base(stat).N+off))
		}
	}
}

// pool writes a pool down, unless it is full and as large as the sheet makes it.
func (b *builder) pool(stat sheet.Stat, left, most int) {
	left = min(max(left, 0), most)
	if had := b.base(stat); had.Max != most || had.N != left {
		b.set(stat, strconv.Itoa(left)+"/"+strconv.Itoa(most))
	}
}
