package party

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheets"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// RestDiePrefix begins the id of a button that spends one of a character's dice in the party's short rest.
// The rest's interaction and the key of the sheet follow.
const RestDiePrefix = "rest-die "

func restParty(c *pipeline.Call) (msg.Response, error) {
	kind, spend, err := sheets.ReadRest(c.Options)
	if err != nil {
		return msg.Response{}, err
	}
	e := partyEdit{subject: "a rest", target: string(state.PartySide)}
	e.apply = func(sys *rules.System, was sheet.Sheet, others []sheet.Sheet) (sheet.Sheet, []string, error) {
		if sys.Rests.Dice == "" && spend > 0 {
			return was, nil, sys.CheckRestDice(was, spend)
		}
		return sys.Rest(was, kind, spend, c.Config.Dice, others...)
	}
	if kind == sheet.ShortRest {
		e.subject = "a short rest"
		e.buttons = func(sys *rules.System, rested []store.SheetRecord) []store.NoticeButton {
			return restDieButtons(c, sys, rested)
		}
	}
	return editParty(c, e)
}

func restDieButtons(c *pipeline.Call, sys *rules.System, rested []store.SheetRecord) (buttons []store.NoticeButton) {
	for _, r := range rested {
		if sys.WantsRestDie(r.Sheet) {
			label := r.Name + ": spend 1 of the " + sys.Field(sys.Rests.Dice).Title()
			buttons = append(buttons, store.NoticeButton{ID: fmt.Sprint(RestDiePrefix, uint64(c.ID), " ", keyOf(r)), Label: label})
		}
	}
	return buttons
}

func keyOf(r store.SheetRecord) string { return menu.Key(string(r.Owner) + " " + names.Fold(r.Name)) }

// PressRestDie spends one die, as a deed that a GM can undo. The rest is over once a fight has opened.
func PressRestDie(c *pipeline.Call) (msg.Response, error) {
	var rest uint64
	var key string
	if _, err := fmt.Sscan(strings.TrimPrefix(c.Name, RestDiePrefix), &rest, &key); err != nil {
		return msg.Response{}, menu.ErrStrange
	}
	return commitBetween(c, func() (change store.Change, _ error) {
		p, resting, err := restingSheet(c, rest, key)
		if err != nil {
			return change, err
		}
		changes, notes, err := p.Sys.SpendRestDie(resting.Sheet, c.Config.Dice)
		if err != nil {
			return change, err
		}
		r := &state.Resolution{Events: []state.Event{{Kind: state.EventHeadline, Text: resting.Name + " rests"}}}
		r.Sheets = lists.Each(changes, func(change state.SheetChange) state.SheetChange {
			change.Sheet = resting.Ref()
			return change
		})
		change.Sheets, _, err = pipeline.Amend(p.Sys, p.Sheets, r)
		if err != nil {
			return change, err
		}
		own, err := tellOtherParties(c, &change, p)
		c.Notify(&change, c.Place, resting.Name+" rests", markdown.Escape(strings.Join(slices.Concat(notes, own), "\n")))
		deed := state.PartyDeed{ID: uint64(c.ID), Channel: uint64(c.Place.Channel), Post: uint64(change.Notices[len(change.Notices)-1].Post)}
		p.Deeds = downtime.Record(p.Deeds, p.Sys, deed, r, pipeline.SheetFinder(change.Sheets))
		change.Parties = []store.Party{p.Party}
		return change, err
	})
}

// restingSheet finds the sheet that a button is for, if it is the caller's and the rest is not over.
func restingSheet(c *pipeline.Call, rest uint64, key string) (p pipeline.Party, r store.SheetRecord, err error) {
	p, err = c.Party()
	if err != nil {
		return p, r, err
	}
	last, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		return p, r, err
	}
	if last != nil && uint64(last.ID) > rest {
		return p, r, rules.Refuse("That rest is over, as there has been a fight since.")
	}
	i := slices.IndexFunc(p.Sheets, func(r store.SheetRecord) bool { return keyOf(r) == key })
	if i < 0 {
		return p, r, rules.Refuse("That character has left the party.")
	}
	if p.Sheets[i].Owner != c.Member.ID {
		return p, r, rules.Refuse("That button is for %s's player.", p.Sheets[i].Name)
	}
	r, err = pipeline.Whole(p.Sheets[i], nil)
	return p, r, err
}
