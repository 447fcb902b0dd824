package script

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
)

// This file reads a game's own roll "test" for those who did not write it: /check, /roll and the saves of base.yaml.

// needsDifficulty reports whether a test has no verdict without a number, as one under a stat or in bands has.
func needsDifficulty(test keys) bool {
	return strings.Contains(lower(flat(test["outcomes"])), "difficulty") ||
		slices.ContainsFunc([]string{"against", "over", "under"}, func(key string) bool { return strings.HasPrefix(lower(flat(test[key])), "difficulty") })
}

var badOutcome = regexp.MustCompile(`fail|fumble|miss|botch|glitch|blunder`)

// passes reports whether an outcome makes a save: those down to success, or without one all but the last.
func (r *roll) passes(i int) bool {
	last := slices.IndexFunc(r.outcomes, func(o outcome) bool { return o.name == "success" })
	if last < 0 {
		last = len(r.outcomes) - 2
	}
	return i <= last && !badOutcome.MatchString(r.outcomes[i].name)
}

// passing is how the test compares. A game that has none of its own goes by its attack, or else rolls under if any of its rolls does.
func (c *compiler) passing() rules.Passing {
	test := c.namedRolls["test"]
	inherited := test == nil || test["dice"].File == baseName
	telling := lists.Only(c.rolls, func(r *roll) bool { return r.against != nil && r.kind.name == string(rules.Attack) })
	if telling == nil {
		telling = c.rolls
	}
	switch {
	case test["under"] != nil || inherited && slices.ContainsFunc(telling, func(r *roll) bool { return r.under }):
		return rules.AtOrUnder
	case test["over"] != nil:
		return rules.Over
	}
	return rules.AtOrOver
}
