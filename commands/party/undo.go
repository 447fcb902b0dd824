package party

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file takes back, and brings back, what a party has done between fights.

var (
	UndoBetween = &slash.BetweenCommand{Suggest: undoableDeeds, Run: func(c *pipeline.Call) (msg.Response, error) {
		return rewindDeeds(c, func(d state.Deeds) (downtime.DeedRewind, error) {
			through, err := undoThrough(c)
			if err != nil {
				return downtime.DeedRewind{}, err
			}
			return downtime.Undo(d, through)
		})
	}}
	RedoBetween = &slash.BetweenCommand{Run: func(c *pipeline.Call) (msg.Response, error) { return rewindDeeds(c, downtime.Redo) }}
)

func rewindDeeds(c *pipeline.Call, plan func(state.Deeds) (downtime.DeedRewind, error)) (msg.Response, error) {
	return commitBetween(c, func() (change store.Change, _ error) {
		p, deeds, err := partyDeeds(c)
		if err != nil {
			return change, err
		}
		rewind, err := plan(deeds)
		if err != nil {
			return change, err
		}
		r := rewind.Resolve(p.Sys, pipeline.SheetFinder(p.Sheets))
		change.Sheets, _, err = pipeline.Amend(p.Sys, p.Sheets, r)
		if short, is := errors.AsType[pipeline.ShortageError](err); is {
			return change, rules.Refuse("%v", short)
		}
		p.Deeds, change.Marks = rewind.After, marksFor(rewind)
		change.Parties = []store.Party{p.Party}
		own, err := tellOtherParties(c, &change, p)
		if own != nil {
			r.Note("On the sheets:\n" + strings.Join(own, "\n"))
		}
		title, body := view.ResolutionText(r)
		c.Notify(&change, c.Place, title, body)
		return change, err
	})
}

// marksFor labels the notices of the deeds that are undone or redone.
func marksFor(rewind downtime.DeedRewind) (marks []store.Mark) {
	content := "↩️ **Void:** undone."
	if rewind.Redo {
		content = "↪️ Undone, then redone."
	}
	for _, deed := range rewind.Deeds {
		marks = append(marks, store.Mark{Post: store.ID(deed.Post), Channel: store.ID(deed.Channel), Notice: true, Content: content})
	}
	return marks
}

// partyDeeds reads the party, and what its GM can undo or redo from this channel.
func partyDeeds(c *pipeline.Call) (pipeline.Party, state.Deeds, error) {
	p, err := c.Party()
	if err != nil {
		return p, state.Deeds{}, err
	} else if !p.IsGM(c.Member.ID) {
		return p, state.Deeds{}, pipeline.ErrNotPartyGM
	}
	last, err := c.Config.Store.Fight(c.Ctx, c.Place)
	if errors.Is(err, store.ErrDamaged) || err == nil && last == nil {
		return p, p.Deeds, nil
	} else if err != nil {
		return p, state.Deeds{}, err
	}
	return p, p.Deeds.Since(last.ID), nil
}

func undoableDeeds(c *pipeline.Call) (labels []string, _ error) {
	_, deeds, err := partyDeeds(c)
	for _, deed := range slices.Backward(deeds.Done) {
		labels = append(labels, markdown.Shorten("#"+strconv.Itoa(deed.Number)+" "+deed.Title, slash.MaxHelp))
	}
	return labels, err
}

// undoThrough reads the option to, or gives 0. A suggestion reads "#12 Aria attacks Ogre".
func undoThrough(c *pipeline.Call) (int, error) {
	to := strings.Fields(strings.TrimLeft(c.Options["to"], "# "))
	if len(to) == 0 {
		return 0, nil
	}
	return sheet.ParseNumber("to", to[0], 1, math.MaxInt32)
}
