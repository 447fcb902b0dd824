package msg

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/rules/view"
)

// This file draws what stands in for a post that Discord will not take, and hands back what was written for it.

// NarrationButton gives a member their narration from the log. Its moment is the number of the entry.
const NarrationButton menu.Kind = "narration"

// NotPosted heads narration that is handed back to its author.
const NotPosted = "Your narration was not posted. Here it is, to copy"

// WithoutNarration gives one of the post's messages without its narration, and that narration, which is nil if it had none.
func (p *Post) WithoutNarration(part *Message) (bare Message, refused []state.Narration) {
	bare = *part
	bare.Embeds = nil
	var quoted []string
	for _, shared := range part.Embeds {
		embed := *shared
		var kept []string
		for line := range strings.SplitSeq(embed.Description, "\n") {
			if strings.HasPrefix(line, ">") {
				quoted = append(quoted, strings.TrimSpace(line))
			} else {
				kept = append(kept, line)
			}
		}
		embed.Description = strings.TrimSpace(strings.Join(kept, "\n"))
		if embed.Description != "" || embed.Title != "" || embed.Footer != nil || embed.Image != nil {
			bare.Embeds = append(bare.Embeds, &embed)
		}
	}
	if quoted == nil {
		return *part, nil
	}
	refused = p.narrationIn(quoted)
	bare.Content = view.Content(strings.TrimSpace("✂️ Discord would not take the narration, so it goes back to its author.\n" + bare.Content))
	p.offerBack(&bare, refused)
	return bare, refused
}

// narrationIn finds who wrote some quoted lines.
func (p *Post) narrationIn(quoted []string) []state.Narration {
	written := lists.Only(p.Narration, func(narration state.Narration) bool {
		return slices.ContainsFunc(strings.Split(view.Quoted(narration), "\n"), func(line string) bool {
			return strings.Trim(line, "> ") != "" && slices.Contains(quoted, strings.TrimSpace(line))
		})
	})
	if len(written) > 0 {
		return written
	}
	lines := lists.Each(quoted, func(line string) string { return strings.TrimSpace(line[1:]) })
	return []state.Narration{{Writer: p.Notice.Writer, Text: strings.Join(lines, "\n")}} // a notice keeps only what it shows
}

// Placeholder stands in for one of the post's messages, with no word that a member chose. It calls the same people.
func (p *Post) Placeholder(part *Message, refused []state.Narration) *Message {
	m := &Message{Content: FaultMark + "That was done, but Discord would not show it. A name in it may be blocked here."}
	if p.Fight != 0 {
		m.Content = FaultMark + "#" + strconv.Itoa(p.Number) + " was played, but Discord would not show it. A name in it may be blocked here. " +
			"`/combat log` has it, and `/status` brings your buttons."
	}
	for _, id := range part.Pings {
		m.Ping([]state.UserID{state.UserID(id)})
	}
	p.offerBack(m, refused)
	return m
}

// offerBack calls the authors of refused narration to a button, as only an answer of their own can be private.
func (p *Post) offerBack(m *Message, refused []state.Narration) {
	const maxRows = 5
	if p.Fight == 0 || refused == nil {
		return
	}
	m.Pings = slices.Clone(m.Pings)
	for _, narration := range refused {
		if narration.Writer != "" { // the first release noted none
			m.Ping([]state.UserID{narration.Writer})
		}
	}
	id := menu.ID{Kind: NarrationButton, Fight: p.Fight, Moment: state.ID(p.Number), Detail: "-"}
	m.Components = slices.Concat(m.Components[:min(len(m.Components), maxRows-1)], menu.Rows(id.Button("Get my narration", discordgo.SecondaryButton)))
}

// ReturnNarration draws, for a member alone, what they wrote of some narration. It gives nil if that is nothing.
func ReturnNarration(all []state.Narration, user state.UserID) *Message {
	own := lists.Only(all, func(narration state.Narration) bool { return narration.Writer == user })
	if len(own) == 0 {
		return nil
	}
	texts := slices.Compact(lists.Each(own, func(narration state.Narration) string { return narration.Text }))
	return CardMessage(view.NewCard(NotPosted, markdown.Escape(strings.Join(texts, "\n\n"))))
}

// Returning adds to a refusal what its member wrote, for a request that never reached the referee.
func (r Response) Returning(req Request) Response {
	names := []string{SayOption, TextOption}
	if req.Kind == Submit {
		names = slices.Sorted(maps.Keys(req.Options))
	}
	written := strings.TrimSpace(strings.Join(lists.Each(names, func(name string) string { return req.Options[name] }), "\n\n"))
	if written != "" {
		m := CardMessage(view.NewCard("What you typed, to copy", markdown.Escape(written)))
		r.Reply.Embeds, r.Reply.Files = m.Embeds, m.Files
	}
	return r
}
