package commands

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/store"
)

// This file takes back, and brings back, what a party has done between fights.

var (
	undoBetween = &betweenCommand{suggest: undoableDeeds, run: func(c *call) (Response, error) {
		return c.rewindDeeds(func(d rules.Deeds) (rules.DeedRewind, error) {
			through, err := c.undoThrough()
			if err != nil {
				return rules.DeedRewind{}, err
			}
			return d.Undo(through)
		})
	}}
	redoBetween = &betweenCommand{run: func(c *call) (Response, error) { return c.rewindDeeds(rules.Deeds.Redo) }}
)

func (c *call) rewindDeeds(plan func(rules.Deeds) (rules.DeedRewind, error)) (Response, error) {
	return c.commitBetween(func() (change store.Change, _ error) {
		p, deeds, err := c.partyDeeds()
		if err != nil {
			return change, err
		}
		rewind, err := plan(deeds)
		if err != nil {
			return change, err
		}
		r := rewind.Resolve(p.sys, sheetFinder(p.sheets))
		change.Sheets, _, err = amend(p.sys, p.sheets, r)
		if short, is := errors.AsType[shortageError](err); is {
			return change, rules.Refuse("%v", short)
		}
		p.Deeds = rewind.After
		change.Parties = []store.Party{p.Party}
		own, err := c.tellOtherParties(&change, p)
		if own != nil {
			r.Note("On the sheets:\n" + strings.Join(own, "\n"))
		}
		title, body := r.Text()
		c.notify(&change, c.Place, title, body)
		return change, err
	})
}

// partyDeeds reads the party, and what its GM can undo or redo from this channel.
func (c *call) partyDeeds() (party, rules.Deeds, error) {
	p, err := c.party()
	if err != nil {
		return p, rules.Deeds{}, err
	} else if !p.IsGM(c.Member.ID) {
		return p, rules.Deeds{}, errNotPartyGM
	}
	last, err := c.config.Store.Fight(c.ctx, c.Place)
	if errors.Is(err, store.ErrDamaged) || err == nil && last == nil {
		return p, p.Deeds, nil
	} else if err != nil {
		return p, rules.Deeds{}, err
	}
	return p, p.Deeds.Since(last.ID), nil
}

func undoableDeeds(c *call) (labels []string, _ error) {
	_, deeds, err := c.partyDeeds()
	for _, deed := range slices.Backward(deeds.Done) {
		labels = append(labels, rules.Shorten("#"+strconv.Itoa(deed.Number)+" "+deed.Title, maxHelp))
	}
	return labels, err
}

func sheetFinder(records []store.SheetRecord) rules.SheetFinder {
	return func(ref rules.SheetRef) (rules.Sheet, bool) {
		i := slices.IndexFunc(records, func(r store.SheetRecord) bool { return r.Is(ref) && !r.Damaged })
		if i < 0 {
			return rules.Sheet{}, false
		}
		return records[i].Sheet, true
	}
}
