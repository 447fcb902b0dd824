package view

import (
	"slices"
	"sort"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// ResolutionPages draws a resolution in as few messages as will hold it, cut between deeds, with the prompt on the last.
// If that would take more than most, it is summed up, and whole is the full text, to attach.
func ResolutionPages(r *state.Resolution, v rules.Viewer, prompt *Prompt, most int) (pages []Page, whole string) {
	card := ResolutionCard(r, v, prompt)
	if card.Whole == "" {
		return []Page{{card.Embed}}, ""
	}
	var foot string
	if prompt != nil {
		foot = prompt.detail
	}
	pack := func(blocks []markdown.Block, foot string) [][]string {
		return markdown.Pack(card.Embed.Title, lists.With(blocks, markdown.NewBlock(foot)))
	}
	// A post may be drawn again under another prompt, and sent on from where it stopped, so the cuts must not move.
	const footRoom = 700
	padded := foot + strings.Repeat(".", max(footRoom-markdown.Measure(foot).Characters, 0))
	events := v.Events(r)
	passages := passagesOf(events)
	var blocks []markdown.Block
	for _, p := range passages {
		blocks = append(blocks, p.full)
	}
	if texts := pack(blocks, foot); len(texts) == 1 || len(pack(blocks, padded)) <= most {
		return card.pages(texts), ""
	}
	excerpts := rankExcerpts(passages)
	sum := markdown.NewBlock(sumUp(events, most*markdown.MaxEmbedded/3))
	granting := func(n int) []markdown.Block { return append(abridged(passages, excerpts[:n]), sum) }
	texts := pack(granting(sort.Search(len(excerpts), func(n int) bool { return len(pack(granting(n+1), padded)) > most })), foot)
	return card.pages(texts[:min(len(texts), most)]), card.Whole
}

// A passage is a deed as it is drawn, or a stretch of a very long one.
type passage struct {
	full     markdown.Block
	brief    markdown.Block // its headline and narration alone
	narrated bool
}

func passagesOf(events []state.Event) (passages []passage) {
	const longest = 40 // events
	draw := func(events []state.Event) markdown.Block {
		var b strings.Builder
		writeEvents(&b, events)
		return markdown.NewBlock(b.String())
	}
	if len(events) > 0 && events[0].Kind == state.EventHeadline {
		events = events[1:] // it is the title
	}
	for len(events) > 0 {
		n := 1
		for n < min(len(events), longest) && !opensPassage(events[n-1].Kind, events[n].Kind) {
			n++
		}
		p := passage{full: draw(events[:n]), narrated: slices.ContainsFunc(events[:n], func(e state.Event) bool { return e.Kind == state.EventSay })}
		if p.narrated {
			p.brief = draw(lists.Without(events[:n], func(e state.Event) bool { return e.Kind != state.EventHeadline && e.Kind != state.EventSay }))
		}
		passages, events = append(passages, p), events[n:]
	}
	return passages
}

// opensPassage keeps a round's bell with the deed after it.
func opensPassage(last, next state.EventKind) bool {
	return next == state.EventRound || next == state.EventHeadline && last != state.EventRound
}

// An excerpt is to show one passage, in one of its forms.
type excerpt struct {
	passage int
	block   markdown.Block
}

// rankExcerpts ranks what there is to show: all narration, then how it ended, then the dice of the narrated deeds,
// and then the rest from the start.
func rankExcerpts(passages []passage) []excerpt {
	var words, ending, narrated, rest []excerpt
	for i, p := range passages {
		if p.narrated {
			words = append(words, excerpt{i, p.brief})
		}
		switch full := (excerpt{i, p.full}); {
		case i == len(passages)-1:
			ending = append(ending, full)
		case p.narrated:
			narrated = append(narrated, full)
		default:
			rest = append(rest, full)
		}
	}
	return slices.Concat(words, ending, narrated, rest)
}

// abridged puts the chosen excerpts in the order of play, and marks each gap.
func abridged(passages []passage, granted []excerpt) []markdown.Block {
	gap := markdown.NewBlock("\n⋯")
	blocks := slices.Repeat([]markdown.Block{gap}, len(passages))
	for _, w := range granted {
		blocks[w.passage] = w.block
	}
	return slices.CompactFunc(blocks, func(a, b markdown.Block) bool { return a == gap && b == gap })
}

// sumUp says who fell, and who dealt and took what, in about so many characters.
func sumUp(events []state.Event, room int) string {
	var t tally
	t.add(events)
	var lines []string
	for _, e := range events {
		if e.Kind == state.EventDown {
			lines = append(lines, "💀 "+markdown.Escape(e.Text))
		}
	}
	for _, name := range t.names {
		lines = append(lines, t.line(name))
	}
	text := "\n📜 **In all**\nThis was too long to show here. The attached file has every roll."
	for _, line := range lines {
		room -= markdown.Measure(line).Characters + 1
		if room < 0 {
			return text + "\n⋯"
		}
		text += "\n" + line
	}
	return text
}
