package pipeline

import (
	"errors"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/scene"
	"riposte/rules/state"
	"riposte/store"
)

// This file ties fights to their party.

// AddParty makes a fight the party's if one of its GMs opens it, and brings the members in unless told not to.
func (c *Call) AddParty(setup *scene.Setup, sys *rules.System) error {
	p, err := c.Party()
	if p.Place != c.Place { // a thread with none of its own, whose channel may get one later
		setup.Party.Channel = uint64(p.Place.Channel)
	}
	switch {
	case errors.Is(err, ErrDamagedParty):
		setup.Remark = err.Error()
		return nil
	case errors.Is(err, ErrNoParty) || err == nil && !p.IsGM(c.Member.ID):
		return nil
	case err != nil:
		return err
	}
	if len(p.GMs) > 1 {
		setup.Remark = "Each GM of " + p.Name + " is a GM of this fight. "
	}
	setup.Party = linkTo(p.Party)
	if c.Options["party"] == "false" || len(p.Sheets) == 0 {
		return nil
	} else if p.System != sys.Family() {
		setup.Remark += p.Name + " plays " + p.Sys.Name + ", and stays out of this fight."
		return nil
	}
	if damaged := lists.Only(p.Sheets, func(r store.SheetRecord) bool { return r.Damaged }); damaged != nil {
		setup.Remark += "Left out, as their records are damaged: " + markdown.List(lists.Each(damaged, RecordName)) + "."
	}
	p.Sheets = fitted(sys, p.Sheets)
	setup.Members = p.Playable()
	return nil
}

func linkTo(p store.Party) state.PartyLink {
	return state.PartyLink{ID: uint64(p.ID), Channel: uint64(p.Place.Channel), Appointed: true}
}

// WithPartyGMs tells a fight who its party's GMs are now, so that one record decides for all of the party's fights.
func (c *Call) WithPartyGMs(e *state.Encounter) (*state.Encounter, error) {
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
func (c *Call) linkedParty(link state.PartyLink) (store.Party, error) {
	return c.Config.Store.CachedParty(c.Ctx, store.Place{Guild: c.Place.Guild, Channel: store.ID(link.Channel)})
}

// SavingWithFight saves a party, and makes the caller's own fight here one of the party's if it was opened before there was one.
func (c *Call) SavingWithFight(p store.Party) (store.Change, error) {
	change := Saving(p)
	e, err := c.OpenFight()
	if e == nil || e.Table.GM != c.Member.ID || e.Table.PartyGMs != nil {
		return change, err
	}
	linked := *e
	linked.Table.Party = linkTo(p)
	linked.Revision++
	change.Before, change.After = e, &linked
	return change, nil
}

// OpenFight is the channel's fight if it can be played, or else nil.
func (c *Call) OpenFight() (*state.Encounter, error) {
	e, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if errors.Is(err, store.ErrDamaged) {
		return nil, nil
	} else if err != nil || e == nil || e.Ended {
		return nil, err
	}
	return c.WithPartyGMs(e)
}

// Saving is the change that stores a party.
func Saving(p store.Party) store.Change { return store.Change{Parties: []store.Party{p}} }
