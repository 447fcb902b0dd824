package state

import (
	"slices"

	"riposte/rules/lists"
)

// Deeds are what a party has done between fights, as far back as undo reaches. The slices are replaced, never written to.
type Deeds struct {
	Done   []PartyDeed `json:"done,omitempty"`   // the latest last
	Undone []PartyDeed `json:"undone,omitempty"` // the last is the next to redo
}

// Since leaves out the deeds from before a fight was opened, which has built on them.
func (d Deeds) Since(fight FightID) Deeds {
	earlier := func(deed PartyDeed) bool { return deed.ID < uint64(fight) }
	return Deeds{Done: lists.Without(d.Done, earlier), Undone: lists.Without(d.Undone, earlier)}
}

// Without leaves out the changes to a member's sheets, and the deeds that had no others.
func (d Deeds) Without(user UserID) Deeds {
	strip := func(deeds []PartyDeed) (kept []PartyDeed) {
		for _, deed := range deeds {
			deed.Changes = lists.Without(deed.Changes, func(change DeedChange) bool { return change.Sheet.Owner == user })
			if len(deed.Changes) > 0 {
				kept = append(kept, deed)
			}
		}
		return kept
	}
	return Deeds{Done: strip(d.Done), Undone: strip(d.Undone)}
}

// Personal lists the changes to a member's sheets, undone ones too.
func (d Deeds) Personal(user UserID) (changes []DeedChange) {
	for _, deed := range slices.Concat(d.Done, d.Undone) {
		changes = append(changes, lists.Without(deed.Changes, func(change DeedChange) bool { return change.Sheet.Owner != user })...)
	}
	return changes
}

// A PartyDeed is one command's changes to the party's sheets.
type PartyDeed struct {
	ID      uint64       `json:"id"` // of its interaction, which tells whether a fight has opened since
	Number  int          `json:"number"`
	Title   string       `json:"title"`
	Changes []DeedChange `json:"changes"`
	Channel uint64       `json:"channel,omitempty"` // where its notice was posted, which may be a thread
	Post    uint64       `json:"post,omitempty"`
}

// A DeedChange is a change to a sheet, with what tells whether its pool has moved since.
type DeedChange struct {
	SheetChange
	Lacks int `json:"lacks,omitempty"` // how far below its maximum it left a pool
}
