package sheet

import (
	"math"
	"slices"

	"riposte/rules/lists"
)

// A LastingEffect is one that a sheet keeps from fight to fight.
type LastingEffect struct {
	Name   string `json:"name"`
	Rounds int    `json:"rounds"`           // that are left
	Source string `json:"source,omitempty"` // stands for the sheet of whoever gave it, and names nobody
	Stored string `json:"stored"`           // the rest, which only a fight reads
}

// ForGood is the Rounds of an effect that only a cure ends.
const ForGood = math.MaxInt32

// Same reports whether two are one effect, whatever time is left.
func (e LastingEffect) Same(other LastingEffect) bool {
	e.Rounds = other.Rounds
	return e == other
}

// WithEffect returns the sheet with an effect, in place of any of that name from the same source.
// Those of no sheet's may be from several foes, so they all stand; of two that are the same, the longer does.
func (sheet Sheet) WithEffect(e LastingEffect) Sheet {
	replaced := func(other LastingEffect) bool { return other.Name == e.Name && other.Source == e.Source }
	if e.Source == "" {
		replaced = e.Same
		if i := slices.IndexFunc(sheet.Effects, replaced); i >= 0 {
			e.Rounds = max(e.Rounds, sheet.Effects[i].Rounds)
		}
	}
	sheet.Effects = lists.With(lists.Without(sheet.Effects, replaced), e)
	return sheet
}

// WithoutEffect returns the sheet less an effect.
func (sheet Sheet) WithoutEffect(e LastingEffect) Sheet {
	sheet.Effects = lists.Without(sheet.Effects, e.Same)
	return sheet
}

// AfterRounds returns the sheet as its effects stand once some time has passed.
func (sheet Sheet) AfterRounds(rounds int) Sheet {
	sheet.Effects = lists.Without(sheet.Effects, func(e LastingEffect) bool { return e.Rounds <= rounds })
	for i := range sheet.Effects { // the list is new
		if sheet.Effects[i].Rounds != ForGood {
			sheet.Effects[i].Rounds -= rounds
		}
	}
	return sheet
}

func effectDifferences(was, now []LastingEffect) (changes []string) {
	named := func(all []LastingEffect, e LastingEffect) bool {
		return slices.ContainsFunc(all, func(other LastingEffect) bool { return other.Name == e.Name })
	}
	for _, e := range was {
		if !named(now, e) {
			changes = append(changes, e.Name+" ends")
		}
	}
	for _, e := range now {
		if !named(was, e) {
			changes = append(changes, "is under "+e.Name)
		}
	}
	return changes
}
