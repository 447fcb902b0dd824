package commands

import (
	"slices"

	"riposte/rules"
	"riposte/store"
)

// This file finds and saves the caller's sheets.

func (c *call) shelf(sys *rules.System) store.Shelf {
	return store.Shelf{Guild: c.Place.Guild, Owner: c.Member.ID, System: sys.ID}
}

func (c *call) sheets(sys *rules.System) ([]store.SheetRecord, error) {
	return c.config.Store.Sheets(c.ctx, c.shelf(sys))
}

func recordName(r store.SheetRecord) string { return r.Name }

// pickSheet finds the sheet that a typed name means, even if it is damaged.
func pickSheet(own []store.SheetRecord, typed string) (store.SheetRecord, error) {
	if len(own) == 0 {
		return store.SheetRecord{}, rules.Refuse("You have no sheet in this game on this server. /sheet create makes one.")
	}
	return rules.Pick("sheet of yours called", typed, own, recordName)
}

func whole(r store.SheetRecord, err error) (store.SheetRecord, error) {
	if err == nil && r.Damaged {
		err = rules.Refuse("The record of the sheet %s is damaged. /sheet delete it, or /sheet import it again.", r.Name)
	}
	return r, err
}

// character finds one of the caller's sheets or a built-in one. Their own wins where both fit as well.
func (c *call) character(sys *rules.System, typed string) (sheet rules.Sheet, own bool, err error) {
	mine, err := c.sheets(sys)
	if err != nil {
		return sheet, false, err
	}
	all := slices.Clone(mine)
	for _, builtIn := range sys.BuiltIns() {
		all = append(all, store.SheetRecord{Sheet: builtIn})
	}
	r, err := rules.Pick("character", typed, all, recordName)
	if only, notOne := pickSheet(mine, typed); err != nil && notOne == nil {
		r, err = only, nil
	}
	r, err = whole(r, err)
	return r.Sheet, r.Owner != "", err
}

func (c *call) characterNames(sys *rules.System, foesFirst bool) ([]string, error) {
	own, err := c.sheets(sys)
	builtIns := slices.Concat(sys.Heroes, sys.Foes)
	if foesFirst {
		builtIns = slices.Concat(sys.Foes, sys.Heroes)
	}
	return append(each(own, recordName), each(builtIns, func(b rules.Character) string { return b.Name })...), err
}

// inGame is a suggester that reads the channel's game.
func inGame(list func(*call, *rules.System) ([]string, error)) suggester {
	return func(c *call) ([]string, error) {
		sys, err := c.game()
		if err != nil {
			return nil, err
		}
		return list(c, sys)
	}
}

func characters(foesFirst bool) suggester {
	return inGame(func(c *call, sys *rules.System) ([]string, error) { return c.characterNames(sys, foesFirst) })
}

var (
	ownSheets = inGame(func(c *call, sys *rules.System) ([]string, error) {
		own, err := c.sheets(sys)
		return each(own, recordName), err
	})
	entryNames = inGame(func(c *call, sys *rules.System) ([]string, error) {
		r, err := c.ownSheet(sys)
		return each(r.Entries, func(e rules.Entry) string { return e.Name }), err
	})
)

// ownSheet finds the sheet that the option character names.
func (c *call) ownSheet(sys *rules.System) (store.SheetRecord, error) {
	own, err := c.sheets(sys)
	if err != nil {
		return store.SheetRecord{}, err
	}
	return whole(pickSheet(own, c.Options["character"]))
}

// shelve commits the records that change makes from the caller's sheets, and answers as it says.
func (c *call) shelve(sys *rules.System, change func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error)) (Response, error) {
	var answer *Message
	return c.commit(func() (ch store.Change, err error) {
		own, err := c.sheets(sys)
		if err == nil {
			ch.Sheets, answer, err = change(own)
		}
		return ch, err
	}, func(store.Change) Response { return Response{Reply: answer} })
}

// slot gives the record that a sheet is saved in: the one of its name, else a new one if there is room.
func (c *call) slot(sys *rules.System, own []store.SheetRecord, sheet rules.Sheet) (r store.SheetRecord, replaces bool, err error) {
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return rules.Fold(r.Name) == rules.Fold(sheet.Name) }); i >= 0 {
		r, replaces = own[i], true
	} else if len(own) >= rules.MaxSheets {
		err = rules.Refuse("A member may keep %d sheets in a game. Make room with /sheet delete.", rules.MaxSheets)
	}
	r.Shelf, r.Sheet, r.Damaged = c.shelf(sys), sheet, false
	return r, replaces, err
}
