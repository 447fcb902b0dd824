package commands

import (
	"slices"
	"strings"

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

// sheetNames is sheets for choosing one by name: the records hold nothing else until readSheet fills them.
func (c *call) sheetNames(sys *rules.System) ([]store.SheetRecord, error) {
	names, err := c.config.Store.SheetNames(c.ctx, c.shelf(sys))
	records := make([]store.SheetRecord, len(names))
	for i, name := range names {
		records[i].Shelf, records[i].Name = c.shelf(sys), name
	}
	return records, err
}

// readSheet fills a record that was chosen by name, and refuses a damaged one. A built-in is whole already.
func (c *call) readSheet(r store.SheetRecord, err error) (store.SheetRecord, error) {
	if err == nil && r.Owner != "" {
		r, err = c.config.Store.NamedSheet(c.ctx, r.Shelf, r.Name)
	}
	return whole(r, err)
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
	mine, err := c.sheetNames(sys)
	if err != nil {
		return sheet, false, err
	}
	all := slices.Clone(mine)
	for _, builtIn := range sys.BuiltIns() {
		all = append(all, store.SheetRecord{Sheet: builtIn})
	}
	r, err := rules.Pick("character", typed, all, recordName)
	if theirs, notOne := pickSheet(mine, typed); err != nil && notOne == nil {
		r, err = theirs, nil
	}
	r, err = c.readSheet(r, err)
	return r.Sheet, r.Owner != "", err
}

// characterNames lists a member's sheets, then some built-in characters.
func characterNames(own []store.SheetRecord, builtIns ...[]rules.Character) []string {
	return append(each(own, recordName), each(slices.Concat(builtIns...), func(b rules.Character) string { return b.Name })...)
}

// ownSheet finds the sheet that the option character names.
func (c *call) ownSheet(sys *rules.System) (store.SheetRecord, error) {
	own, err := c.sheetNames(sys)
	if err != nil {
		return store.SheetRecord{}, err
	}
	return c.readSheet(pickSheet(own, c.Options["character"]))
}

// saveSheets commits the records that change makes from the caller's sheets, answers as it says, and tells their parties.
func (c *call) saveSheets(sys *rules.System, change func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error)) (Response, error) {
	places, _ := c.partyPlaces() // if Discord cannot name a thread's channel, the party is told in its own
	var answer *Message
	return c.commit(func() (ch store.Change, err error) {
		own, err := c.sheets(sys)
		if err == nil {
			ch.Sheets, answer, err = change(own)
		}
		if err == nil {
			keepDeaths(sys, own, ch.Sheets, answer)
			err = c.announceOwn(&ch, sys, own, places)
		}
		return ch, err
	}, func(store.Change) Response { return Response{Reply: answer} })
}

// keepDeaths sees to it that no import raises the dead, and adds that to the answer.
func keepDeaths(sys *rules.System, before, after []store.SheetRecord, answer *Message) {
	var kept []string
	findDead := sheetFinder(only(before, func(r store.SheetRecord) bool { return r.Dead() }))
	for i, r := range after {
		if _, died := findDead(r.Ref()); died && !r.Delete && !r.Dead() {
			after[i].Sheet, kept = sys.Killed(r.Sheet), append(kept, r.Name)
		}
	}
	if kept != nil {
		answer.Content = strings.TrimSpace(answer.Content + "\n💀 Still dead, until a GM or a power raises them: " + rules.Escape(rules.List(kept)) + ".")
	}
}

// slot gives the record that a sheet is saved in: the one of its name if replace agrees, else a new one if there is room.
func (c *call) slot(sys *rules.System, own []store.SheetRecord, sheet rules.Sheet, replace func(old store.SheetRecord) error) (r store.SheetRecord, err error) {
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return rules.Fold(r.Name) == rules.Fold(sheet.Name) }); i >= 0 {
		r, err = own[i], replace(own[i])
	} else if len(own) >= rules.MaxSheets {
		err = rules.Refuse("A member may keep %d sheets in a game. Make room with /sheet delete.", rules.MaxSheets)
	}
	r.Shelf, r.Sheet, r.Damaged = c.shelf(sys), sheet, false
	return r, err
}
