package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

// A wait is one fight in the answer to /waiting.
type wait struct {
	text  string
	since rules.Instant
	mine  bool // it waits for the caller
}

// waiting takes no channel's lock, so that one busy fight cannot hold it up.
func waiting(c *call) (Response, error) {
	fights, err := c.config.Store.ListOpenFights(c.ctx, c.Place.Guild)
	if err != nil {
		return Response{}, err
	}
	var waits []wait
	for _, open := range fights {
		if open.Encounter, err = c.withPartyGMs(open.Encounter); err != nil {
			return Response{}, err
		} else if !open.Table.IsGM(c.Member.ID) && !open.Involves(c.Member.ID) {
			continue
		}
		w, err := c.waitOf(open)
		if err != nil {
			return Response{}, err
		}
		waits = append(waits, w)
	}
	if waits == nil {
		return private("You are in no open fight on this server."), nil
	}
	slices.SortStableFunc(waits, func(a, b wait) int { return cmp.Compare(a.since, b.since) })
	mine := func(w wait) bool { return w.mine }
	body := strings.Join(each(first(waits, mine), func(w wait) string { return w.text }), "\n")
	title := fmt.Sprintf("Your fights: %d of %d waiting for you", len(only(waits, mine)), len(waits))
	return Response{Reply: cardMessage(rules.NewCard(title, body))}, nil
}

func (c *call) waitOf(open store.OpenFight) (w wait, _ error) {
	sys, err := c.system(open.SystemID)
	if err != nil {
		return w, err
	}
	f, err := sys.Read(open.Encounter)
	if err != nil {
		return w, err
	}
	if w.since = f.Table.Clock.Since; w.since == 0 { // the first release did not note it, so the last step stands in
		w.since = rules.InstantOf(store.ID(f.ID).Time())
		if entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, f.ID, f.Table.History.Current()); err == nil {
			w.since = rules.InstantOf(entry.Time)
		}
	}
	whom, mine := f.WaitsFor(f.Viewer(c.Member.ID))
	mark := "▫️"
	if w.mine = mine; mine {
		mark = "▶️"
	}
	w.text = fmt.Sprintf("%s **%s** in <#%v> · [go there](https://discord.com/channels/%v/%[3]v)\n└ Waits for %[5]s, since %s",
		mark, rules.Escape(f.Name), open.Place.Channel, open.Place.Guild, whom, w.since.Relative())
	return w, nil
}
