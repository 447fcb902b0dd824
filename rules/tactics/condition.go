package tactics

import (
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// maxCondition is how many characters a standing order's condition may have.
const maxCondition = 200

func (tc *tactician) CheckCondition(typed string, scope rules.Scope) (string, error) {
	if n := utf8.RuneCountInString(typed); n > maxCondition {
		return "", rules.Refuse("That condition has %d characters; the limit is %d.", n, maxCondition)
	}
	all := split(typed, slices.Concat(scope.Names, scope.Marks))
	if len(all) != 1 {
		return "", rules.Refuse("An order takes one condition, or several joined by “and”. %s", conditionForms)
	}
	conditions, err := reader{tc.sys, &scope}.conditions(all[0].past(openers...))
	return strings.Join(lists.Each(conditions, condition.String), " and "), err
}

// These make a line of a condition.
const conditionOpens, conditionCloses = "if ", ": " + string(rules.Wait)

// Holds reads a condition as that of a line which waits, so that it is remembered with the other lines.
func (tc *tactician) Holds(f *rules.Fight, c *state.Combatant, condition string) bool {
	lines := tc.rules.of(conditionOpens + condition + conditionCloses)
	w := spareWeighed.Get().(*weighed)
	defer w.release()
	w.turn = turn{Fight: f, tactician: tc, me: c, src: dice.Seeded(1), weighed: w} // no condition picks at random
	return len(lines) == 1 && lines[0].verb != nil && w.turn.holds(&lines[0])
}
