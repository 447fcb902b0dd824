package actions

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// CheckSubjects lists what some characters can test: any one's skills, and then the game's numbers and skills.
func CheckSubjects(sys *rules.System, who []*state.Combatant) (subjects []rules.CheckSubject) {
	add := func(t rules.CheckSubject) {
		if !slices.ContainsFunc(subjects, func(other rules.CheckSubject) bool { return names.Same(other.Name, t.Name) }) {
			subjects = append(subjects, t)
		}
	}
	for _, c := range who {
		for _, e := range c.EntriesOf(sheet.Skill) {
			add(rules.CheckSubject{Name: e.Name})
		}
	}
	for _, f := range sys.Fields {
		if (f.Kind == sheet.Number || f.Kind == sheet.Score || f.Kind == sheet.Dice && sys.ChecksDice) && f.Name != sheet.Object && (sys.Checkable == nil || sys.Checkable(f.Name)) {
			add(rules.CheckSubject{Name: f.Title(), Field: f.Name})
		}
	}
	for _, skill := range sys.Skills {
		add(rules.CheckSubject{Name: skill})
	}
	return subjects
}

// FindCheckSubject finds the skill or field that a typed name means: whole, by an alias, or cut short while only one fits.
func FindCheckSubject(sys *rules.System, typed string, who []*state.Combatant) (rules.CheckSubject, error) {
	type spelling struct {
		word    string
		subject rules.CheckSubject
	}
	subjects := CheckSubjects(sys, who)
	var spellings []spelling
	for _, t := range subjects {
		spellings = append(spellings, spelling{t.Name, t})
		if t.Field != "" {
			for _, word := range lists.With(sys.Field(t.Field).Aliases, string(t.Field)) {
				spellings = append(spellings, spelling{word, t}, spelling{strings.ReplaceAll(word, "-", " "), t})
			}
		}
	}
	var found []rules.CheckSubject
	for _, match := range names.Matches(typed, spellings, func(s spelling) string { return s.word }) {
		if !slices.Contains(found, match.subject) {
			found = append(found, match.subject)
		}
	}
	name := func(t rules.CheckSubject) string { return t.Name }
	switch len(found) {
	case 0:
		return rules.CheckSubject{}, rules.Refuse("There is no skill or number %s to check. Choose from: %s. /sheet add with kind:skill gives a character a skill.",
			markdown.Quote(typed), markdown.List(lists.Each(subjects, name)))
	case 1:
		return found[0], nil
	}
	return rules.CheckSubject{}, rules.Refuse("%s fits several: %s. Type more of the name.", markdown.Quote(typed), markdown.List(lists.Each(found, name)))
}
