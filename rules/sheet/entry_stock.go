package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/names"
	"riposte/rules/refusal"
)

// Counted reports whether the entry is a stock, from which what is used is gone for good.
func (e *Entry) Counted() bool { return isStock(e.Kind) && e.Has(Count) }

func isStock(kind EntryKind) bool { return kind == Goods || kind == Item }

func isLoot(kind EntryKind) bool { return kind == Item || kind == Gear || kind == Weapon }

func isCount(p Pair) bool { return names.Fold(p.Key) == string(Count) }

// Entry finds an entry by its whole name, in any letter case.
func (sheet Sheet) Entry(name string) (Entry, bool) {
	if i := slices.IndexFunc(sheet.Entries, Entry{Name: name}.sameName); i >= 0 {
		return sheet.Entries[i], true
	}
	return Entry{}, false
}

// Restock returns the sheet with more of a stock that it has, or less. One that runs out stays listed, so that more can be given by name.
func (sheet Sheet) Restock(name string, by int) (Sheet, error) {
	e, _ := sheet.Entry(name)
	n := e.Int(Count) + by
	switch {
	case !e.Counted():
		return sheet, refusal.New("%s has no stock of %s.", sheet.Name, name)
	case n < 0:
		return sheet, refusal.New("%s has %d of %s, too few to take %d from.", sheet.Name, e.Int(Count), e.Name, -by)
	case n > MaxNumber:
		return sheet, refusal.New("%s would have %d of %s, and the most is %s.", sheet.Name, n, e.Name, bound(MaxNumber))
	}
	e.Stats = e.Stats.With(Count, Value{N: n})
	return sheet.WithEntries(e)
}

// Give returns the sheet with an entry added. A count adds to the stock of that name, and a negative one takes from it.
// Any other entry replaces one of its name and kind.
func (schema *Schema) Give(sheet Sheet, kind, name, stats string) (Sheet, error) {
	spec, err1 := schema.EntrySpec(kind)
	pairs, err2 := schema.EntryPairs(kind, stats)
	if err := cmp.Or(err1, err2); err != nil {
		return sheet, err
	}
	if ready := schema.InLibrary("", name); ready != nil && isLoot(spec.Kind) && isLoot(ready.Kind) && schema.InLibrary(spec.Kind, name) == nil && len(pairs) == 0 {
		return schema.Give(sheet, string(ready.Kind), name, stats) // as another kind it would do nothing
	}
	old, had := sheet.Entry(name)
	if had && old.Kind != spec.Kind {
		return sheet, refusal.New("%s has %s %s, which this would replace. Use kind:%s, or another name.", sheet.Name, old.Kind, old.Name, old.Kind)
	} else if had {
		name = old.Name
	}
	by, i := 1, slices.IndexFunc(pairs, isCount)
	if !isStock(spec.Kind) || i < 0 && spec.Kind == Item && !old.Counted() && (had || !schema.consumed(name, pairs)) {
		return schema.withEntry(sheet, kind, name, pairs)
	} else if i >= 0 {
		var err error
		by, err = pairs[i].number(&Field{Name: Count})
		if err != nil {
			return sheet, err
		}
		pairs = slices.Delete(pairs, i, i+1)
	}
	var err error
	switch {
	case old.Counted() && len(pairs) == 0, !old.Counted() && by < 0:
	case had && len(pairs) == 0: // an item that had uses becomes a stock
		old.Stats = old.Stats.With(Count, Value{}).Without(Uses)
		sheet, err = sheet.WithEntries(old)
	default:
		sheet, err = schema.withEntry(sheet, kind, name, append(pairs, Pair{Key: string(Count), Text: strconv.Itoa(old.Int(Count))}))
	}
	if err != nil {
		return sheet, err
	}
	return sheet.Restock(name, by)
}

// consumed reports whether a gift is an item of the library that nothing refills, as a potion is.
func (schema *Schema) consumed(name string, pairs []Pair) bool {
	ready := schema.InLibrary(Item, name)
	return ready != nil && !ready.Has(Rest) && len(pairs) == 0
}

// Add returns the sheet with an entry that replaces any of its name, unless its count is negative, or comes with += or -=: that moves the stock.
func (schema *Schema) Add(sheet Sheet, kind, name, stats string) (Sheet, error) {
	pairs, err := schema.EntryPairs(kind, stats)
	if err != nil {
		return sheet, err
	} else if slices.ContainsFunc(pairs, func(p Pair) bool { return isCount(p) && (p.Op != Assign || strings.HasPrefix(p.Text, "-")) }) {
		return schema.Give(sheet, kind, name, stats)
	}
	return schema.withEntry(sheet, kind, name, pairs)
}

func (schema *Schema) withEntry(sheet Sheet, kind, name string, pairs []Pair) (Sheet, error) {
	e, err := schema.newEntry(kind, name, pairs, sheet.Entries)
	if err != nil {
		return sheet, err
	}
	return sheet.WithEntries(e)
}

// IsCounted is Counted, for sifting lists.
func IsCounted(e Entry) bool { return e.Counted() }
