package rules

import (
	"strconv"

	"riposte/rules/dice"
)

// RuleName names a rule that a table can switch.
type RuleName string

// A Rule is a switch, and its first value is the default.
type Rule struct {
	Name   RuleName
	Help   string
	Values []string
	Free   bool      // any value of Kind is allowed too
	Kind   FieldKind // Dice, or a Number from 1 up
}

// Switches holds the rules that a table has set.
type Switches map[RuleName]string

// Rules that the shared code reads. A game that rolls initiative again declares Reroll itself.
const (
	Reroll        RuleName = "reroll"
	ruleDefenses  RuleName = "defenses"
	ruleFoeHealth RuleName = "foe-health"
	ruleUnarmed   RuleName = "unarmed"
	rulePace      RuleName = "pace"
)

// The values of foe-health.
const (
	healthWords  = "words"
	healthExact  = "exact"
	healthHidden = "hidden"
)

// The values of pace.
const (
	paceTurns    = "turns"
	paceTogether = "together"
)

var commonRules = []Rule{
	{Name: rulePace, Values: []string{paceTurns, paceTogether}, Help: "whether each acts when their turn comes, or all declare at once"},
	{Name: ruleDefenses, Values: []string{"default", string(AskFirst), string(Auto)}, Help: "the standing order that players start with"},
	{Name: ruleFoeHealth, Values: []string{healthWords, healthExact, healthHidden}, Help: "what players see of the pools of the GM's combatants"},
	{Name: ruleUnarmed, Values: []string{"1d4"}, Free: true, Kind: Dice, Help: "the damage of an unarmed attack"},
}

// findRule finds one of the game's rules by its typed name.
func (sys *System) findRule(name string) (Rule, error) {
	return Pick(sys.Name+" rule", name, sys.Rules, func(r Rule) string { return string(r.Name) })
}

// Parse gives the proper spelling of a typed value.
func (r Rule) Parse(value string) (string, error) {
	switch {
	case r.Free && r.Kind == Dice:
		expr, err := dice.ParseStrict(value)
		if err != nil {
			return "", Refuse("%s must be a number or dice, not %s. %v", r.Name, Quote(value), err)
		}
		return expr.String(), nil
	case r.Free:
		n, err := ParseNumber(string(r.Name), value, 1, MaxNumber)
		return strconv.Itoa(n), err
	}
	return PickWord("value of "+string(r.Name)+" called", value, r.Values...)
}

// Rule is the value that a rule has in this fight.
func (f *Fight) Rule(name RuleName) string {
	if value, ok := f.State.Rules[name]; ok {
		return value
	}
	for i := range f.System.Rules {
		if r := &f.System.Rules[i]; r.Name == name {
			return r.Values[0]
		}
	}
	return ""
}

// On reports whether a rule with the values on and off is on.
func (f *Fight) On(name RuleName) bool { return f.Rule(name) == "on" }
