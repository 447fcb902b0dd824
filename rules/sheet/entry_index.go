package sheet

import (
	"math"

	"riposte/rules/lists"
)

// An EntryIndex finds an entry's fields with no map. It holds as long as the entry has the very Stats that it was made from.
// It is a lists.Index in a quarter of the room, as a forecast reads hundreds of them and waits on memory.
type EntryIndex struct {
	of     Stats
	first  [128]uint8 // of the fields by their hashes, counting from 1
	fields []indexedField

	shape  Stat
	size   int
	leaves bool // a field of its own gives an effect
	harms  bool // one wounds, stuns or is saved against
	helps  bool // one heals or cures
}

type indexedField struct {
	name Stat
	Value
	next uint8
}

// Indexed gives entries that are quicker to read, for a forecast that reads them millions of times.
func Indexed(entries []Entry) []Entry {
	return lists.Each(entries, func(e Entry) Entry {
		if !e.indexed() && len(e.Stats) <= math.MaxUint8 {
			index := &EntryIndex{of: e.Stats, leaves: e.hasEffectField(), harms: e.hasHarmfulField(), helps: e.hasHelpfulField()}
			index.shape, index.size = e.Area()
			for name, v := range e.Stats {
				first := &index.first[lists.Hash(string(name))]
				index.fields = append(index.fields, indexedField{name, v, *first})
				*first = uint8(len(index.fields))
			}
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
		return v, has
	}
	for i := e.Index.first[lists.Hash(string(stat))]; i != 0; {
		f := &e.Index.fields[i-1]
		if lists.Same(f.name, stat) {
			return f.Value, true
		}
		i = f.next
	}
	return v, false
}
