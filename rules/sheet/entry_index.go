package sheet

import "riposte/rules/lists"

// An EntryIndex finds an entry's fields with no map. It holds as long as the entry has the very Stats that it was made from.
type EntryIndex struct {
	of     Stats
	fields lists.Index[Stat, Value]

	shape  Stat
	size   int
	leaves bool // a field of its own gives an effect
	harms  bool // one wounds, stuns or is saved against
	helps  bool // one heals or cures
}

// Indexed gives entries that are quicker to read, for a forecast that reads them millions of times.
func Indexed(entries []Entry) []Entry {
	return lists.Each(entries, func(e Entry) Entry {
		if !e.indexed() {
			index := &EntryIndex{of: e.Stats, fields: lists.IndexOf(e.Stats), leaves: e.hasEffectField(), harms: e.hasHarmfulField(), helps: e.hasHelpfulField()}
			index.shape, index.size = e.Area()
			e.Index = index
		}
		return e
	})
}

func (e *Entry) indexed() bool { return e.Index != nil && lists.IdenticalMaps(e.Index.of, e.Stats) }

// Field is one of the entry's fields, and whether it has that.
func (e *Entry) Field(stat Stat) (v Value, has bool) {
	if !e.indexed() {
		v, has = e.Stats[stat]
	} else if e.Index.fields.MayHave(stat) {
		if found := e.Index.fields.Find(stat); found != nil {
			return *found, true
		}
	}
	return v, has
}
