package rules

import (
	"strconv"

	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Rule is a switch, and its first value is the default.
type Rule struct {
	Name   state.RuleName
	Help   string
	Values []string
	Free   bool            // any value of Kind is allowed too
	Kind   sheet.FieldKind // Dice, or a Number from 1 up
}

// Rules that the shared code reads. A game that rolls initiative again declares Reroll itself.
const (
	Reroll        state.RuleName = "reroll"
	ruleDefenses  state.RuleName = "defenses"
	ruleFoeHealth state.RuleName = "foe-health"
	ruleUnarmed   state.RuleName = "unarmed"
	RulePace      state.RuleName = "pace"
	RuleDetail    state.RuleName = "detail"
)

// The values of foe-health.
const (
	healthWords  = "words"
	HealthExact  = "exact"
	healthHidden = "hidden"
)

// The values of pace.
const (
	PaceTurns    = "turns"
	paceTogether = "together"
)

// The values of detail.
const (
	detailBrief = "brief"
	DetailFull  = "full"
)

var commonRules = []Rule{
	{Name: RulePace, Values: []string{PaceTurns, paceTogether}, Help: "whether each acts when their turn comes, or all declare at once"},
	{Name: RuleDetail, Values: []string{detailBrief, DetailFull}, Help: "whether a post of several deeds has a line for each combatant, or every roll"},
	{Name: ruleDefenses, Values: []string{"default", string(state.AskFirst), string(state.Auto)}, Help: "the standing order that players start with"},
	{Name: ruleFoeHealth, Values: []string{healthWords, HealthExact, healthHidden}, Help: "what players see of the pools of the GM's combatants"},
	{Name: ruleUnarmed, Values: []string{"1d4"}, Free: true, Kind: sheet.Dice, Help: "the damage of an unarmed attack"},
}

// FindRule finds one of the game's rules by its typed name.
func (sys *System) FindRule(name string) (Rule, error) {
	return names.Pick(sys.Name+" rule", name, sys.Rules, func(r Rule) string { return string(r.Name) })
}

// Parse gives the proper spelling of a typed value.
func (r Rule) Parse(value string) (string, error) {
	switch {
	case r.Free && r.Kind == sheet.Dice:
		expr, err := dice.ParseStrict(value)
		if err != nil {
			return "", Refuse("%s must be a number or dice, not %s. %v", r.Name, markdown.Quote(value), err)
		}
		return expr.String(), nil
	case r.Free:
		n, err := sheet.ParseNumber(string(r.Name), value, 1, sheet.MaxNumber)
		return strconv.Itoa(n), err
	}
	return names.PickWord("value of "+string(r.Name)+" called", value, r.Values...)
}

// Rule is the value that a rule has in this fight.
func (f *Fight) Rule(name state.RuleName) string {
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
func (f *Fight) On(name state.RuleName) bool { return f.Rule(name) == "on" }
