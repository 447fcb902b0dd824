package store

import (
	"context"

	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Collection holds one member's sheets for one game on one server.
type Collection struct {
	Guild  ID
	Owner  state.UserID
	System state.SystemID
}

// A SheetRecord is a sheet as it was read, to be changed and committed. A new one needs only its Collection and Sheet.
type SheetRecord struct {
	Collection
	sheet.Sheet
	Delete   bool
	Damaged  bool // only the name is known; it can be deleted or replaced
	revision uint64
}

func (collection Collection) prefix() []byte {
	return append(append(key(sheetKeys, collection.Guild, ParseID(string(collection.Owner))), collection.System...), 0)
}

func (r SheetRecord) row() Row {
	k := append(r.prefix(), names.Fold(r.Name)...)
	if r.Delete {
		return Row{Key: k}
	}
	return encode(k, r.revision+1, r.Sheet)
}

// Sheets returns a collection's sheets, by name.
func (s *Store) Sheets(ctx context.Context, collection Collection) ([]SheetRecord, error) {
	return s.SomeSheets(ctx, collection, nil)
}

// SomeSheets is Sheets, but decodes only those whose names are wanted. The others hold their names alone, and cannot be committed.
func (s *Store) SomeSheets(ctx context.Context, collection Collection, wanted func(name string) bool) (sheets []SheetRecord, err error) {
	prefix := collection.prefix()
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		r := SheetRecord{Collection: collection, revision: Revision(row.Value)}
		if name, skip := row.unwanted(wanted); skip {
			r.Name, r.revision = name, 0
		} else if row.decode(&r.Sheet) != nil {
			r.Sheet, r.Damaged = sheet.Sheet{Name: string(row.Key[len(prefix):])}, true
		}
		sheets = append(sheets, r)
		return nil
	})
	return sheets, err
}
