package script_test

import (
	"strings"
	"testing"
)

func TestWhatWouldDoNothingIsRefused(t *testing.T) {
	for more, want := range map[string]string{
		"conditions: [dazed]\nactions: {jab: {apply: dazd}}":                                         "Line 4: There is no condition or feature “dazd”. Did you mean dazed?",
		"features: {Bless: {on: roll, add: 1}}\nactions: {jab: {remove: Bles}}":                      "Did you mean Bless?",
		"features: {A: {on: attack-roll, advantage: yes}}":                                           "on: before-attack-roll",
		"features: {A: {on: turn-start, reroll: yes}}":                                               "no roll to make again",
		"features: {A: {on: damaged, redirect: me}}":                                                 "on: before-damage",
		"features: {A: {on: damaged, add: -1}}":                                                      "the damage is done",
		"features: {A: {of: ally, modify: {might: 1}}}":                                              "“of” does nothing here",
		"features: {A: {on: action, cancel: no}}":                                                    "takes no value",
		"conditions: {dazed: {for: foes}}":                                                           "they would always have it",
		"actions: {jab: {roll: d20, against: 10, under: 5}}":                                         "one of against, over and under",
		"actions: {jab: {roll: 2d6, outcomes: {weak: 7+, strong: 10+}}}":                             "“strong” can never come",
		"actions: {jab: {roll: 2d6, outcomes: {good: total <= 7, best: total <= 2}}}":                "Put it before “good”",
		"actions: {jab: {roll: 2d6, outcomes: {miss: otherwise, hit: total > 7}}}":                   "“hit” can never come",
		"actions: {jab: {spends: fire, deal: 1}}":                                                    "There is no kind of action “fire”",
		"turns: {order: fixed, roll: d20}":                                                           "“roll” does nothing where the order is fixed",
		"turns: {order: handed-on, ties: grace}":                                                     "“ties” does nothing",
		"turns: {order: sides, reroll: yes}":                                                         "needs a roll for the sides",
		"features: {A: {on: deal-damage, set: {damage: damage!}}}":                                   "“damage” has been rolled",
		"actions: {jab: {let: {blow: d6}, deal: doubled(blow)}}":                                     "“blow” has been rolled",
		"features: {A: {on: deal-damage, then: explode}}":                                            "on: rolling-damage",
		"actions: {jab: {set: {might: +1}}}":                                                         "Write “might: might +1”",
		"actions: {jab: {ask: me, name: way, choices: [left, right], if: answer = 'lfet', deal: 1}}": "There is no answer “lfet”",
		"actions: {jab: {ask: target, answers: {duck: {spends: turn}}}}":                             "use end-turn",
		"pools: {mana: 5/10}":                                                                        "Write only the size",
		"down: might > 3\nrules: {wound: {add: 1, to: might}}\nactions: {jab: {hurt: 1}}":            "hurt needs a pool",
		"down: health <= -10":                                                                        "never goes below 0",
		"turns: {busy: {text: dazed}}":                                                               "Busy needs a condition",
	} {
		if _, err := tryLoad("name: More\nextends: duel\n" + more); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", more, err, want)
		}
	}
}

func TestARefusalSaysWhatToWrite(t *testing.T) {
	for more, want := range map[string]string{
		"actions: {jab: {deal: ceil(might / 2)}}":                         "(might + 1) / 2",
		"actions: {jab: {deal: might * 0.333}}":                           "damage * 2 / 3",
		"actions: {jab: {deal: 'might * if(grace > 0, 1.5, 1)'}}":         "1.5 can only multiply, divide or be compared",
		"actions: {jab: {let: {share: 0.5}, deal: might * share}}":        "0.5 can only multiply",
		"stats: {fist: d6}\nactions: {jab: {add: 1, to: fist}}":           "“fist” holds dice",
		"stats: {rank: {kind: word, default: \"'{nobody + nobody}'\"}}":   "belongs to a fight",
		"actions: {jab: {damage: 1d6}}":                                   "deal: 1d6",
		"actions: {jab: {once: fight}}":                                   "cost from a pool",
		"actions: {jab: {if: target.down, deal: 1}}":                      "target is down",
		"actions: {jab: {with: spell, deal: spell.damage}}":               "“power”",
		"actions: {jab: {let: {hits: 3d6}, deal: showing(6)}}":            "write “roll:” first",
		"actions: {jab: {heal: 1, to: allies}}":                           "each: allies",
		"actions: {jab: {with: weapon, deal: 1, type: weapon.type}}":      "Declare it",
		"stats: {total: 1}":                                               "no stat can be called that",
		"stats: {object: 2}":                                              "Every game has the tag “object”",
		"actions: {jab: {spends: 2}}":                                     "cost: {action: 2}",
		"actions: {jab: {roll: d6, success: stop}}":                       "nothing to pass",
		"actions: {jab: {roll: d6, against: 3, critical: stop}}":          "It has: success, failure.",
		"actions: {jab: {roll: d6, against: 3, note: Hi, success: stop}}": "the step note stands between them",
		"actions: {jab: {let: {pool: might + 2}, roll: (pool)d10}}":       "Line 3: The rules use the name “pool” for a word, and this is a number. Give it another name.",
		"actions: {jab: {roll: 5d10 - showing(1)}}":                       "Use it in the outcomes",
		"actions: {jab: {roll: d6, outcomes: {1-3: miss, 4-6: hit}}}":     "as in “miss: 1-3”",
		"actions: {jab: {hurt: 1, pool: '{answer}'}}":                     "Braces are for texts",
		"stats: {hit points: 1}\nactions: {jab: {deal: hit points}}":      "as in hit-points",
		"stats: {class: fighter}":                                         "{kind: word, default: fighter}",
		"stats: {dodge: grase}":                                           "Did you mean grace?",
		"features: {A: {on: start of turn, heal: 1}}":                     "Write turn-start",
		"heroes: {Mage: {entries: [Staff: damage=1d4]}}":                  "both a kind and a name",
		"switches: {gritty: off}\nactions: {jab: {if: gritty, deal: 1}}":  "rule.gritty",
	} {
		if _, err := tryLoad("name: More\nextends: duel\n" + more); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", more, err, want)
		}
	}
}

func TestALikelySlipIsNamed(t *testing.T) {
	for more, want := range map[string]string{
		"rules: {wuond: {hurt: 1}}":       "Line 3: Nothing uses wuond: no step says “do: wuond”.", //nolint:misspell // the slip under test
		"rolls: {attack: d20}":            "Line 3: Nothing uses attack: no step says “roll: attack”.",
		"actions: {jab: {apply: Marked}}": "Line 3: “Marked” is no condition or feature, and nothing else names it.",
		"rules: {wound: {hurt: 1}}":       "",
		`actions: {jab: {apply: Marked}, hook: {if: "target is 'Marked'", deal: 1}}`: "",
	} {
		if got := mustLoad(t, "name: More\nextends: duel\n"+more).Doubts.Error(); got != want {
			t.Errorf("%s\ngot  %v\nwant %s", more, got, want)
		}
	}
	for _, name := range []string{"tar", "alchemy", "xceptional"} {
		if book, _ := find(name); book.Doubts != nil {
			t.Errorf("%s: %v", name, book.Doubts)
		}
	}
}
