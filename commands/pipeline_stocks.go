package commands

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/store"
)

// This file keeps a fight's counted items and goods true to the sheets, which alone say how many there are.

// withStocks brings the heroes' stocks up to date. Only a member of the fight's party gains one, as only their changes are announced.
func (c *call) withStocks(e *rules.Encounter) (*rules.Encounter, error) {
	if e.Ended {
		return e, nil
	}
	var p store.Party
	if e.Table.PartyGMs != nil {
		var err error
		if p, err = c.linkedParty(e.Table.Party); err != nil {
			return nil, err
		}
	}
	for _, hero := range e.State.Combatants {
		if !hero.Hero || hero.Sheet.Owner == "" {
			continue
		}
		shelf := store.Shelf{Guild: c.Place.Guild, Owner: hero.Sheet.Owner, System: e.SystemID}
		member := p.Holds(store.SheetRecord{Shelf: shelf, Sheet: rules.Sheet{Name: hero.Sheet.Name}})
		if !member && !slices.ContainsFunc(hero.Entries, rules.Entry.Counted) {
			continue
		}
		if r, err := c.config.Store.NamedSheet(c.ctx, shelf, hero.Sheet.Name); err != nil {
			return nil, err
		} else if !r.Damaged {
			e = e.WithStocks(hero.ID, r.Sheet, member)
		}
	}
	return e, nil
}

// A shortageError says that a resolution takes more of a stock than its sheet has.
type shortageError struct{ rules.SheetChange }

func (e shortageError) Error() string {
	return "That takes more of " + e.Entry + " than " + e.Sheet.Name + " has left."
}

// withinStock prepares a change again if a stock was spent elsewhere meanwhile, so that a queued use is dropped like any
// other deed that has become illegal. What is short a second time is a redo, which brings its own figures.
func withinStock(prepare func() (store.Change, error)) func() (store.Change, error) {
	return func() (change store.Change, err error) {
		for range 2 {
			change, err = prepare()
			if _, short := errors.AsType[shortageError](err); !short {
				return change, err
			}
		}
		return change, rules.Refuse("%v", err)
	}
}
