package script

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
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

// successes is how the test counts its dice, or nil if it adds them up. A game that has none of its own goes by its attack.
func (c *compiler) successes() (usual *rules.Successes) {
	var written []*gamefile.Node
	if test := c.namedRolls["test"]; test != nil && test["dice"].File != baseName {
		written = append(written, test["dice"])
	} else {
		attacks := lists.Only(c.rolls, func(r *roll) bool { return r.kind.name == string(rules.Attack) })
		written = lists.Each(attacks, func(r *roll) *gamefile.Node { return r.written })
	}
	for _, counted := range c.countedIn(written) {
		if usual == nil {
			usual = &counted
		} else if counted != *usual {
			return &rules.Successes{}
		}
	}
	return usual
}

// countedIn lists each call of successes in some formulas, and in the named ones that they use.
func (c *compiler) countedIn(written []*gamefile.Node) (all []rules.Successes) {
	named := c.named(c.file.Get("formulas"))
	for i := 0; i < len(written); i++ { //nolint:intrange // it grows
		tree, err := formula.Parse(written[i].Text, c.isKnown)
		if err != nil {
			continue
		}
		for n := range tree.All() {
			if n.Kind == formula.Call && keyOf(n.Text) == "successes" && len(n.Args) == 1 && len(n.Args[0].Args) == 2 {
				all = append(all, successesOf(n.Args[0]))
			} else if at := find(named, keyOf(n.Text)); at >= 0 && (n.Kind == formula.Call || n.Kind == formula.Name) && !slices.Contains(written, named[at].Value) {
				written = append(written, named[at].Value)
			}
		}
	}
	return all
}

func successesOf(comparison *formula.Node) (counted rules.Successes) {
	pool, face := comparison.Args[0], comparison.Args[1]
	notation, err := dice.Parse(pool.Text)
	if err != nil || pool.Kind != formula.Dice {
		return counted
	}
	counted.Sides = notation.Sides()
	if n, err := strconv.Atoi(face.Source); err == nil {
		counted.Comparison, counted.Face = comparison.Text, n
	}
	return counted
}
