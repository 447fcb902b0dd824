package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

// This file ties fights to their party.

// addParty makes a fight the party's if one of its GMs opens it, and brings the members in unless told not to.
func (c *call) addParty(setup *rules.Setup, sys *rules.System) error {
	p, err := c.party()
	if p.Place != c.Place { // a thread with none of its own, whose channel may get one later
		setup.Party.Channel = uint64(p.Place.Channel)
	}
	switch {
	case errors.Is(err, errDamagedParty):
		setup.Remark = err.Error()
		return nil
	case errors.Is(err, errNoParty) || err == nil && !p.IsGM(c.Member.ID):
		return nil
	case err != nil:
		return err
	}
	if len(p.GMs) > 1 {
		setup.Remark = "Each GM of " + p.Name + " is a GM of this fight. "
	}
	if setup.Party = linkTo(p.Party); c.Options["party"] == "false" || len(p.sheets) == 0 {
		return nil
	} else if p.sys != sys {
		setup.Remark += p.Name + " plays " + p.sys.Name + ", and stays out of this fight."
		return nil
	}
	if damaged := only(p.sheets, func(r store.SheetRecord) bool { return r.Damaged }); damaged != nil {
		setup.Remark += "Left out, as their records are damaged: " + rules.List(each(damaged, recordName)) + "."
	}
	setup.Members = p.members()
	return nil
}

func linkTo(p store.Party) rules.PartyLink {
	return rules.PartyLink{ID: uint64(p.ID), Channel: uint64(p.Place.Channel), Appointed: true}
}

// withPartyGMs tells a fight who its party's GMs are now, so that one record decides for all of the party's fights.
func (c *call) withPartyGMs(e *rules.Encounter) (*rules.Encounter, error) {
	link := e.Table.Party
	if link.Channel == 0 {
		return e, nil
	}
	p, err := c.linkedParty(link)
	if err != nil || p.ID == store.ID(link.ID) {
		return e.WithPartyGMs(p.GMs), err
	} else if !p.Exists() || p.GMs[0] != e.Table.GM {
		return e.WithPartyGMs(nil), nil
	}
	// The fight's GM has since made a party there. Were it enough to be a co-GM, anyone could annex a fight by appointing them.
	e = e.WithPartyGMs(p.GMs)
	e.Table.Party = linkTo(p)
	return e, nil
}

// linkedParty is the one that is now where a link points.
func (c *call) linkedParty(link rules.PartyLink) (store.Party, error) {
	return c.config.Store.CachedParty(c.ctx, store.Place{Guild: c.Place.Guild, Channel: store.ID(link.Channel)})
}

// savingWithFight saves a party, and makes the caller's own fight here one of the party's if it was opened before there was one.
func (c *call) savingWithFight(p store.Party) (store.Change, error) {
	change := saving(p)
	e, err := c.openFight()
	if e == nil || e.Table.GM != c.Member.ID || e.Table.PartyGMs != nil {
		return change, err
	}
	linked := *e
	linked.Table.Party = linkTo(p)
	linked.Revision++
	change.Before, change.After = e, &linked
	return change, nil
}

// openFight is the channel's fight if it can be played, or else nil.
func (c *call) openFight() (*rules.Encounter, error) {
	e, err := c.config.Store.Fight(c.ctx, c.Place)
	if errors.Is(err, store.ErrDamaged) {
		return nil, nil
	} else if err != nil || e == nil || e.Ended {
		return nil, err
	}
	return c.withPartyGMs(e)
}
