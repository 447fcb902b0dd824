package xel

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A band is a stretch of a ranged weapon's reach.
type band struct {
	name     string
	declared bool // on a player's word
}

var bands = []band{{name: "point-blank"}, {name: "short"}, {name: "medium"}, {name: "long"}, {name: "max"}}

// shortRange is assumed when nobody knows the distance (H).
var shortRange = bands[1]

func bandNames() []string { return lists.Each(bands, func(b band) string { return b.name }) }

var rangeField = sheet.Field{Name: sheet.Range, Kind: sheet.Word, Optional: true, Check: checkRanges,
	Help: "`SHORT/MEDIUM/LONG/MAX` in squares, for a ranged weapon; a fifth number stretches the last band (H)"}

// ranges are where short, medium, long and max range begin (H), in squares. A fifth says where max range ends (H).
type ranges []int

func parseRanges(text string) (ranges, error) {
	var r ranges
	for word := range strings.SplitSeq(text, "/") {
		n, err := sheet.ParseNumber("Each part of range", word, 0, sheet.MaxNumber)
		if err != nil {
			return nil, err
		}
		r = append(r, n)
	}
	if len(r) < 4 || len(r) > 5 || !slices.IsSorted(r) || r.reach() == 0 {
		return nil, rules.Refuse("range takes four rising numbers, SHORT/MEDIUM/LONG/MAX, such as range=3/10/20/40; not %s. "+
			"A fifth may say where max range ends.", markdown.Quote(text))
	}
	return r, nil
}

// rangesOf reads a ranged weapon's, which checkRanges has spelled as digits and slashes. room is for the result.
func rangesOf(weapon sheet.Entry, room *[5]int) ranges {
	last := 0
	for _, char := range weapon.Word(sheet.Range) {
		if char == '/' {
			last++
		} else if last < len(room) {
			room[last] = 10*room[last] + int(char-'0')
		}
	}
	return room[:min(last+1, len(room))]
}

func checkRanges(text string) (string, error) {
	r, err := parseRanges(text)
	words := make([]string, len(r))
	for i, n := range r {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, "/"), err
}

func (r ranges) reach() int { return r[len(r)-1] }

func (r ranges) bandAt(length grid.Length) band {
	i := 0
	for i < min(len(bands)-1, len(r)) && length >= grid.Squares(r[i]) {
		i++
	}
	return bands[i]
}

// namedBand reads a distance: that is a band's name, or the start of one.
func namedBand(typed string) (band, bool) {
	name := strings.TrimSuffix(strings.ReplaceAll(names.Fold(typed), " ", "-"), "-range")
	b, err := names.Pick("band", name, bands, func(b band) string { return b.name })
	return b, name != "" && err == nil
}

// declaredBand is the band that a deed names, where the map cannot measure.
func declaredBand(f *rules.Fight, d rules.Deed, target *state.Combatant) (b band, named bool) {
	if typed := d.Arg(rules.Distance); typed != "" && !f.Gap(d.Actor, target).Known {
		b, named = namedBand(typed)
	}
	b.declared = named
	return b, named
}

// bandOf is the band of a ranged weapon that a target is in.
func bandOf(f *rules.Fight, d rules.Deed, target *state.Combatant, weapon sheet.Entry) band {
	b, named := declaredBand(f, d, target)
	if named {
		return b
	}
	gap, _ := f.Measure(d, target) // checkRange has read the distance
	b = shortRange
	if gap.Known {
		b = rangesOf(weapon, new([5]int)).bandAt(gap.Length)
	}
	b.declared = gap.Declared
	return b
}

// checkRange refuses a target that the weapon cannot reach.
func checkRange(f *rules.Fight, d rules.Deed, target *state.Combatant, weapon sheet.Entry) error {
	_, named := declaredBand(f, d, target)
	switch ranged := weapon.Has(sheet.Range); {
	case named && ranged:
		return nil
	case named:
		return rules.Refuse("A melee attack has no range bands: it reaches the neighboring squares. Leave distance: out.")
	case !ranged:
		return f.CheckRange(d, target, 0)
	}
	if _, err := f.Measure(d, target); err != nil && !f.Gap(d.Actor, target).Known {
		return rules.Refuse("%v It also takes a band's name: %s.", err, markdown.List(bandNames()))
	}
	return f.CheckRange(d, target, rangesOf(weapon, new([5]int)).reach())
}
