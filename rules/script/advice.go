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
	{"step or key", "once"}:        limitAdvice,
	{"step or key", "uses"}:        limitAdvice,
}

const limitAdvice = "To limit an action, give it a cost from a pool, or make it an ability with uses=1."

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
