package bestiary

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

const (
	usualLegendary = 3
	tooManyEntries = 300 // for any sheet, so the block will be refused
)

var (
	sneakDice     = regexp.MustCompile(`\b\d+d6\b`)
	averagedDice  = regexp.MustCompile(`(\d+) ?\((\d+d[\dd +-]+)\)`)
	playedTraits  = []string{"cunning-action", "magic-resistance", "pack-tactics"}
	magicalTraits = regexp.MustCompile(`weapon attacks are magical|^(?:Magic|Angelic|Hellish) Weapons`)
	offersChoice  = regexp.MustCompile(`following|different`)
)

// A Reading is what is made of a monster's traits and actions.
type Reading struct {
	Stats   typed.Stats
	Entries []sheet.Entry

	Partly, Unplayed []string // names of features
	Doubts           []string
}

// ReadFeatures is for a source that works out a monster's figures itself. legendary is as in a Block.
func ReadFeatures(sys *rules.System, features []Feature, legendary int) Reading {
	d := draft{sys: sys, count: new(tally)}
	d.readFeatures(Block{Features: features[:min(len(features), maxFeatures)], Legendary: legendary})
	return Reading{d.own, d.entries, d.partly, d.unplayed, d.doubts}
}

// readFeatures reads the actions first, as all else may name them.
func (d *draft) readFeatures(b Block) {
	features := withChoices(b.Features)
	magical := slices.ContainsFunc(features, func(f Feature) bool { return f.Section == Traits && magicalTraits.MatchString(f.Name+f.Text) })
	var later []Feature
	for _, f := range features {
		if f.Section == Actions && !f.isMultiattack() && !f.casts() {
			d.count[d.readAction(f, magical)]++
		} else {
			later = append(later, f)
		}
	}
	actions := slices.Clone(d.entries)
	var traits []string
	for _, f := range later {
		switch key := strings.ReplaceAll(strings.ToLower(f.title()), " ", "-"); {
		case f.Section == Other:
			d.leave(f)
		case f.Section == LegendaryActions:
			d.readLegendary(f, actions, cmp.Or(b.Legendary, usualLegendary))
		case f.isMultiattack():
			d.count[d.readMultiattack(f, actions)]++
		case f.casts():
			d.readSpells(f)
		case slices.Contains(playedTraits, key):
			traits, d.library = append(traits, key), append(d.library, f.title())
		case key == "sneak-attack" && sneakDice.MatchString(f.Text):
			d.own.Set("sneak", sneakDice.FindString(f.Text))
			d.library = append(d.library, f.title())
		case f.Section == BonusActions && (rolls(f.Text) || d.sys.InLibrary(sheet.Trait, f.title()) == nil), f.Section == Traits && isAttack(f.Text):
			d.readAction(f, magical)
		default:
			d.readTrait(f, actions)
		}
	}
	d.own.Set("traits", strings.Join(traits, ","))
}

// title is a feature's name without its limits.
func (f Feature) title() string {
	name, _, _ := strings.Cut(f.Name, " (")
	return name
}

func (f Feature) isMultiattack() bool {
	return strings.HasPrefix(strings.ToLower(strings.ReplaceAll(f.Name, "-", "")), "multiattack")
}

func isAttack(text string) bool { return attackPattern.MatchString(reword(text)) }

func rolls(text string) bool { return isAttack(text) || savePattern.MatchString(reword(text)) }

// withChoices puts Fire Breath back under Breath Weapons, whose limit it shares, and names what has no name.
func withChoices(features []Feature) (all []Feature) {
	for _, f := range features {
		f.Name = cmp.Or(strings.TrimRight(tidy(f.Name), ".: "), "Unnamed text")
		if len(all) > 0 && f.isChoiceOf(all[len(all)-1]) {
			all[len(all)-1].Text += "\n" + f.Name + ". " + tidy(f.Text)
		} else {
			all = append(all, f)
		}
	}
	return all
}

func (f Feature) isChoiceOf(parent Feature) bool {
	lastWord := f.Name[strings.LastIndexByte(f.Name, ' ')+1:]
	opening, _, _ := strings.Cut(parent.Text, "\n")
	return f.Section == parent.Section && f.Name == f.title() && strings.Contains(parent.title(), lastWord) && offersChoice.MatchString(opening) && !parent.casts()
}

func (d *draft) has(name string) bool {
	return slices.ContainsFunc(d.entries, func(e sheet.Entry) bool { return strings.EqualFold(e.Name, name) })
}

