package script_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

// nested puts a formula within itself, at its %s, so many times.
func nested(format, innermost string, times int) string {
	for range times {
		innermost = fmt.Sprintf(format, innermost)
	}
	return innermost
}

// repeated is an attack that does a step ten to some power times.
func repeated(step string, power int) string {
	text := fmt.Sprintf("actions: {attack: {do: times%d}}\nrules:\n  times0: %s\n", power, step)
	for i := range power {
		text += fmt.Sprintf("  times%d: [%s]\n", i+1, strings.Repeat(fmt.Sprintf("times%d, ", i), 10))
	}
	return text
}

func TestWorkThatHidesInOneStepIsCounted(t *testing.T) {
	var lets []string
	for i := range 3000 {
		lets = append(lets, fmt.Sprintf("v%d: 1", i))
	}
	for name, more := range map[string]string{
		"an argument that is named often": "formulas: {ten(x): x" + strings.Repeat(" + x", 9) + "}\nactions: {attack: {if: " + nested("ten(%s)", "might", 15) + " > 0, deal: 1}}",
		"an argument that is read twice": "stats: {might: {optional: yes}}\nformulas: {twice(x): 'if(max(0, x.might) > 0, me, me)', eight(x): " + nested("twice(%s)", "x", 8) + "}\n" +
			"actions: {attack: {if: " + nested("eight(%s)", "me", 8) + " is me, deal: 1}}",
		"many formulas": repeated("{let: {"+strings.Join(lets, ", ")+"}}", 5),
		"many dice":     repeated("{if: 1000d6 < 0, deal: 1}", 4),
	} {
		t.Run(name, func(t *testing.T) {
			ariaAndOrc(t, more).Refuse("Aria", "attack target:Orc", "limit of 200000 steps")
		})
	}
}

func TestALargeFormulaKeepsItsValueAndItsWorking(t *testing.T) {
	ariaAndOrc(t, "formulas: {ten(x): x"+strings.Repeat(" + x - x", 5)+"}\nactions: {attack: {deal: d6 + ten(ten(ten(might)))}}").
		Do("Aria", "attack target:Orc", 3).Want("Orc health 15", "says d6 (3)")
}

func TestAnActionOfTooManyLinesIsRefused(t *testing.T) {
	ariaAndOrc(t, repeated("[{note: Hi}, {note: Ho}]", 4)).Refuse("Aria", "attack target:Orc", "limit of 10000 lines")
}

func TestAWorkingThatIsBuiltFromItselfStaysSmall(t *testing.T) {
	for _, formula := range []string{"x + x - x", "x * x / x", "max(x, x)"} {
		table := ariaAndOrc(t, "actions: {attack: [{let: {x: d6}}, "+strings.Repeat("{let: {x: '"+formula+"'}}, ", 40)+"{deal: x}]}")
		table.Do("Aria", "attack target:Orc", 3).Want("Orc health 17")
	}
}

func TestATextOfManyLongBlanksIsCut(t *testing.T) {
	table := ariaAndOrc(t, fmt.Sprintf(`actions: {attack: {let: {x: "'%s'"}, note: "%s"}}`, strings.Repeat("a", 1000), strings.Repeat("{x}", 500)))
	if told := table.Do("Aria", "attack target:Orc").Text(); len(told) > 5000 {
		t.Errorf("the post has %d bytes", len(told))
	}
}

func TestAStatsDefaultHasABoundedSize(t *testing.T) {
	_, err := tryLoad("name: More\nextends: duel\nformulas: {two(x): x + x}\nstats: {luck: " + nested("two(%s)", "might", 25) + "}")
	if err == nil || !strings.Contains(err.Error(), "too long for a stat") {
		t.Errorf("got %v", err)
	}
}

func TestReadingStopsAtItsDeadline(t *testing.T) {
	_, err := script.Load(script.Source{Name: "duel.yaml", Data: []byte(duel), Deadline: time.Unix(1, 0)}, nil)
	if err == nil || !strings.Contains(err.Error(), "too long to read") {
		t.Errorf("got %v", err)
	}
}

func TestAnAttackMayHaveNoTarget(t *testing.T) {
	ariaAndOrc(t, "actions: {attack: {with: weapon, target: none, each: enemies, deal: 2}}").Do("Aria", "attack").Want("says Aria attacks", "Orc health 18")
}

func TestAPowerCannotBePreparedAway(t *testing.T) {
	ariaAndOrc(t, "features: {Void: {for: heroes, on: prepare, set: {power: nothing}}}", "spell Zap: damage=2").Do("Aria", "cast spell:Zap target:Orc").Want("Orc health 18")
}

func TestTurnsThatPlayThemselvesTakeABreakWhenTheirRulesAreLong(t *testing.T) {
	const loop = "{each: everyone, then: {each: everyone, then: {each: everyone, let: {x: 1}}}}"
	for steps, want := range map[string]bool{"{let: {x: 1}}": false, loop: true} {
		table := rulestest.New(t, duelWith(t, "features: {Busy: {for: foes, on: turn-start, then: "+steps+"}}")).Hero("Aria", "health=9000")
		table.GM(actions.Add{Sheet: table.Sheet("Orc", ""), Count: new(39)}).GM(actions.SetTactics{As: "foes", Auto: new(true)})
		for _, a := range []play.Action{play.Start{}, play.TypedDeed{Verb: rules.Wait, As: "Aria"}} {
			if err := table.Try(rulestest.GM, a, dice.Seeded(1)); err != nil {
				t.Fatal(err)
			}
		}
		if table.State.Break != want {
			t.Errorf("with %s, a break is taken: %v", steps, table.State.Break)
		}
	}
}
