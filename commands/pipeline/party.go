package pipeline

import (
	"errors"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/store"
)

// This file finds the party of a channel, and its sheets.

var (
	ErrNoParty      = rules.Refuse("There is no party here. A GM makes one with /party create.")
	ErrDamagedParty = rules.Refuse("The record of this party is damaged. An admin can clear it with /party disband, which leaves the sheets.")
	ErrNotPartyGM   = rules.Refuse("That is for the party's GMs. /party show says who they are.")
)

// A Party is a stored one with its sheets.
type Party struct {
	store.Party
	Sheets []store.SheetRecord // in the order they came; some may be damaged
	Sys    *rules.System       // nil until the first has come
}

// PartyPlaces lists where the party of this channel may be kept, the nearest first. It may ask Discord, so it is not
// called under the lock unless it, or settings, has been before.
func (c *Call) PartyPlaces() ([]store.Place, error) {
	parent, err := c.ParentChannel()
	if parent == 0 {
		return []store.Place{c.Place}, err
	}
	return []store.Place{c.Place, {Guild: c.Place.Guild, Channel: parent}}, nil
}

// PartyAt reads the first party of some places, or gives ErrNoParty. A damaged one comes with ErrDamagedParty.
func (c *Call) PartyAt(places []store.Place) (p Party, err error) {
	for _, place := range places {
		p.Party, err = c.Config.Store.Party(c.Ctx, place)
		if errors.Is(err, store.ErrDamaged) {
			return p, ErrDamagedParty
		} else if err != nil {
			return p, err
		}
		if !p.Exists() {
			continue
		}
		p.Sheets, err = c.Config.Store.PartySheets(c.Ctx, p.Party)
		if err == nil && p.System != "" {
			p.Sys, err = c.partyGame(p.Party)
		}
		if p.Sys != nil {
			p.Sheets = fitted(p.Sys, p.Sheets)
		}
		return p, err
	}
	return p, ErrNoParty
}

// Party reads the channel's party, or that of a thread's channel. Like PartyPlaces, it may ask Discord.
func (c *Call) Party() (Party, error) {
	places, err := c.PartyPlaces()
	if err != nil {
		return Party{}, err
	}
	return c.PartyAt(places)
}

// Playable lists the sheets that can be played.
func (p Party) Playable() (members []actions.PartyMember) {
	for _, r := range p.Sheets {
		if !r.Damaged {
			members = append(members, actions.PartyMember{Owner: r.Owner, Sheet: r.Sheet})
		}
	}
	return members
}

// Of lists one member's sheets in the party.
func (p Party) Of(owner state.UserID) []store.SheetRecord {
	return lists.Only(p.Sheets, func(r store.SheetRecord) bool { return r.Owner == owner })
}

// OpenTo lists the sheets that a member may read: their own, or all for a GM.
func (p Party) OpenTo(user state.UserID) []store.SheetRecord {
	if p.IsGM(user) {
		return p.Sheets
	}
	return p.Of(user)
}

// Pick finds the sheet that a typed name means.
func (p Party) Pick(typed string) (store.SheetRecord, error) {
	if len(p.Sheets) == 0 {
		return store.SheetRecord{}, p.ErrEmpty()
	}
	r, err := names.Pick("member of the party called", typed, p.Sheets, RecordName)
	if err == nil && r.Damaged {
		err = rules.Refuse("The record of the sheet %s is damaged. Its owner can /sheet import it again.", r.Name)
	}
	return r, err
}

// ErrEmpty refuses what needs somebody in the party.
func (p Party) ErrEmpty() error {
	return rules.Refuse("Nobody is in %s yet. Players bring a sheet in with /party join.", p.Name)
}

// WithoutMember is the party less one sheet.
func WithoutMember(p store.Party, r store.SheetRecord) store.Party {
	p.Members = lists.Without(p.Members, r.Is)
	return p
}
