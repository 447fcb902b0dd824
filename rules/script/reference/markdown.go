// Package reference writes the rule language down, from the compiler's own tables: for the manual, and as a JSON Schema for editors.
package reference

import (
	"strings"

	"riposte/rules/script"
)

// Markdown gives the manual's page.
func Markdown(builtIn ...*script.Rulebook) string {
	r := script.Describe()
	var b strings.Builder
	b.WriteString("# The rule language\n\nEvery key and word of a [game file](your-own-game.md). This page is generated.\n")
	for _, part := range keyed(r) {
		table(&b, part.title, "key", described(part.kind, part.keys))
	}
	table(&b, "Steps", "step", r.Steps)
	table(&b, "Moments", "on", r.Moments)
	b.WriteString("\nEach moment of a roll has a form for one kind of roll too, as `before-attack-roll`, `save-roll` or `after-attack-roll-against`.\n")
	table(&b, "Names in formulas", "name", r.Names)
	table(&b, "Functions", "function", r.Functions)
	table(&b, "What a combatant is", "is", r.OfCombatants)
	b.WriteString("\nA condition, a tag, a feature or `nobody` may follow `is` too, and in quotes the name of any effect.\n")
	table(&b, "What an entry is", "is", r.OfEntries)
	b.WriteString("\nIts kind or a field with `max: 1` may follow `is` too, and in quotes its name.\n")
	for _, book := range builtIn {
		words, steps := book.NativeTerms()
		table(&b, "More words, in a file that extends "+string(book.System.ID), "word", words)
		table(&b, "And more steps, in "+string(book.System.ID), "step", steps)
	}
	return b.String()
}

type part struct {
	title, kind string
	keys        []string
}

func keyed(r script.Reference) []part {
	return []part{{"The file", "file", r.Sections}, {"A stat, a pool or an entry's field", "stat", r.Stat}, {"Turns", "turns", r.Turns},
		{"A roll", "roll", r.Roll}, {"An action", "action", r.Action}, {"A feature or a condition", "feature", r.Feature}, {"An entry of the library", "library", r.Library}}
}

func described(kind string, keys []string) (terms []script.Term) {
	for _, key := range keys {
		terms = append(terms, script.Term{Name: key, Form: key, Help: keyHelp[kind][key]})
	}
	return terms
}

func table(b *strings.Builder, title, heading string, terms []script.Term) {
	b.WriteString("\n## " + title + "\n\n| " + heading + " | means |\n|---|---|\n")
	for _, t := range terms {
		help := t.Help
		if t.Keys != nil && t.Name != "roll" {
			help += ". Keys: `" + strings.Join(t.Keys, "`, `") + "`"
		}
		b.WriteString("| `" + cell.Replace(t.Form) + "` | " + cell.Replace(help) + " |\n")
	}
}

var cell = strings.NewReplacer("|", `\|`)
