package commands

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/store"
)

// A shortageError says that a resolution takes more of a stock than its sheet has.
type shortageError struct{ rules.Shortage }

func (e shortageError) Error() string { return e.Sheet.Name + " has too few of " + e.Entry }

// amendSheets adds to a change what its resolution does to members' sheets, and announces it.
func (c *call) amendSheets(change *store.Change, out *rules.Outcome) (err error) {
	var read []store.SheetRecord
	var owners []rules.UserID
	for _, sheetChange := range out.Resolution.Sheets {
		if owner := sheetChange.Sheet.Owner; !slices.Contains(owners, owner) {
			sheets, err := c.config.Store.Sheets(c.ctx, store.Shelf{Guild: c.Place.Guild, Owner: owner, System: out.SystemID})
			if err != nil {
				return err
			}
			owners, read = append(owners, owner), append(read, sheets...)
		}
	}
	if change.Sheets, out.Resolution.Sheets, err = amend(out.System, read, out.Resolution); err != nil {
		return err
	}
	return c.announceFight(change, out, read)
}

// amend applies a resolution to some sheets, and returns those that it names. took are the changes that
// took effect, so that an undo reverses no more than those.
func amend(sys *rules.System, sheets []store.SheetRecord, r *rules.Resolution) (changed []store.SheetRecord, took []rules.SheetChange, _ error) {
	for _, change := range r.Sheets {
		is := func(r store.SheetRecord) bool { return r.Is(change.Sheet) && !r.Damaged }
		read := slices.IndexFunc(sheets, is)
		if read < 0 {
			continue
		} else if !slices.ContainsFunc(changed, is) {
			changed = append(changed, sheets[read])
		}
		record, amended := &changed[slices.IndexFunc(changed, is)], false
		if record.Sheet, amended = sys.Amend(record.Sheet, change); amended {
			took = append(took, change)
		} else if change.Entry != "" && change.N < 0 {
			stock, _ := sheets[read].Entry(change.Entry)
			return nil, nil, shortageError{rules.Shortage{Sheet: change.Sheet, Entry: change.Entry, Left: stock.Int(rules.Count)}}
		}
	}
	return changed, took, nil
}

// withinStock prepares a change, and does so again with the fight's figure put right whenever a stock turns out to have been
// spent elsewhere. So a queued use is dropped like any other deed that has become illegal, and holds nobody up.
func (c *call) withinStock(prepare func() (store.Change, error)) func() (store.Change, error) {
	return func() (store.Change, error) {
		for c.shortages = nil; ; {
			change, err := prepare()
			short, ok := errors.AsType[shortageError](err)
			if !ok {
				return change, err
			} else if slices.Contains(c.shortages, short.Shortage) { // a redo brings its own figures
				return change, rules.Refuse("That takes more of %s than %s has left.", short.Entry, short.Sheet.Name)
			}
			c.shortages = append(c.shortages, short.Shortage)
		}
	}
}
