// Package sheet is a character between fights: its fields, stats and entries, and how they are typed and read.
// It knows nothing of a fight.
package sheet

import (
	"fmt"
	"slices"

	"riposte/rules/lists"
)

// The limits past which input is refused.
const (
	MaxNumber  = 1_000_000
	maxEntries = 250
)

// A Schema is what the sheets of one game hold.
type Schema struct {
	game    string
	fields  []Field
	entries []EntrySpec
	vet     func(*Draft) error
	byName  lists.Index[Stat, *Field]
	library map[string][]*LibraryEntry // by libraryKey
	inOrder []LibraryEntry

	withMods map[EntryKind][]Field // each kind's fields, and then the sheet's

	outfitter Outfitter

	vitals, everyonesPools []*Field
}

// WithCommonFields adds to a game's fields those that every game has.
func WithCommonFields(fields []Field) []Field {
	fields = slices.Clone(fields)
	for _, f := range commonFields {
		if !slices.ContainsFunc(fields, func(own Field) bool { return own.Name == f.Name }) {
			fields = append(fields, f)
		}
	}
	for i := range fields {
		fields[i].Index = i
	}
	return fields
}

// NewSchema describes a game's sheets. vet, if not nil, checks a sheet as a whole whenever it changes.
func NewSchema(game string, fields []Field, entries []EntrySpec, vet func(*Draft) error) *Schema {
	schema := &Schema{game: game, fields: fields, entries: entries, vet: vet}
	for i, f := range fields {
		schema.byName.Add(f.Name, &fields[i])
		if f.Vital {
			schema.vitals = append(schema.vitals, &fields[i])
		}
		if f.IsPool() && (!f.Optional || f.Derive != nil) {
			schema.everyonesPools = append(schema.everyonesPools, &fields[i])
		}
	}
	schema.withMods = make(map[EntryKind][]Field, len(entries))
	for _, spec := range entries {
		schema.withMods[spec.Kind] = slices.Clip(slices.Concat(spec.Fields, fields))
	}
	return schema
}

// FieldCount is how many fields a sheet has.
func (schema *Schema) FieldCount() int { return len(schema.fields) }

// Field finds a declared field. Asking for any other is a fault in the game, and panics.
func (schema *Schema) Field(stat Stat) *Field {
	f := schema.byName.Get(stat)
	if f == nil {
		panic(fmt.Sprintf("%s reads the stat %q, which its Fields do not declare", schema.game, stat))
	}
	return f
}
