package menu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// A Screen is a private message of menus.
type Screen struct {
	Text       string // Markdown
	Components []discordgo.MessageComponent
	Map        bool             // it names squares, so the map goes with it
	Mover      *state.Combatant // whose reach to shade there, if anyone's

	id ID
	at path // leads back to this screen
}

// An item is one choice of a menu.
type item struct {
	label, about string
	to           path
	current      bool
}

// addList adds a menu, unless it would be empty.
func (s *Screen) addList(placeholder string, items []item) {
	if len(items) == 0 {
		return
	}
	list := len(s.Components) + 1
	menu := discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, Placeholder: markdown.Shorten(placeholder, maxOptionText)}
	for i, it := range s.fit(list, items) {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: markdown.Shorten(it.label, maxOptionText), Description: markdown.Shorten(it.about, maxOptionText), Default: it.current,
			Value: strconv.Itoa(i) + " " + it.to.String(), // numbered, as two choices may come to the same
		})
	}
	id := s.id
	id.Detail = strconv.Itoa(list)
	menu.CustomID = id.String()
	s.Components = append(s.Components, Rows(menu)...)
}

// addLists is addList for a screen that has nothing else to ask. Too many for one menu are sorted, and spread over several.
func (s *Screen) addLists(placeholder string, items []item) {
	if len(items) <= maxOptions {
		s.addList(placeholder, items)
		return
	}
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(names.Fold(a.label), names.Fold(b.label)) })
	lists := min((len(items)+maxOptions-1)/maxOptions, maxRows-1-len(s.Components))
	for some := range slices.Chunk(items, (len(items)+lists-1)/lists) {
		s.addList(some[0].label+" … "+some[len(some)-1].label, some)
	}
}

// fit keeps a list within a menu's options: its first items, and then choices that each open a stretch of the rest.
func (s *Screen) fit(list int, items []item) []item {
	from, to := 0, len(items)
	if p := s.at.part; p.list == list && 0 <= p.from && p.from < min(p.to, to) {
		from, to = p.from, min(p.to, to)
	}
	n := to - from
	if n <= maxOptions {
		return items[from:to]
	}
	size := max(maxOptions, (n+maxOptions-1)/maxOptions)
	stretches := min((n-maxOptions+size-2)/(size-1), maxOptions) // each takes one item's place
	first := from + maxOptions - stretches
	shown := items[from:first:first]
	for ; first < to; first += size {
		next, last := s.at, min(first+size, to)
		next.part = part{list, first, last}
		shown = append(shown, item{label: items[first].label + " … " + items[last-1].label, about: strconv.Itoa(last-first) + " more", to: next})
	}
	return shown
}

func (s *Screen) button(label string, to path) discordgo.MessageComponent {
	return s.id.to(to).Button(label, discordgo.SecondaryButton)
}

// toggle is a button that shows whether it is on.
func (s *Screen) toggle(label string, on bool, to path) discordgo.MessageComponent {
	if on {
		return s.id.to(to).Button("✓ "+label, discordgo.SuccessButton)
	}
	return s.button(label, to)
}

func (s *Screen) addButtons(buttons ...discordgo.MessageComponent) {
	s.Components = append(s.Components, Rows(buttons...)...)
}
