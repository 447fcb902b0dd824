package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// WaitingCommand declares /waiting.
func WaitingCommand() *slash.Command {
	return &slash.Command{Name: "waiting", Help: "List your fights on this server and whom each waits for, privately", Run: waiting}
}

// A wait is one fight in the answer to /waiting.
type wait struct {
	text  string
	since state.Instant
	mine  bool // it waits for the caller
}

// waiting takes no channel's lock, so that one busy fight cannot hold it up.
func waiting(c *pipeline.Call) (msg.Response, error) {
	fights, err := c.Config.Store.ListOpenFights(c.Ctx, c.Place.Guild)
	if err != nil {
		return msg.Response{}, err
	}
	var waits []wait
	for _, open := range fights {
		open.Encounter, err = c.WithPartyGMs(open.Encounter)
		if err != nil {
			return msg.Response{}, err
		} else if !open.Table.IsGM(c.Member.ID) && !open.Involves(c.Member.ID) {
			continue
		}
		w, err := waitOf(c, open)
		if err != nil {
			return msg.Response{}, err
		}
		waits = append(waits, w)
	}
	if waits == nil {
		return msg.Private("You are in no open fight on this server."), nil
	}
	slices.SortStableFunc(waits, func(a, b wait) int { return cmp.Compare(a.since, b.since) })
	mine := func(w wait) bool { return w.mine }
	body := strings.Join(lists.Each(lists.First(waits, mine), func(w wait) string { return w.text }), "\n")
	title := fmt.Sprintf("Your fights: %d of %d waiting for you", len(lists.Only(waits, mine)), len(waits))
	return msg.Response{Reply: msg.CardMessage(view.NewCard(title, body))}, nil
}

func waitOf(c *pipeline.Call, open store.OpenFight) (w wait, _ error) {
	sys, err := c.SystemOf(open.Encounter)
	if err != nil {
		return w, err
	}
	f, err := sys.Read(open.Encounter)
	if err != nil {
		return w, err
	}
	w.since = f.Table.Clock.Since
	if w.since == 0 { // the first release did not note it, so the last step stands in
		w.since = state.InstantOf(store.ID(f.ID).Time())
		if entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, f.ID, f.Table.History.Current()); err == nil {
			w.since = state.InstantOf(entry.Time)
		}
	}
	whom, mine := view.WaitsFor(f, f.Viewer(c.Member.ID))
	mark := "▫️"
	w.mine = mine
	if mine {
		mark = "▶️"
	}
	w.text = fmt.Sprintf("%s **%s** in <#%v> · [go there](https://discord.com/channels/%v/%[3]v)\n└ Waits for %[5]s, since %s",
		mark, markdown.Escape(f.Name), open.Place.Channel, open.Place.Guild, whom, w.since.Relative())
	return w, nil
}
