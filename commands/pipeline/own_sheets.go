package pipeline

import (
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// This file finds and saves the caller's sheets.

// Collection is where the caller's sheets and scenes of a game are kept.
func (c *Call) Collection(sys *rules.System) store.Collection {
	return store.Collection{Guild: c.Place.Guild, Owner: c.Member.ID, System: sys.Family()}
}

// Sheets reads all the caller's sheets of a game, whole.
func (c *Call) Sheets(sys *rules.System) ([]store.SheetRecord, error) {
	records, err := c.Config.Store.Sheets(c.Ctx, c.Collection(sys))
	return fitted(sys, records), err
}

// SheetsFor lists the caller's sheets, and reads whole only those that a typed name could mean.
func (c *Call) SheetsFor(sys *rules.System, typed string) ([]store.SheetRecord, error) {
	return c.someSheets(sys, CouldBe(typed))
}

func (c *Call) someSheets(sys *rules.System, wanted func(name string) bool) ([]store.SheetRecord, error) {
	records, err := c.Config.Store.SomeSheets(c.Ctx, c.Collection(sys), wanted)
	return fitted(sys, records), err
}

// CouldBe tests whether a typed name could mean a name, whichever others there are.
func CouldBe(typed string) func(name string) bool {
	folded := names.Fold(typed)
	return func(name string) bool {
		return names.Fold(name) == folded || names.Matches(typed, []string{name}, func(name string) string { return name }) != nil
	}
}

// SheetNames is sheets for choosing one by name: the records hold nothing else until ReadSheet fills them.
func (c *Call) SheetNames(sys *rules.System) ([]store.SheetRecord, error) {
	names, err := c.Config.Store.SheetNames(c.Ctx, c.Collection(sys))
	records := make([]store.SheetRecord, len(names))
	for i, name := range names {
		records[i].Collection, records[i].Name = c.Collection(sys), name
	}
	return records, err
}

// ReadSheet fills a record that was chosen by name, and refuses a damaged one. A built-in is whole already.
func (c *Call) ReadSheet(r store.SheetRecord, err error) (store.SheetRecord, error) {
	if err == nil && r.Owner != "" {
		r, err = c.Config.Store.NamedSheet(c.Ctx, r.Collection, r.Name)
	}
	return Whole(r, err)
}

// RecordName is a sheet's name, for lists and matching.
func RecordName(r store.SheetRecord) string { return r.Name }

// PickSheet finds the sheet that a typed name means, even if it is damaged.
func PickSheet(own []store.SheetRecord, typed string) (store.SheetRecord, error) {
	if len(own) == 0 {
		return store.SheetRecord{}, rules.Refuse("You have no sheet in this game on this server. /sheet create makes one.")
	}
	return names.Pick("sheet of yours called", typed, own, RecordName)
}

// Whole passes on a sheet that was looked up, and refuses a damaged one.
func Whole(r store.SheetRecord, err error) (store.SheetRecord, error) {
	if err == nil && r.Damaged {
		err = rules.Refuse("The record of the sheet %s is damaged. /sheet delete it, or /sheet import it again.", r.Name)
	}
	return r, err
}

// Character finds one of the caller's sheets or a built-in one. Their own wins where both fit as well.
func (c *Call) Character(sys *rules.System, typed string) (sheet sheet.Sheet, own bool, err error) {
	mine, err := c.SheetNames(sys)
	if err != nil {
		return sheet, false, err
	}
	isOwn := slices.ContainsFunc(mine, func(r store.SheetRecord) bool { return names.Same(r.Name, typed) })
	if hero, found, err := sys.FromTemplate(typed); found && !isOwn {
		return hero, false, err
	}
	all := slices.Clone(mine)
	for _, builtIn := range sys.BuiltIns() {
		all = append(all, store.SheetRecord{Sheet: builtIn})
	}
	r, err := names.Pick("character", typed, all, RecordName)
	if theirs, notOne := PickSheet(mine, typed); err != nil && notOne == nil {
		r, err = theirs, nil
	}
	if _, lacksLevel, _ := sys.FromTemplate(typed + " 1"); err != nil && lacksLevel {
		err = rules.Refuse("A ready hero needs a level too, as in %s.", markdown.Quote(names.Tidy(typed)+" 5"))
	}
	r, err = c.ReadSheet(r, err)
	return sys.Fit(r.Sheet), r.Owner != "", err
}

// CharacterNames lists a member's sheets, then some built-in characters.
func CharacterNames(own []store.SheetRecord, builtIns ...[]sheet.Character) []string {
	return append(lists.Each(own, RecordName), lists.Each(slices.Concat(builtIns...), func(b sheet.Character) string { return b.Name })...)
}

// OwnSheet finds the sheet that the option character names.
func (c *Call) OwnSheet(sys *rules.System) (store.SheetRecord, error) {
	own, err := c.SheetNames(sys)
	if err != nil {
		return store.SheetRecord{}, err
	}
	r, err := c.ReadSheet(PickSheet(own, c.Options["character"]))
	r.Sheet = sys.Fit(r.Sheet)
	return r, err
}

// CommitFrom is Commit for a change that is made from records which may take long to read. They are read before the lock is
// taken, and under it only if one that the change writes has been written meanwhile.
func CommitFrom[T any](c *Call, read func() (T, error), prepare func(T) (store.Change, error), answer func(store.Change) msg.Response) (msg.Response, error) {
	records, err := read()
	if err != nil {
		return msg.Response{}, err
	}
	stale := false
	return c.Commit(func() (store.Change, error) {
		if stale {
			records, err = read()
		}
		stale = true
		if err != nil {
			return store.Change{}, err
		}
		return prepare(records)
	}, answer)
}

// SaveSheets commits the records that change makes from the caller's sheets, answers as it says, and tells their parties.
// change is given the wanted ones whole, and the names of the others.
func (c *Call) SaveSheets(sys *rules.System, wanted func(name string) bool, change func(own []store.SheetRecord) ([]store.SheetRecord, *msg.Message, error)) (msg.Response, error) {
	places, _ := c.PartyPlaces() // if Discord cannot name a thread's channel, the party is told in its own
	var answer *msg.Message
	read := func() ([]store.SheetRecord, error) {
		return c.someSheets(sys, wanted)
	}
	return CommitFrom(c, read, func(own []store.SheetRecord) (ch store.Change, err error) {
		ch.Sheets, answer, err = change(own)
		if err == nil {
			keepAside(own, ch.Sheets)
			keepDeaths(sys, own, ch.Sheets, answer)
			err = c.announceOwn(&ch, sys, own, places)
		}
		return ch, err
	}, func(store.Change) msg.Response { return msg.Response{Reply: answer} })
}

// keepAside sees to it that a form or an import, which rewrites a sheet whole, loses nothing that it could not show.
func keepAside(before, after []store.SheetRecord) {
	find := SheetFinder(lists.Only(before, func(r store.SheetRecord) bool { return r.Aside != nil }))
	for i, r := range after {
		if old, found := find(r.Ref()); found && r.Aside == nil {
			after[i].Aside = old.Aside
		}
	}
}

// keepDeaths sees to it that no import raises the dead, and adds that to the answer.
func keepDeaths(sys *rules.System, before, after []store.SheetRecord, answer *msg.Message) {
	var kept []string
	findDead := SheetFinder(lists.Only(before, func(r store.SheetRecord) bool { return r.Dead() }))
	for i, r := range after {
		if _, died := findDead(r.Ref()); died && !r.Delete && !r.Dead() {
			after[i].Sheet, kept = sys.Killed(r.Sheet), append(kept, r.Name)
		}
	}
	if kept != nil {
		answer.Content = strings.TrimSpace(answer.Content + "\n💀 Still dead, until a GM or a power raises them: " + markdown.Escape(markdown.List(kept)) + ".")
	}
}

// Slot gives the record that a sheet is saved in: the one of its name if replace agrees, else a new one if there is room.
func (c *Call) Slot(sys *rules.System, own []store.SheetRecord, sheet sheet.Sheet, replace func(old store.SheetRecord) error) (r store.SheetRecord, err error) {
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return names.Same(r.Name, sheet.Name) }); i >= 0 {
		r, err = own[i], replace(own[i])
	} else if len(own) >= state.MaxSheets {
		err = rules.Refuse("A member may keep %d sheets in a game. Make room with /sheet delete.", state.MaxSheets)
	}
	r.Collection = c.Collection(sys)
	r.Sheet = sheet
	r.Damaged = false
	return r, err
}

// SheetFinder finds sheets among records that are already read, passing over damaged ones.
func SheetFinder(records []store.SheetRecord) downtime.SheetFinder {
	return func(ref state.SheetRef) (sheet.Sheet, bool) {
		i := slices.IndexFunc(records, func(r store.SheetRecord) bool { return r.Is(ref) && !r.Damaged })
		if i < 0 {
			return sheet.Sheet{}, false
		}
		return records[i].Sheet, true
	}
}
