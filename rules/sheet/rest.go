package sheet

import (
	"slices"

	"riposte/rules/lists"
)

// RestKind is how long a character rests.
type RestKind string

// The kinds of rest, and NoRest for a pool that none refills.
const (
	ShortRest RestKind = "short"
	LongRest  RestKind = "long"
	NoRest    RestKind = "never"
)

// Fields of an entry whose uses last from fight to fight.
const (
	Rest  Stat = "rest"
	Spent Stat = "spent"

	Regain Stat = "regain" // dice for how many come back, which the game rolls
)

// restores reports whether this rest gives back what waits for some kind. What names none waits for a long one.
func (kind RestKind) restores(awaited RestKind) bool {
	return awaited == kind || kind == LongRest && awaited != NoRest
}

// AfterRest returns the sheet with the pools and uses that a rest gives back.
func (schema *Schema) AfterRest(sheet Sheet, kind RestKind) Sheet {
	for _, f := range schema.Pools() {
		if kind.restores(f.RestoredBy) {
			sheet = schema.WithPoolAt(sheet, f.Name, MaxNumber)
		}
	}
	for _, e := range schema.outfitted(sheet) {
		if e.Has(Spent) && !e.Has(Regain) && kind.restores(RestKind(e.Word(Rest))) {
			sheet = schema.WithSpent(sheet, e.Name, -MaxNumber)
		}
	}
	return sheet
}

// WithSpent returns the sheet with more of an entry's uses spent, or fewer.
// An entry that it is granted is written down only while it has any spent.
func (schema *Schema) WithSpent(sheet Sheet, name string, by int) Sheet {
	granted, isGranted := Sheet{Entries: schema.grantedTo(sheet)}.Entry(name)
	e, written := sheet.Entry(name)
	if !written {
		e, e.Granted = granted, false
	}
	spent := min(max(e.Int(Spent)+by, 0), MaxNumber)
	if e.Name == "" || spent == e.Int(Spent) {
		return sheet
	}
	e.Stats, e.Typed = e.Stats.Without(Spent), lists.Without(e.Typed, func(stat Stat) bool { return stat == Spent })
	if spent > 0 {
		e.Stats = e.Stats.With(Spent, Value{N: spent})
	}
	if spent > 0 && e.From != "" {
		e.Typed = slices.Sorted(slices.Values(lists.With(e.Typed, Spent)))
	}
	if isGranted && e.From == granted.From && e.From != "" && len(e.Typed) == 0 {
		sheet.Entries = lists.Without(sheet.Entries, e.sameName)
		return sheet
	}
	if now, err := sheet.WithEntries(e); err == nil { // a full sheet cannot keep it
		return now
	}
	return sheet
}

// WithDestroyed returns the sheet with an item as a stock of none, or as it was before that.
func (sheet Sheet) WithDestroyed(name string, destroyed bool) (now Sheet, changed bool) {
	e, found := sheet.Entry(name)
	if !found || e.Counted() == destroyed {
		return sheet, false
	}
	e.Stats, e.Typed = e.Stats.Without(Count), lists.Without(e.Typed, func(stat Stat) bool { return stat == Count })
	if destroyed {
		e.Stats = e.Stats.With(Count, Value{})
	}
	if destroyed && e.From != "" {
		e.Typed = slices.Sorted(slices.Values(lists.With(e.Typed, Count)))
	}
	now, err := sheet.WithEntries(e)
	return now, err == nil
}

// LessSpent is the entry as it enters a fight: its uses are those that are left, out of all.
func (e Entry) LessSpent() Entry {
	if uses, limited := e.Stats[Uses]; limited && e.Has(Rest) {
		most := max(uses.N, uses.Max)
		e.Stats = e.Stats.With(Uses, Value{N: max(most-e.Int(Spent), 0), Max: most})
	}
	return e
}

// NewlySpent is how many more uses a combatant's entry has spent than its sheet knows of.
func (e Entry) NewlySpent() int {
	uses := e.Stats[Uses]
	if !e.Has(Rest) || uses.Max == 0 {
		return 0
	}
	return uses.Max - uses.N - min(e.Int(Spent), uses.Max)
}

// followPools resizes each pool that was written down only for its wear, and keeps what it has lost.
func (schema *Schema) followPools(d *Draft) {
	for i := range schema.fields {
		f := &schema.fields[i]
		pool := d.Stats[f.Name]
		if f.Derive == nil || pool.N >= pool.Max || pool != d.Before[f.Name] {
			continue
		}
		unworn := d.Stats.Without(f.Name)
		most := schema.base(unworn, d.Sheet, f).Max
		if most == pool.Max || schema.base(d.Before.Without(f.Name), d.Sheet, f).Max != pool.Max {
			continue
		}
		left := max(pool.N+most-pool.Max, 0)
		if f.Vital { // nobody falls or gets up by it
			left = min(max(left, 1), pool.N*MaxNumber)
		}
		d.Stats = unworn
		if left < most {
			d.Stats = unworn.With(f.Name, Value{N: left, Max: most})
		}
	}
}
