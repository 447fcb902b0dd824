package rules

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"riposte/rules/grid"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Gap is how far apart two combatants are: measured on the map, declared with distance:, or unknown.
type Gap struct {
	Length   grid.Length
	Known    bool
	Declared bool
	Adjacent bool
}

// Gap measures between two combatants, if both are on the map.
func (f *Fight) Gap(a, b *state.Combatant) Gap {
	if a.At.IsZero() || b.At.IsZero() {
		return Gap{}
	}
	from, to := a.At, b.At
	if a.Span > 1 || b.Span > 1 {
		from, to = a.Space().Facing(b.Space())
	}
	length := f.System.Diagonal.Distance(from, to)
	return Gap{Known: true, Length: length, Adjacent: steps(from, to) <= 1}
}

// Measure is Gap for a deed, which may give a distance where the map cannot.
func (f *Fight) Measure(d Deed, target *state.Combatant) (Gap, error) {
	gap, typed := f.Gap(d.Actor, target), d.Arg(Distance)
	if typed == "" {
		return gap, nil
	} else if gap.Known {
		return gap, Refuse("Both are on the map, so the bot measures. %v", Hint("Leave distance: out."))
	}
	length, err := f.System.parseLength(typed)
	return Gap{Known: true, Declared: true, Length: length, Adjacent: length <= grid.Length(f.System.Diagonal)}, err
}

var lengthPattern = regexp.MustCompile(`^(\d{1,7}(?:\.\d+|,\d\d?)?) ?(?:(m|meters?|metres?)|(sq|squares?)|(ft\.?|feet|foot|'))?$`)

// parseLength reads a length in the game's unit, or in squares. Feet and meters are not taken for one another.
func (sys *System) parseLength(typed string) (grid.Length, error) {
	if m := lengthPattern.FindStringSubmatch(names.Fold(typed)); m != nil {
		meters, squares, feet := m[2] != "", m[3] != "", m[4] != ""
		if inFeet := sys.Unit == "feet"; meters && inFeet || feet && !inFeet {
			return 0, Refuse("distance must be a number of %s, not %s.", sys.Unit, markdown.Quote(typed))
		}
		if n, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64); err == nil && n <= sheet.MaxNumber {
			if !squares {
				n /= float64(sys.SquareSize)
			}
			return grid.Length(math.Ceil(n * float64(grid.Squares(1)))), nil
		}
	}
	return 0, Refuse("distance must be a number from 0 to 1,000,000, such as 6 or 7.5; not %s.", markdown.Quote(typed))
}

// LengthText writes a length in the game's unit.
func (f *Fight) LengthText(length grid.Length) string {
	if f.inUnits(length) == grid.Squares(1) {
		return "1 " + strings.TrimSuffix(f.System.Unit, "s")
	}
	return f.inUnits(length).String() + " " + f.System.Unit
}

// inUnits scales a length so that it prints as a number of the game's unit.
func (f *Fight) inUnits(length grid.Length) grid.Length {
	return length * grid.Length(f.System.SquareSize)
}

// Squares is how many whole squares a length in the game's unit covers. Any length above 0 covers one.
func (sys *System) Squares(length int) int { return max(length/sys.SquareSize, min(length, 1)) }

// CheckRange refuses a target that is out of range or out of sight. reach is in the game's unit, and 0 is the neighboring squares.
func (f *Fight) CheckRange(d Deed, target *state.Combatant, reach int) error {
	gap, err := f.Measure(d, target)
	if err != nil || !gap.Known || target == d.Actor || d.IgnoresRange() || reach == 0 && gap.Adjacent {
		return err
	}
	tooFar := !f.Spans(gap, reach)
	switch {
	case !tooFar && (gap.Declared || f.InLine(d.Actor, target)):
		return nil
	case d.silent:
		return errSilent
	case reach == 0:
		return Refuse("%s is %s away, and that reaches only the neighboring squares. %v", target, f.LengthText(gap.Length),
			Hint("/move closer first."))
	case tooFar:
		return Refuse("%s is %s away; the range is %d.", target, f.LengthText(gap.Length), reach)
	}
	if f.State.Map.Sees(d.Actor.Space().Facing(target.Space())) {
		return Refuse("%s cannot see %s through the area between them.", d.Actor, target)
	}
	return Refuse("A wall stands between %s and %s. %v", d.Actor, target, Hint("/move to get a clear line."))
}

// IgnoresRange reports whether range and line do not count: the GM has forced the deed, or it is checked before closing in.
func (d Deed) IgnoresRange() bool {
	return d.fromAfar || d.Arg(Force) != "" && d.Args.Flag(Force)
}

const overruled = "The GM overrules range and line."

// InRange reports whether CheckRange would pass an ordinary deed.
func (f *Fight) InRange(c, target *state.Combatant, reach int) bool {
	gap := f.Gap(c, target)
	return !gap.Known || target == c || f.Spans(gap, reach) && (reach == 0 || f.InLine(c, target))
}

// Spans reports whether a reach is long enough for a gap.
func (f *Fight) Spans(gap Gap, reach int) bool {
	if reach == 0 {
		return gap.Adjacent
	}
	return gap.Length <= grid.Squares(f.System.Squares(reach))
}
