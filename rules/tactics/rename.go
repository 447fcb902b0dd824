package tactics

import (
	"slices"
	"strings"
)

func (tc *tactician) Rename(stored string, rename func(name string) string) string {
	var texts []string
	changed := false
	for _, was := range tc.rules.of(stored) {
		now, kept := was.renamed(rename)
		if kept {
			texts = append(texts, now.text)
		}
		changed = changed || !kept || now.text != was.text
	}
	if !changed {
		return stored
	}
	return strings.Join(texts, "; ")
}

func (tc *tactician) RenameInCondition(condition string, rename func(name string) string) string {
	line := tc.Rename(conditionOpens+condition+conditionCloses, rename)
	return strings.TrimSuffix(strings.TrimPrefix(line, conditionOpens), conditionCloses)
}

// renamed is a copy of the line with other names in it, unless one of them has come to nothing.
func (l line) renamed(rename func(name string) string) (_ line, kept bool) {
	if l.actionText == "" { // the game no longer knows it
		return l, true
	}
	l.conditions = slices.Clone(l.conditions)
	mentioned := []*who{&l.target}
	for i := range l.conditions {
		mentioned = append(mentioned, &l.conditions[i].who)
	}
	for _, w := range mentioned {
		if w.name == "" {
			continue
		}
		w.name = rename(w.name)
		if w.name == "" {
			return l, false
		}
		_, isWord := wordFor(words{{text: w.name}})
		w.quoted = w.quoted || isWord
	}
	l.spell()
	return l, true
}
