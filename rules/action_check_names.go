package rules

import (
	"slices"
	"strings"

	"riposte/rules/internal/names"
	"riposte/rules/sheet"
)

// Trials lists what some characters can test: any one's skills, and then the game's numbers and skills.
func (sys *System) Trials(who []*Combatant) (trials []Trial) {
	add := func(t Trial) {
		if !slices.ContainsFunc(trials, func(other Trial) bool { return Fold(other.Name) == Fold(t.Name) }) {
			trials = append(trials, t)
		}
	}
	for _, c := range who {
		for _, e := range c.EntriesOf(Skill) {
			add(Trial{Name: e.Name})
		}
	}
	for _, f := range sys.Fields {
		if (f.Kind == Number || f.Kind == Score) && f.Name != sheet.Object && (sys.Checkable == nil || sys.Checkable(f.Name)) {
			add(Trial{Name: f.Title(), Field: f.Name})
		}
	}
	for _, skill := range sys.Skills {
		add(Trial{Name: skill})
	}
	return trials
}

// FindTrial finds the skill or field that a typed name means: whole, by an alias, or cut short while only one fits.
func (sys *System) FindTrial(typed string, who []*Combatant) (Trial, error) {
	type spelling struct {
		word  string
		trial Trial
	}
	trials := sys.Trials(who)
	var spellings []spelling
	for _, t := range trials {
		if spellings = append(spellings, spelling{t.Name, t}); t.Field != "" {
			for _, word := range with(sys.Field(t.Field).Aliases, string(t.Field)) {
				spellings = append(spellings, spelling{word, t}, spelling{strings.ReplaceAll(word, "-", " "), t})
			}
		}
	}
	var found []Trial
	for _, match := range names.Matches(typed, spellings, func(s spelling) string { return s.word }) {
		if !slices.Contains(found, match.trial) {
			found = append(found, match.trial)
		}
	}
	name := func(t Trial) string { return t.Name }
	switch len(found) {
	case 0:
		return Trial{}, Refuse("There is no skill or number %s to check. Choose from: %s. /sheet add with kind:skill gives a character a skill.",
			Quote(typed), List(names.Of(trials, name)))
	case 1:
		return found[0], nil
	}
	return Trial{}, Refuse("%s fits several: %s. Type more of the name.", Quote(typed), List(names.Of(found, name)))
}
