package menu

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// title is a verb as a label: "Go second" for go-second.
func title(verb state.VerbName) string {
	first, size := utf8.DecodeRuneInString(string(verb))
	return strings.ToUpper(string(first)) + strings.ReplaceAll(string(verb[size:]), "-", " ")
}

// heading says in Markdown what has been chosen so far.
func heading(verb *rules.Verb, entry string, args state.Args) string {
	return markdown.Escape(joined(cmp.Or(verb.Label, title(verb.Name)), entry, describeArgs(args)))
}

// describe gives a choice as it would be typed.
func (t *turn) describe(c *state.Combatant, choice rules.Choice) string {
	typed := play.AsTyped(t.Fight, c, choice)
	return strings.TrimSpace(t.System.Command(typed.Verb) + " " + describeArgs(typed.Args))
}

func describeArgs(args state.Args) string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(args)) {
		words = append(words, string(name)+": "+args[name])
	}
	return strings.Join(words, ", ")
}

func namesOf(all []*state.Combatant) []string { return lists.Each(all, state.CombatantName) }

// aboutEntry says what decides the choice of an entry: any option that it needs, a cost that leaves the action, and its figures.
func (t *turn) aboutEntry(choice rules.Choice) string {
	e, ok := t.actors[0].Entry(choice.Entry)
	if !ok {
		return ""
	}
	brief, cost := t.System.EntryBrief(e), t.minorCost(choice)
	if strings.Contains(brief, cost) {
		cost = ""
	}
	if len(brief) < maxOptionText/3 {
		brief = joined(brief, t.helpOf(e))
	}
	return joined(describeArgs(choice.Args), cost, brief)
}

// minorCost names what a choice spends in place of the action, unless that is only its own name.
func (t *turn) minorCost(choice rules.Choice) string {
	if cost := t.CostOf(t.actors[0], choice); cost.Minor && cost.Name != string(choice.Verb) {
		return cost.Name
	}
	return ""
}

// entryNote says in Markdown what a menu has no room for.
func (t *turn) entryNote(entry string) (text string) {
	if e, ok := t.actors[0].Entry(entry); ok && len(t.actors) == 1 {
		for _, line := range []string{t.System.EntryBrief(e), t.helpOf(e)} {
			if line != "" {
				text += "\n" + markdown.Escape(markdown.Shorten(line, 300))
			}
		}
	}
	return text
}

// helpOf is what the library says of an entry.
func (t *turn) helpOf(e sheet.Entry) string {
	if ready := t.System.InLibrary(e.Kind, e.From); ready != nil {
		return strings.ReplaceAll(ready.Help, "`", "")
	}
	return ""
}

func joined(parts ...string) string {
	return strings.Join(lists.Only(parts, func(part string) bool { return part != "" }), " · ")
}
