package commands

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

// This file announces changes to the sheets of parties. A notice is committed with its change, and sent as a fight's posts are.

// news is what a change means to one party, in lines of plain text.
type news struct {
	party store.Party
	lines []string
}

func (n news) body() string { return rules.Escape(strings.Join(n.lines, "\n")) }

// newsOf compares a change's sheets with what they were, for each party that holds any. A deleted sheet leaves its parties in
// the same change, so that a later one of its name is not theirs.
func (c *call) newsOf(change *store.Change, sys *rules.System, before []store.SheetRecord) (all []news, _ error) {
	if len(change.Sheets) == 0 {
		return nil, nil
	}
	parties, err := c.config.Store.Parties(c.ctx, c.Place.Guild)
	for _, p := range parties {
		n := news{party: p}
		for _, r := range only(change.Sheets, p.Holds) {
			i := slices.IndexFunc(before, func(was store.SheetRecord) bool { return was.Is(r.Ref()) })
			if r.Delete {
				n.party, n.lines = withoutMember(n.party, r), append(n.lines, r.Name+" is deleted, and leaves "+p.Name+".")
			} else if i < 0 || before[i].Damaged {
				n.lines = append(n.lines, r.Name+" is written anew, in place of a damaged record.")
			} else if changes := sys.Differences(before[i].Sheet, r.Sheet); changes != nil {
				n.lines = append(n.lines, r.Name+": "+strings.Join(changes, ", "))
			}
		}
		if len(n.party.Members) < len(p.Members) {
			change.Parties = append(change.Parties, n.party)
		}
		if n.lines != nil {
			all = append(all, n)
		}
	}
	return all, err
}

// notify adds to a change a notice for a channel.
func (c *call) notify(change *store.Change, place store.Place, title, body string) {
	change.Notices = append(change.Notices, store.Unsent{Post: store.NewID(c.config.Now()), Place: place, Notice: store.Notice{Title: title, Body: body, Writer: c.Member.ID}})
}

// notifyElsewhere tells a party, in its own channel, of a change that was made in another.
func (c *call) notifyElsewhere(change *store.Change, n news) {
	c.notify(change, n.party.Place, n.party.Name+": a sheet has changed", n.body()+"\nBy "+c.author()+", in another channel.")
}

func (c *call) author() string {
	if c.Member.ID == "" {
		return "a fight's clock"
	}
	return c.Member.ID.Mention()
}

// announceOwn tells each party of what its owner has done to a sheet: here if it is this channel's party.
func (c *call) announceOwn(change *store.Change, sys *rules.System, before []store.SheetRecord, places []store.Place) error {
	all, err := c.newsOf(change, sys, before)
	if all == nil {
		return err
	}
	here, _ := c.partyAt(places) // if that fails, each is told in its own channel
	for _, n := range all {
		if n.party.ID == here.ID {
			c.notify(change, c.Place, n.party.Name+": a sheet has changed", n.body()+"\nBy "+c.author()+".")
		} else {
			c.notifyElsewhere(change, n)
		}
	}
	return nil
}

// announceFight tells each party of what a resolution does to its sheets. A deed says so itself to those who watch the fight.
func (c *call) announceFight(change *store.Change, out *rules.Outcome, before []store.SheetRecord) error {
	all, err := c.newsOf(change, out.System, before)
	for _, n := range all {
		if uint64(n.party.ID) != out.Table.Party.ID && n.party.Place != c.Place {
			c.notifyElsewhere(change, n)
		} else if out.Resolution.Kind != rules.Play {
			out.Resolution.Note("On the sheets:\n" + strings.Join(n.lines, "\n"))
		}
	}
	return err
}

// withNotices adds to an answer the notices that were committed with it. The first for this channel is its post, if it has none.
func (c *call) withNotices(resp Response, notices []store.Unsent) Response {
	for _, u := range notices {
		if u.Place == c.Place && resp.Post == nil {
			resp.Post = noticePost(u)
		} else if resp.Post == nil || resp.Post.ID != u.Post {
			resp.Owed = append(resp.Owed, u)
		}
	}
	return resp
}

func noticePost(u store.Unsent) *Post {
	return &Post{Message: *cardMessage(rules.NewCard(u.Notice.Title, u.Notice.Body)), ID: u.Post, Place: u.Place, Notice: u.Notice}
}
