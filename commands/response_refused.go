package commands

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
)

// This file draws what stands in for a post that Discord will not take, and hands back what was written for it.

// narrationButton gives a member their narration from the log. Its moment is the number of the entry.
const narrationButton menu.Kind = "narration"

const notPosted = "Your narration was not posted. Here it is, to copy"

// WithoutNarration gives one of the post's messages without its narration, and that narration, which is nil if it had none.
func (p *Post) WithoutNarration(part *Message) (bare Message, refused []rules.Prose) {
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
	refused = p.proseIn(quoted)
	bare.Content = rules.Content(strings.TrimSpace("✂️ Discord would not take the narration, so it goes back to its author.\n" + bare.Content))
	p.offerBack(&bare, refused)
	return bare, refused
}

// proseIn finds who wrote some quoted lines.
func (p *Post) proseIn(quoted []string) []rules.Prose {
	written := only(p.Narration, func(prose rules.Prose) bool {
		return slices.ContainsFunc(strings.Split(prose.Quoted(), "\n"), func(line string) bool {
			return strings.Trim(line, "> ") != "" && slices.Contains(quoted, strings.TrimSpace(line))
		})
	})
	if len(written) > 0 {
		return written
	}
	lines := each(quoted, func(line string) string { return strings.TrimSpace(line[1:]) })
	return []rules.Prose{{Writer: p.Notice.Writer, Text: strings.Join(lines, "\n")}} // a notice keeps only what it shows
}

// Placeholder stands in for one of the post's messages, with no word that a member chose. It calls the same people.
func (p *Post) Placeholder(part *Message, refused []rules.Prose) *Message {
	m := &Message{Content: faultMark + "That was done, but Discord would not show it. A name in it may be blocked here."}
	if p.Fight != 0 {
		m.Content = faultMark + "#" + strconv.Itoa(p.Number) + " was played, but Discord would not show it. A name in it may be blocked here. " +
			"`/combat log` has it, and `/status` brings your buttons."
	}
	for _, id := range part.Pings {
		m.ping([]rules.UserID{rules.UserID(id)})
	}
	p.offerBack(m, refused)
	return m
}

// offerBack calls the authors of refused narration to a button, as only an answer of their own can be private.
func (p *Post) offerBack(m *Message, refused []rules.Prose) {
	const maxRows = 5
	if p.Fight == 0 || refused == nil {
		return
	}
	m.Pings = slices.Clone(m.Pings)
	for _, prose := range refused {
		if prose.Writer != "" { // the first release noted none
			m.ping([]rules.UserID{prose.Writer})
		}
	}
	id := menu.ID{Kind: narrationButton, Fight: p.Fight, Moment: rules.ID(p.Number), Detail: "-"}
	m.Components = slices.Concat(m.Components[:min(len(m.Components), maxRows-1)], menu.Rows(id.Button("Get my narration", discordgo.SecondaryButton)))
}

// ReturnNarration draws, for a member alone, what they wrote of some narration. It gives nil if that is nothing.
func ReturnNarration(all []rules.Prose, user rules.UserID) *Message {
	own := only(all, func(prose rules.Prose) bool { return prose.Writer == user })
	if len(own) == 0 {
		return nil
	}
	texts := slices.Compact(each(own, func(prose rules.Prose) string { return prose.Text }))
	return cardMessage(rules.NewCard(notPosted, rules.Escape(strings.Join(texts, "\n\n"))))
}

func (c *call) pressNarration(id menu.ID) (Response, error) {
	if _, err := c.fightByID(id.Fight); errors.Is(err, ErrErased) {
		return Response{}, errOldFight
	} else if err != nil {
		return Response{}, err
	}
	entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, id.Fight, int(id.Moment))
	if err != nil {
		return Response{}, err
	}
	m := ReturnNarration(entry.Resolution.Narration(), c.Member.ID)
	if m == nil {
		return Response{}, rules.Refuse("None of that narration is yours.")
	}
	return Response{Reply: m}, nil
}

// Returning adds to a refusal what its member wrote, for a request that never reached the referee.
func (r Response) Returning(req Request) Response {
	names := []string{sayOption, textOption}
	if req.Kind == Submit {
		names = slices.Sorted(maps.Keys(req.Options))
	}
	written := strings.TrimSpace(strings.Join(each(names, func(name string) string { return req.Options[name] }), "\n\n"))
	if written != "" {
		m := cardMessage(rules.NewCard("What you typed, to copy", rules.Escape(written)))
		r.Reply.Embeds, r.Reply.Files = m.Embeds, m.Files
	}
	return r
}
