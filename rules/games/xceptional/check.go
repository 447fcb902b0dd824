package xceptional

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// scoreOf gives the Ability Score that each Combat Rank multiplies.
var scoreOf = map[sheet.Stat]sheet.Stat{strike: rage, parry: rage, aim: grace, dodge: grace, focus: precognition, resist: precognition}

// abilityCheck is a test. A Combat Rank is tested as in a fight, and a score at rank 1 (H). A skill's bonus is its
// Skill Rank, and multiplies the highest score (H). A number from the GM is the target, in place of all that (H).
func abilityCheck(s *rules.Step, c *state.Combatant, subject rules.CheckSubject) (state.Roll, error) {
	var t test
	switch field := subject.Field; {
	case field == "":
		highest := slices.MaxFunc(scores, func(a, b sheet.Stat) int { return cmp.Compare(s.Int(c, a), s.Int(c, b)) })
		t = test{who: c, label: subject.Name, target: targetOf(s.Fight, c, highest, unskilled.shifted(subject.Bonus))}
	case slices.Contains(scores, field):
		t = test{who: c, label: title(field), target: state.Base(title(field), s.Int(c, field))}
	case scoreOf[field] == "":
		return state.Roll{}, rules.Refuse("A test takes an Ability Score, a Combat Rank or a skill, and %s is none of them.", field)
	case rankOf(s.Fight, c, field) == barred:
		return state.Roll{}, rules.Refuse("%s cannot be used unskilled.", title(field))
	default:
		t = newTest(s.Fight, c, field, scoreOf[field], 0)
	}
	if subject.Against != nil {
		t.target = state.Base("", *subject.Against)
	}
	roll, _ := t.throw(s, "success", "failure")
	roll.Concealed = roll.Concealed && subject.Against == nil
	return roll, nil
}
