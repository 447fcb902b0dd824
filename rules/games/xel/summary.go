package xel

import (
	"slices"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file tells a forecast what the checks and appraisals in Go read.

// plainNames are the words and steps that read no more.
var plainNames = []string{"band", "band-declared", "defense-counts", "in-range"}

func (g *game) Summary(_ *rules.Fight, c *state.Combatant) script.Summary {
	return script.Summary(0).Words(string(g.chosen(c))).Truths(g.stirring(c), g.fresh(c))
}

func (g *game) RangeClass(f *rules.Fight, gap rules.Gap, e *sheet.Entry) int {
	if e.Kind != sheet.Weapon || !e.Has(sheet.Range) {
		return 0
	}
	r := rangesOf(*e, new([5]int))
	if !f.Spans(gap, r.reach()) {
		return -1 - slices.Index(bands, r.bandAt(gap.Length))
	}
	return slices.Index(bands, r.bandAt(gap.Length))
}

func (g *game) ReadsMore(*sheet.Entry) bool { return false }
