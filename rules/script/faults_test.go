package script_test

import (
	"strings"
	"testing"

	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestAMistakeIsRefusedWithItsLineAndTheNearestWord(t *testing.T) {
	for more, want := range map[string]string{
		"stast: {luck: 1}":                                                          "Line 3: There is no key “stast”. Did you mean stats?",
		"stats: {luck: {defualt: 1}}":                                               "Line 3: There is no key “defualt”. Did you mean default?", //nolint:misspell // the slip under test
		"stats: {a: b + 1, b: a + 1}":                                               "Line 3: A depends on itself",
		"stats: {luck: round}":                                                      "belongs to a fight",
		"stats:\n  luck:1":                                                          "Put a space after the colon",
		"foes: {Rat: {stats: might=1, armor=1}}":                                    "Within {…} a comma ends a value.",
		"stats: {d6: 1}":                                                            "cannot be a name",
		"actions:\n  jab:\n    deal: 1d4 + migth":                                   "Line 5: There is no name “migth”. Did you mean might?",
		"actions:\n  jab:\n    deal: target.amror":                                  "Line 5: There is no stat “amror”. Did you mean armor?",
		"actions:\n  jab:\n    dael: 1":                                             "Line 5: There is no step or key “dael”. Did you mean deal?", //nolint:misspell // the slip under test
		"actions:\n  jab: {deal: 2 +}":                                              "the formula ends where a number, dice or a name was expected",
		"actions:\n  jab: {if: might, deal: 1}":                                     "Compare it, as in “might > 0”.",
		"actions:\n  jab: {roll: d6, against: 4, sucess: {deal: 1}}":                "Did you mean success?", //nolint:misspell // the slip under test
		"actions:\n  jab: {if: target is dwon, deal: 1}":                            "Did you mean down?",
		"actions:\n  jab: {do: missing}":                                            "There is no rule or step “missing”",
		"actions:\n  jab: {heal: 1, pool: might}":                                   "There is no pool “might”",
		"actions:\n  jab: {set: {2: 3}}":                                            "cannot be changed",
		"actions:\n  attack: none":                                                  "needs an action called attack",
		"features:\n  Luck: {on: turn-strat, heal: 1}":                              "Line 4: There is no moment “turn-strat”. Did you mean turn-start?", //nolint:misspell // the slip under test
		"features:\n  Luck: {on: take-damge, add: 1}":                               "Did you mean take-damage?",
		"features:\n  Luck: {on: damage, add: 1}":                                   "deal-damage for whoever deals it",
		"features:\n  Luck: {on: turn-ned, heal: 1}\n  Jinx: {on: up, heal: mihgt}": "Did you mean turn-end?",
		"features:\n  Luck: {heal: 1}":                                              "no moment to do it at",
		"features:\n  Luck: {on: attempt, heal: 1}":                                 "here steps may only check",
		"features:\n  Luck: {modify: {health: 1}}":                                  "cannot take a modifier",
		"formulas: {loop: loop + 1}":                                                "uses itself",
		"heroes:\n  Aria: {stats: migth=1}":                                         "Line 4: Aria: There is no field “migth” here. Did you mean might?",
		"scenes:\n  Ambush: {combatants: [Nobody]}":                                 "Line 4: The scene Ambush",
		"turns: {order: sdies}":                                                     "Did you mean sides?",
		"tables: {t: {3: 1, 2: 1}}":                                                 "must go up",
		"actions:\n  jab: {deal: migth}\n  hook: {deal: target.garce}":              "Did you mean might?\nLine 5: There is no stat “garce”",
	} {
		if _, err := tryLoad("name: More\nextends: duel\n" + more); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", more, err, want)
		}
	}
}

func TestFormulasThatMultiplyAreRefused(t *testing.T) {
	text := "name: Bomb\nextends: duel\nformulas:\n  a0: might\n"
	for _, pair := range []string{"1 0", "2 1", "3 2", "4 3", "5 4", "6 5", "7 6", "8 7", "9 8"} {
		own, used, _ := strings.Cut(pair, " ")
		text += "  a" + own + ": 0" + strings.Repeat(" + a"+used, 9) + "\n"
	}
	if _, err := tryLoad(text); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestRulesThatNeverEndAreRefusedAndChangeNothing(t *testing.T) {
	for more, want := range map[string]string{
		"actions:\n  spin: {do: again}\nrules:\n  again: [{hurt: 1, pool: stamina}, again]":                                  "deep",
		"actions:\n  spin: {do: a}\nrules:\n  a: [b, b, b, b, b, b, b, b]\n  b: [c, c, c, c, c, c, c, c]\n" + manyRules:      "limit of",
		"actions:\n  spin: {target: none, hurt: 1 / (might - might)}":                                                        "divides by zero",
		"actions:\n  spin: {target: one, deal: 0}\nfeatures:\n  Thorns: {for: everyone, on: damaged, deal: 0, to: attacker}": "deep",
	} {
		table := rulestest.New(t, duelWith(t, more)).Hero("Aria", "").Foe("Orc", "").Start("")
		line := "spin"
		if strings.Contains(more, "target: one") {
			line += " target:Orc"
		}
		table.Refuse("Aria", line, want).Want("Aria stamina 3", "up Aria")
	}
}

const manyRules = "  c: [d, d, d, d, d, d, d, d]\n  d: [e, e, e, e, e, e, e, e]\n  e: [f, f, f, f, f, f, f, f]\n  f: [g, g, g, g, g, g, g, g]\n  g: {let: {x: 1}}"

func TestAFileOfOnlyANameAndABasePlaysAsThatBase(t *testing.T) {
	sys := mustLoad(t, "name: Ours\nextends: tar\nfeatures:\n  Brutal: {for: everyone, on: deal-damage, if: attack.natural = 19, add: 1d8}").System
	table := rulestest.New(t, sys).Hero("Aria", "str=0", "weapon Axe: damage=1d6").Foe("Orc", "").Start("party")
	table.Do("Aria", "attack target:Orc", 18, 3).Want("Orc hp 47").GM(play.NextRound{})
	table.Do("Aria", "attack target:Orc", 19, 3, 5).Want("Orc hp 39", "says 1d8 (5) Brutal")
}
