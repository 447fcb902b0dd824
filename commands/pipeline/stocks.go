package pipeline

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// This file keeps a fight's counted items and goods true to the sheets, which alone say how many there are.

// withStocks brings the heroes' stocks up to date. Only a member of the fight's party gains one, as only their changes are announced.
func (c *Call) withStocks(sys *rules.System, e *state.Encounter) (*state.Encounter, error) {
	if e.Ended {
		return e, nil
	}
	var p store.Party
	if e.Table.PartyGMs != nil {
		var err error
		p, err = c.linkedParty(e.Table.Party)
		if err != nil {
			return nil, err
		}
	}
	for _, hero := range e.State.Combatants {
		if !hero.Hero || hero.Sheet.Owner == "" {
			continue
		}
		collection := store.Collection{Guild: c.Place.Guild, Owner: hero.Sheet.Owner, System: e.SystemID}
		member := p.Holds(store.SheetRecord{Collection: collection, Sheet: sheet.Sheet{Name: hero.Sheet.Name}})
		if !member && !slices.ContainsFunc(hero.Entries, sheet.IsCounted) {
			continue
		}
		if r, err := c.namedSheet(sys, hero.Sheet); err != nil {
			return nil, err
		} else if !r.Damaged {
			e = e.WithStocks(hero.ID, r.Sheet, member)
		}
	}
	return e, nil
}

// A ShortageError says that a resolution takes more of a stock than its sheet has.
type ShortageError struct{ state.SheetChange }

func (e ShortageError) Error() string {
	return "That takes more of " + e.Entry + " than " + e.Sheet.Name + " has left."
}

// withinStock prepares a change again if a stock was spent elsewhere meanwhile, so that a queued use is dropped like any
// other deed that has become illegal. What is short a second time is a redo, which brings its own figures.
func withinStock(prepare func() (store.Change, error)) func() (store.Change, error) {
	return func() (change store.Change, err error) {
		for range 2 {
			change, err = prepare()
			if _, short := errors.AsType[ShortageError](err); !short {
				return change, err
			}
		}
		return change, rules.Refuse("%v", err)
	}
}
