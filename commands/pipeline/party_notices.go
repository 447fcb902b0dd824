package pipeline

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file announces changes to the sheets of parties. A notice is committed with its change, and sent as a fight's posts are.

// News is what a change means to one party, in lines of plain text.
type News struct {
	Party store.Party
	Lines []string
}

// Body is the lines, escaped for a notice.
func (n News) Body() string { return markdown.Escape(strings.Join(n.Lines, "\n")) }

// NewsOf compares a change's sheets with what they were, for each party that holds any. A deleted sheet leaves its parties in
// the same change, so that a later one of its name is not theirs.
func (c *Call) NewsOf(change *store.Change, sys *rules.System, before []store.SheetRecord) (all []News, _ error) {
	if len(change.Sheets) == 0 {
		return nil, nil
	}
	parties, err := c.Config.Store.Parties(c.Ctx, c.Place.Guild)
	for _, p := range parties {
		n := News{Party: p}
		for _, r := range lists.Only(change.Sheets, p.Holds) {
			i := slices.IndexFunc(before, func(was store.SheetRecord) bool { return was.Is(r.Ref()) })
			if r.Delete {
				n.Party, n.Lines = WithoutMember(n.Party, r), append(n.Lines, r.Name+" is deleted, and leaves "+p.Name+".")
			} else if i < 0 || before[i].Damaged {
				n.Lines = append(n.Lines, r.Name+" is written anew, in place of a damaged record.")
			} else if changes := sys.Differences(before[i].Sheet, r.Sheet); changes != nil {
				n.Lines = append(n.Lines, r.Name+": "+strings.Join(changes, ", "))
			}
		}
		if len(n.Party.Members) < len(p.Members) {
			change.Parties = append(change.Parties, n.Party)
		}
		if n.Lines != nil {
			all = append(all, n)
		}
	}
	return all, err
}

// Notify adds to a change a notice for a channel.
func (c *Call) Notify(change *store.Change, place store.Place, title, body string) {
	change.Notices = append(change.Notices, store.Unsent{Post: store.NewID(c.Config.Now()), Place: place, Notice: store.Notice{Title: title, Body: body, Writer: c.Member.ID}})
}

// NotifyElsewhere tells a party, in its own channel, of a change that was made in another.
func (c *Call) NotifyElsewhere(change *store.Change, n News) {
	c.Notify(change, n.Party.Place, n.Party.Name+": a sheet has changed", n.Body()+"\nBy "+c.Author()+", in another channel.")
}

// Author is who a notice says made a change: the caller, or the clock.
func (c *Call) Author() string {
	if c.Member.ID == "" {
		return "a fight's clock"
	}
	return c.Member.ID.Mention()
}

// announceOwn tells each party of what its owner has done to a sheet: here if it is this channel's party.
func (c *Call) announceOwn(change *store.Change, sys *rules.System, before []store.SheetRecord, places []store.Place) error {
	all, err := c.NewsOf(change, sys, before)
	if all == nil {
		return err
	}
	here, _ := c.PartyAt(places) // if that fails, each is told in its own channel
	for _, n := range all {
		if n.Party.ID == here.ID {
			c.Notify(change, c.Place, n.Party.Name+": a sheet has changed", n.Body()+"\nBy "+c.Author()+".")
		} else {
			c.NotifyElsewhere(change, n)
		}
	}
	return nil
}

// announceFight tells each party of what a resolution does to its sheets. A deed says so itself to those who watch the fight.
func (c *Call) announceFight(change *store.Change, out *play.Outcome, before []store.SheetRecord) error {
	all, err := c.NewsOf(change, out.System, before)
	for _, n := range all {
		if uint64(n.Party.ID) != out.Table.Party.ID && n.Party.Place != c.Place {
			c.NotifyElsewhere(change, n)
		} else if out.Resolution.Kind != state.Play {
			out.Resolution.Note("On the sheets:\n" + strings.Join(n.Lines, "\n"))
		}
	}
	return err
}

// withNotices adds to an answer the notices that were committed with it. The first for this channel is its post, if it has none.
func (c *Call) withNotices(resp msg.Response, notices []store.Unsent) msg.Response {
	for _, u := range notices {
		if u.Place == c.Place && resp.Post == nil {
			resp.Post = NoticePost(u)
		} else if resp.Post == nil || resp.Post.ID != u.Post {
			resp.Owed = append(resp.Owed, u)
		}
	}
	return resp
}

const maxButtonLabel = 80

// NoticePost draws a stored notice as the post that is owed.
func NoticePost(u store.Unsent) *msg.Post {
	m := msg.CardMessage(view.NewCard(u.Notice.Title, u.Notice.Body))
	m.Components = menu.Rows(lists.Each(u.Notice.Buttons, func(b store.NoticeButton) discordgo.MessageComponent {
		return discordgo.Button{Label: markdown.Shorten(b.Label, maxButtonLabel), Style: discordgo.SecondaryButton, CustomID: b.ID}
	})...)
	return &msg.Post{Message: *m, ID: u.Post, Place: u.Place, Notice: u.Notice}
}
