package menu

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
)

// title is a verb as a label: "Go second" for go-second.
func title(verb state.VerbName) string {
	first, size := utf8.DecodeRuneInString(string(verb))
	return strings.ToUpper(string(first)) + strings.ReplaceAll(string(verb[size:]), "-", " ")
}

// heading says in Markdown what has been chosen so far.
func heading(verb state.VerbName, entry string, args state.Args) string {
	parts := lists.Only([]string{title(verb), entry, describeArgs(args)}, func(part string) bool { return part != "" })
	return markdown.Escape(strings.Join(parts, " · "))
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
