package commands

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/store"
)

// This file finds the party of a channel, and its sheets.

var (
	errNoParty      = rules.Refuse("There is no party here. A GM makes one with /party create.")
	errDamagedParty = rules.Refuse("The record of this party is damaged. An admin can clear it with /party disband, which leaves the sheets.")
	errNotPartyGM   = rules.Refuse("That is for the party's GMs. /party show says who they are.")
)

// A party is a stored one with its sheets.
type party struct {
	store.Party
	sheets []store.SheetRecord // in the order they came; some may be damaged
	sys    *rules.System       // nil until the first has come
}

// partyPlaces lists where the party of this channel may be kept, the nearest first. It may ask Discord, so it is not
// called under the lock unless it, or settings, has been before.
func (c *call) partyPlaces() ([]store.Place, error) {
	parent, err := c.parent()
	if parent == 0 {
		return []store.Place{c.Place}, err
	}
	return []store.Place{c.Place, {Guild: c.Place.Guild, Channel: parent}}, nil
}

// partyAt reads the first party of some places, or gives errNoParty. A damaged one comes with errDamagedParty.
func (c *call) partyAt(places []store.Place) (p party, err error) {
	for _, place := range places {
		if p.Party, err = c.config.Store.Party(c.ctx, place); errors.Is(err, store.ErrDamaged) {
			return p, errDamagedParty
		} else if err != nil {
			return p, err
		} else if !p.Exists() {
			continue
		}
		if p.sheets, err = c.config.Store.PartySheets(c.ctx, p.Party); err == nil && p.System != "" {
			p.sys, err = c.system(p.System)
		}
		return p, err
	}
	return p, errNoParty
}

// party reads the channel's party, or that of a thread's channel. Like partyPlaces, it may ask Discord.
func (c *call) party() (party, error) {
	places, err := c.partyPlaces()
	if err != nil {
		return party{}, err
	}
	return c.partyAt(places)
}

// members lists the sheets that can be played.
func (p party) members() (members []rules.PartyMember) {
	for _, r := range p.sheets {
		if !r.Damaged {
			members = append(members, rules.PartyMember{Owner: r.Owner, Sheet: r.Sheet})
		}
	}
	return members
}

func (p party) of(owner rules.UserID) []store.SheetRecord {
	return only(p.sheets, func(r store.SheetRecord) bool { return r.Owner == owner })
}

// openTo lists the sheets that a member may read: their own, or all for a GM.
func (p party) openTo(user rules.UserID) []store.SheetRecord {
	if p.IsGM(user) {
		return p.sheets
	}
	return p.of(user)
}

// pick finds the sheet that a typed name means.
func (p party) pick(typed string) (store.SheetRecord, error) {
	if len(p.sheets) == 0 {
		return store.SheetRecord{}, p.errEmpty()
	}
	r, err := rules.Pick("member of the party called", typed, p.sheets, recordName)
	if err == nil && r.Damaged {
		err = rules.Refuse("The record of the sheet %s is damaged. Its owner can /sheet import it again.", r.Name)
	}
	return r, err
}

func (p party) errEmpty() error {
	return rules.Refuse("Nobody is in %s yet. Players bring a sheet in with /party join.", p.Name)
}

func withoutMember(p store.Party, r store.SheetRecord) store.Party {
	p.Members = slices.DeleteFunc(slices.Clone(p.Members), r.Is)
	return p
}

// inParty is a suggester that reads the channel's party.
func inParty(list func(*call, party) []string) suggester {
	return func(c *call) ([]string, error) {
		p, err := c.party()
		if err != nil {
			return nil, err
		}
		return list(c, p), nil
	}
}
