package xel

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A band is a stretch of a ranged weapon's reach. It changes the attack roll, and not the difficulty too (H).
type band struct {
	name     string
	modifier int
	declared bool // on a player's word
}

var bands = []band{
	{name: "point-blank", modifier: +4}, {name: "short"}, {name: "medium", modifier: -2}, {name: "long", modifier: -6}, {name: "max", modifier: -12}}

// shortRange is assumed when nobody knows the distance (H).
var shortRange = bands[1]

func bandNames() []string {
	var names []string
	for _, b := range bands {
		names = append(names, b.name)
	}
	return names
}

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
		} else {
			room[last] = 10*room[last] + int(char-'0')
		}
	}
	return room[:last+1]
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
	for i+1 < len(bands) && length >= grid.Squares(r[i]) {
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

// apply adds the band's modifier to an attack roll.
func (b band) apply(roll *state.Sum) *state.Sum {
	if b.declared {
		return roll.Declare(b.name+" range", b.modifier)
	} else if b.modifier == 0 {
		return roll
	}
	return roll.Add(b.name+" range", b.modifier)
}

// rangeBand refuses a target that the weapon cannot reach, and gives the band that it is in. Melee has none.
func rangeBand(f *rules.Fight, d rules.Deed, target *state.Combatant, weapon sheet.Entry) (b band, err error) {
	measured, named := f.Gap(d.Actor, target).Known, false // on a map the bot measures, and CheckRange says so
	if typed := d.Args[rules.Distance]; typed != "" && !measured {
		b, named = namedBand(typed)
	}
	switch ranged := weapon.Has(sheet.Range); {
	case named && ranged:
		b.declared = true
		return b, nil
	case named:
		return b, rules.Refuse("A melee attack has no range bands: it reaches the neighboring squares. %v", rules.Hint("Leave distance: out."))
	case !ranged:
		return band{}, f.CheckRange(d, target, 0)
	}
	r := rangesOf(weapon, new([5]int))
	gap, err := f.Measure(d, target)
	if err != nil && !measured {
		return b, rules.Refuse("%v It also takes a band's name: %s.", err, markdown.List(bandNames()))
	}
	b = shortRange
	if gap.Known {
		b = r.bandAt(gap.Length)
	}
	b.declared = gap.Declared
	return b, f.CheckRange(d, target, r.reach())
}
