package store

import (
	"context"

	"riposte/rules"
)

// A Shelf holds one member's sheets for one game on one server.
type Shelf struct {
	Guild  ID
	Owner  rules.UserID
	System rules.SystemID
}

// A SheetRecord is a sheet as it was read, to be changed and committed. A new one needs only its Shelf and Sheet.
type SheetRecord struct {
	Shelf
	rules.Sheet
	Delete   bool
	Damaged  bool // only the name is known; it can be deleted or replaced
	revision uint64
}

func (shelf Shelf) prefix() []byte {
	return append(append(key(sheetKeys, shelf.Guild, ParseID(string(shelf.Owner))), shelf.System...), 0)
}

func (r SheetRecord) row() Row {
	k := append(r.prefix(), rules.Fold(r.Name)...)
	if r.Delete {
		return Row{Key: k}
	}
	return encode(k, r.revision+1, r.Sheet)
}

// Sheets returns a shelf's sheets, by name.
func (s *Store) Sheets(ctx context.Context, shelf Shelf) (sheets []SheetRecord, err error) {
	prefix := shelf.prefix()
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		r := SheetRecord{Shelf: shelf, revision: Revision(row.Value)}
		if row.decode(&r.Sheet) != nil {
			r.Sheet, r.Damaged = rules.Sheet{Name: string(row.Key[len(prefix):])}, true
		}
		sheets = append(sheets, r)
		return nil
	})
	return sheets, err
}
