package console

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLinesAreParsedAsTyped(t *testing.T) {
	syntax := sampleTable(t).syntax
	for line, want := range map[string]string{
		`wait`:                     `wait map[]`,
		`attack target:"Goblin 1"`: `attack map[target:Goblin 1]`,
		`ATTACK  Target: Goblin 1   with:Long Bow`:    `attack map[target:Goblin 1 with:Long Bow]`,
		`attack target:“Goblin 1” say:‘Die, now’`:     `attack map[say:Die, now target:Goblin 1]`,
		"attack\u00a0Goblin\tqueue:Yes":               `attack map[queue:true target:Goblin]`,
		`attack Goblin 1`:                             `attack map[target:Goblin 1]`,
		`combat end wounds:KE`:                        `combat end map[wounds:keep]`,
		`wait say:"my as:you, \"friend\""`:            `wait map[say:my as:you, "friend"]`,
		`wait say:"Hold!" she said: 'tis D'Arcy's`:    `wait map[say:"Hold!" she said: 'tis D'Arcy's]`,
		`wait say:"No", he says https://example.org`:  `wait map[say:"No", he says https://example.org]`,
		`join Fighter side:red`:                       `join map[character:Fighter side:red]`,
		`roll 2d6 + 3 [fire]`:                         `roll map[dice:2d6 + 3 [fire]]`,
		`gm add Goblin count:+3`:                      `gm add map[character:Goblin count:3]`,
		`gm damage Goblin 5`:                          `gm damage map[amount:5 target:Goblin]`,
		`gm damage Goblin 1 5`:                        `gm damage map[amount:5 target:Goblin 1]`,
		`gm damage "Giant Rat" "1d6 + 1"`:             `gm damage map[amount:1d6 + 1 target:Giant Rat]`,
		`gm damage 1d6 + 1 target:Giant Rat`:          `gm damage map[amount:1d6 + 1 target:Giant Rat]`,
		`map paint C2:C7 wall`:                        `map paint map[cells:C2:C7 terrain:wall]`,
		`sheet create name:Aria stats:STR 3, Dex: +4`: `sheet create map[name:Aria stats:STR 3, Dex: +4]`,
	} {
		k, err := syntax.parse(line)
		if err != nil {
			t.Errorf("/%s: %v", line, err)
		} else if got := fmt.Sprint(k.name, " ", k.values); got != want {
			t.Errorf("/%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestABadLineIsRefusedWithItsCause(t *testing.T) {
	syntax := sampleTable(t).syntax
	for line, want := range map[string]string{
		`atack Goblin`:              "Did you mean /attack?",
		``:                          "/help lists them",
		`xylophone`:                 "/help lists them",
		`combat`:                    "/combat needs one of these after it: open, ",
		`combat begin`:              "/combat needs one of these after it",
		`attack`:                    "/attack needs target",
		`attack target:`:            "target has no value",
		`attack target:"Goblin 1`:   "never closed",
		`attack Goblin weapon:Bow`:  "/attack has no option “weapon”",
		`attack target:a target:b`:  "target is given twice",
		`attack Goblin queue:maybe`: "true or false",
		`combat end wounds:half`:    "Choose from: keep, heal",
		`gm add Goblin count:2.5`:   "whole number",
		`gm effect Giant Rat Slow`:  "not clear which option",
		`combat export now`:         "not clear which option",
	} {
		if _, err := syntax.parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("/%.40s: got %v, want %q", line, err, want)
		}
	}
}

func TestTabCompletes(t *testing.T) {
	table := sampleTable(t)
	for line, want := range map[string]string{
		"al":                              "alice: ",
		"tr":                              "tracker",
		"[wa":                             "[Wait]",
		"alice: [A":                       "alice: [Attack]",
		"/att":                            "/attack ",
		"gm: /combat e":                   "gm: /combat e|end|export",
		"gm: /COMBAT un":                  "gm: /COMBAT undo ",
		"alice: /attack ":                 "alice: /attack target:",
		"alice: /attack target:gob":       "alice: /attack target:Goblin ",
		"alice: /attack target:g":         "alice: /attack target:Goblin ",
		"alice: /attack target:ange":      "alice: /attack target:Ranger ",
		"alice: /attack gob":              "alice: /attack Goblin ",
		"alice: /attack target:Goblin 2":  "alice: /attack target:Goblin 2 ",
		`alice: /attack target:"goblin 2`: `alice: /attack target:"Goblin 2" `,
		"alice: /attack Goblin 2 wi":      "alice: /attack Goblin 2 with:",
		"alice: /attack Goblin 2 with:ja": "alice: /attack Goblin 2 with:Javelin ",
		"/combat end wounds:":             "/combat end wounds:|keep|heal",
		"/wait queue:t":                   "/wait queue:true ",
		"/combat handover user:b":         "/combat handover user:bob ",
		"/nonsense x":                     "/nonsense x",
	} {
		extended, labels := table.complete(t.Context(), line)
		if got := strings.Join(append([]string{extended}, labels...), "|"); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestAnyLineIsParsedOrRefused(t *testing.T) {
	table, ctx := sampleTable(t), t.Context()
	piece := rapid.SampledFrom([]string{" ", " ", "\u00a0", `"`, "“", "'", `\`, ":", "target:", "say:", "mode:", "Goblin", "1", "é", "\xff"})
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom([]string{"", "attack ", "gm ", "gm damage "}).Draw(t, "command") + strings.Join(rapid.SliceOf(piece).Draw(t, "rest"), "")
		table.complete(ctx, "/"+text)
		if k, err := table.syntax.parse(text); err == nil && k.values["target"] == "" {
			t.Fatalf("/%s passed with no target", text)
		}
	})
}