// add numbers an entry whose name is taken.
func (d *draft) add(entries ...sheet.Entry) {
	for _, e := range entries {
		if len(d.entries) > tooManyEntries {
			return
		}
		e.Name = freeName(e.Name, d.has)
		d.entries = append(d.entries, e)
	}
}

func (d *draft) readAction(f Feature, magical bool) outcome {
	entries, played := f.action().entries(d.sys, magical)
	if played == asText && len(entries) <= 1 {
		d.leave(f)
		return asText
	}
	d.add(entries...)
	d.checkAverages(f)
	if played != whole && len(entries) > 1 { // each choice has its own text
		d.partly = append(d.partly, f.title())
	} else if played != whole {
		d.playPart(f)
	}
	return played
}

// checkAverages catches dice that were miscopied.
func (d *draft) checkAverages(f Feature) {
	for _, m := range averagedDice.FindAllStringSubmatch(tidy(f.Text), -1) {
		printed, _ := strconv.Atoi(m[1])
		mean, _ := strconv.Atoi(Average(m[2]))
		if mean < printed-1 || mean > printed+1 {
			d.doubt("%s has %s, whose dice do not give that average. The dice were taken.", f.title(), m[0])
			return
		}
	}
}

func (d *draft) readMultiattack(f Feature, actions []sheet.Entry) outcome {
	text, played := readRoutines(f.Text, actions)
	if f.routines != nil && (text == "" || played != whole) {
		if listed, how := f.routines(actions); listed != "" {
			text, played = listed, how
		}
	}
	if text == "" || d.own.Has("multiattack") || !d.holds("multiattack", text) {
		d.leave(f)
		return asText
	}
	d.own.Set("multiattack", text)
	if played != whole {
		d.partly = append(d.partly, f.title())
		d.keepText(f)
	}
	return played
}

// holds reports whether a sheet's field can take a value.
func (d *draft) holds(field sheet.Stat, text string) bool {
	f := d.sys.Field(field)
	if f == nil || f.Check == nil {
		return f != nil
	}
	_, err := f.Check(text)
	return err == nil
}

func (d *draft) readTrait(f Feature, actions []sheet.Entry) {
	entries := traitEntries(d.sys, f.Name, reword(f.Text), actions)
	if entries == nil {
		d.leave(f)
		return
	}
	d.add(entries...)
	d.library = append(d.library, f.title())
}

func (d *draft) readLegendary(f Feature, actions []sheet.Entry, uses int) {
	if !d.own.Has("legendary") {
		d.own.SetInt("legendary", uses)
		d.add(traitEntries(d.sys, "Legendary Actions", "", nil)...)
	}
	entries, played := legendaryEntries(d.sys, f.Name, f.Text, actions)
	d.add(entries...)
	switch {
	case played:
	case slices.ContainsFunc(entries, func(e sheet.Entry) bool { return e.From != "" || e.Has(sheet.Save) || e.Has("attack") }):
		d.playPart(f)
	default:
		d.unplayed = append(d.unplayed, f.title())
		d.keepLong(f)
	}
}

// playPart names a feature whose entry has a note for the GM.
func (d *draft) playPart(f Feature) {
	d.partly = append(d.partly, f.title())
	d.keepLong(f)
}

// keepLong keeps all the text of a feature that is too long for its entry's note.
func (d *draft) keepLong(f Feature) {
	if len(notesOf(f.Text)) > 1 {
		d.keepText(Feature{Name: f.title(), Text: f.Text})
	}
}

// leave keeps a feature as text, and names it.
func (d *draft) leave(f Feature) {
	d.unplayed = append(d.unplayed, f.title())
	d.keepText(f)
}

func (d *draft) keepText(f Feature) {
	a := f.action()
	for _, a.Desc = range notesOf(f.Text) {
		kept := a.text(d.sys)
		if kept == nil { // no entry can have its name
			kept = action{Name: "Unnamed text", Desc: a.Desc}.text(d.sys)
		}
		d.add(kept...)
		a = action{Name: a.Name}
	}
}

// notesOf parts a text between words into pieces that each fit a note.
func notesOf(text string) []string {
	notes := []string{""}
	for word := range strings.FieldsSeq(tidy(text)) {
		if len(notes[len(notes)-1])+len(word) > maxNote {
			notes = append(notes, "")
		}
		notes[len(notes)-1] += word + " "
	}
	return lists.Each(notes, strings.TrimSpace)
}
