package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
)

// otherLanguages are words that a GM may bring from elsewhere, by what they were taken for, with what to write here.
var otherLanguages = map[[2]string]string{
	{"function or table", "floor"}: "A division rounds down by itself.",
	{"function or table", "ceil"}:  "To round a half up, write (might + 1) / 2.",
	{"function or table", "round"}: "A division rounds down; to round a half up, write (might + 1) / 2.",
	{"order of turns", "popcorn"}:  "Write “order: handed-on”.",
	{"field of an entry", "type"}:  "Declare it, as in “entries: {weapon: {type: [blunt, sharp]}}”.",
	{"step or key", "damage"}:      "Write “deal: 1d6”.",
	{"moment", "damage"}:           "Write deal-damage for whoever deals it, or take-damage for whoever takes it.",
	{"moment", "hit"}:              "Write dealt-damage for whoever hits, or damaged for whoever is hit.",
	{"moment", "start-of-turn"}:    "Write turn-start.",
	{"moment", "end-of-turn"}:      "Write turn-end.",
	{"moment", "crit"}:             "Write deal-damage, with a condition such as “if: attack is critical”.",
	{"moment", "kill"}:             "Write dealt-damage, with “if: target is down”.",
	{"name", "self"}:               "Write me.",
	{"value of target", "self"}:    "Write none: with no target, the steps are for me.",
	{"step or key", "duration"}:    "Write “rounds: 2”.",
	{"step or key", "elif"}:        "Put a second if under else.",
	{"step or key", "once"}:        limitAdvice,
	{"step or key", "uses"}:        limitAdvice,
}

const limitAdvice = "To limit an action, give it a cost from a pool, or make it an ability with uses=1."

// formulaAdvice is what to write in place of a formula that cannot be read, with a space before it, or nothing.
func (c *compiler) formulaAdvice(text string) string {
	switch {
	case strings.Contains(text, "{"):
		return " Braces are for texts: leave them out here."
	case strings.Contains(strings.ReplaceAll(lower(text), "d%", ""), "%"):
		return " Write a chance as a plain number, and a share as in “health < health.max / 2”."
	case strings.ContainsAny(text, "&|"):
		return " Write and, or and not as words."
	case strings.Contains(text, " vs "):
		return " Put that number under against."
	}
	for _, f := range c.system.Fields {
		if name := string(f.Name); strings.Contains(name, "-") && strings.Contains(lower(text), strings.ReplaceAll(name, "-", " ")) {
			return " In a formula a name has hyphens, as in " + name + "."
		}
	}
	return ""
}

// advice is what to write in place of an unknown word, where the nearest known one would mislead.
func (c *compiler) advice(what, word string) string {
	word = lower(word)
	switch {
	case strings.HasSuffix(what, "key") && strings.Contains(word, "="):
		return "Within {…} a comma ends a value. Leave the comma out, or put the value in \"quotes\"."
	case what == "name" && slices.Contains(c.kinds, sheet.EntryKind(word)):
		return "Whatever its kind, the entry that is used is “power”, as in power.range."
	case what == "name" && slices.ContainsFunc(c.system.Rules, func(r rules.Rule) bool { return string(r.Name) == word }):
		return "A switch is read as rule." + word + "."
	case what == "stat" && (c.features[word] != nil || slices.Contains([]string{"down", "standing", "hero", "foe"}, word)):
		return "Ask it with is, as in “target is " + word + "”."
	}
	return otherLanguages[[2]string{what, word}]
}
