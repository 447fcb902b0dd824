package script_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/state"
)

func TestAWordOfTwoPartsIsTheSameWhereverItComesFrom(t *testing.T) {
	table := ariaAndOrc(t, `
pools: {left arm: 9}
tables: {odds: {head: 1, left arm: 4}, place: {1: Left Arm}}
actions:
  big swing:
    ask: me
    name: place
    choices: [head, left arm]
    do:
      - {if: answer = 'left arm', hurt: odds(answer), pool: answer, to: me, note: "It strikes the {answer}."}
      - {hurt: 1, pool: place(1), to: me}
features:
  Tiring: {for: everyone, on: action, if: action is big swing, hurt: 1, pool: stamina}
`)
	table.Do("Aria", "big-swing").Do("Aria", "left-arm").Want("says It strikes the left arm.", "Aria left-arm 4", "Aria stamina 2")
}

func TestAnAnswerSpendsItsKindOfAction(t *testing.T) {
	sys := duelWith(t, `
turns: {spend: {action: 1, reaction: {returns: turn-start}}}
actions: {attack: {ask: target, answers: {block: {spends: reaction, cancel: }}, deal: 3}}
`)
	table := rulestest.New(t, sys).Foe("Imp", "").Foe("Orc", "").Hero("Aria", "").Start("")
	table.Do("Imp", "attack target:Aria").Want("says spends 1 reaction").Do("Aria", "block")
	table.Do("Orc", "attack target:Aria").Want("asking nobody", "Aria health 17").Do("Aria", "wait")
	table.Do("Imp", "attack target:Aria").Want("asking Aria")
}

func TestActionPointsServeBothTurnsAndAnswers(t *testing.T) {
	sys := duelWith(t, `
turns: {spend: {action: 2}}
actions: {attack: {do: [{if: me is foe, ask: target, answers: {block: {spends: action, cancel: }}}, deal: 3]}}
`)
	const blow = "attack target:Aria"
	late := rulestest.New(t, sys).Foe("Orc", "").Hero("Aria", "").Start("").Do("Orc", blow).Do("Aria", "block")
	late.Fork().Do("Orc", "wait").Do("Aria", "attack target:Orc").Want("round 2")
	late.Do("Orc", blow).Do("Aria", "block").Want("round 2", "up Orc")

	early := rulestest.New(t, sys).Hero("Aria", "").Foe("Orc", "").Start("").Do("Aria", "attack target:Orc")
	early.Fork().Do("Aria", "wait").Do("Orc", blow).Do("Aria", "block").Do("Orc", blow).Want("Aria health 17")
	early.Do("Aria", "attack target:Orc").Do("Orc", blow).Want("asking nobody", "Aria health 17")
}

func TestAnActionThatAlsoAnswersIsPaidForEitherWay(t *testing.T) {
	for _, price := range []string{"spends: action", "cost: {action: 1}"} {
		sys := duelWith(t, `
turns: {spend: {action: 2}}
actions: {attack: {do: [{if: me is foe, ask: target, answers: [duck]}, deal: 3]}, duck: {when: "turn, answer", `+price+`, note: Low.}}
`)
		table := rulestest.New(t, sys).Foe("Orc", "").Hero("Aria", "").Start("")
		table.Fork().Do("Orc", "wait").Do("Aria", "duck").Want("up Aria").Do("Aria", "duck").Want("round 2")
		table.Do("Orc", "attack target:Aria").Want("says spends 1 action").Do("Aria", "duck").Do("Orc", "wait").Do("Aria", "duck").Want("round 2")
	}
}

func TestOneIsOnlyWhatTheFileCallsAnAdjective(t *testing.T) {
	for name, want := range map[string][2]string{
		"frostbite": {"Aria has the condition frostbite.", "The condition frostbite ends on Aria."},
		"on-guard":  {"Aria has the condition on-guard.", "The condition on-guard ends on Aria."},
		"prone":     {"Aria is prone.", "Aria is no longer prone."},
		"in-shock":  {"Aria is in-shock.", "Aria is no longer in-shock."},
	} {
		ariaAndOrc(t, "adjectives: [in-shock]\nconditions: ["+name+"]\nactions: {tire: [apply: "+name+", remove: "+name+"]}").
			Do("Aria", "tire").Want("says "+want[0], "says "+want[1])
	}
}

func TestAFeatureReplacesTheTraitOfItsNameInTheBasesLibrary(t *testing.T) {
	const trait, feature = "library: {trait Tough: {feature: {on: turn-start, note: Old.}}}\n", "features: {Tough: {on: turn-start, note: New.}}\n"
	over := func(base *script.Rulebook, more string) *script.Rulebook {
		book, err := script.Load(script.Source{Name: base.Source.Name + "+", Data: []byte("name: Ours\nextends: it\n" + more)},
			func(string) (*script.Rulebook, error) { return base, nil })
		if err != nil {
			t.Fatal(err)
		}
		return book
	}
	house := over(mustLoad(t, duel+trait), feature)
	for _, book := range []*script.Rulebook{house, over(house, "")} {
		rulestest.New(t, book.System).Hero("Aria", "", "trait Tough").Foe("Orc", "").Start("").Want("says New.", "omits Old.")
	}
	for want, book := range map[string]*script.Rulebook{"Tough replaces the rules of": house, "Whoever has it gets both": mustLoad(t, duel+trait+feature)} {
		if got := book.Doubts.Error(); !strings.Contains(got, want) {
			t.Errorf("the doubts are %q, want %q", got, want)
		}
	}
}

func TestAConditionWithNoEndStacksToo(t *testing.T) {
	sys := duelWith(t, "conditions: {bleeding: {stacks: yes, on: turn-start, hurt: 1}}\nactions: {cut: {range: 0, apply: bleeding}}")
	table := rulestest.New(t, sys).Foe("Imp", "").Foe("Orc", "").Hero("Aria", "").Start("")
	table.Do("Imp", "cut target:Aria").Do("Orc", "cut target:Aria").Want("Aria health 18")
}

func TestATypedDistanceHoldsBothWaysAndAfterAQuestion(t *testing.T) {
	table := ariaAndOrc(t, `
actions: {attack: {range: 9, ask: me, name: grip, choices: [firm], deal: distance(target)}}
features: {Thorns: {for: foes, on: damaged, hurt: distance(attacker)}}
`)
	table.Do("Aria", "attack target:Orc distance:3").Do("Aria", "firm").Want("Orc health 14")
}

func TestAHouseRuleChangesDamageThatIsNotRolled(t *testing.T) {
	sys := mustLoad(t, "name: Ours\nextends: xceptional\nfeatures: {Hard: {for: everyone, on: deal-damage, add: 1}}").System
	table := rulestest.New(t, sys).Hero("Aria", "class=brawler").Foe("Orc", "class=brawler").Start("", 5, 1)
	table.Do("Aria", "attack target:Orc", 1, 1, 5, 5).Want("Orc rage 1")
}

func TestAnActionWithARangeTakesATarget(t *testing.T) {
	ariaAndOrc(t, "conditions: [vexed]\nactions: {taunt: {range: 6, apply: vexed}}").Do("Aria", "taunt target:Orc").Want("Orc is vexed", "Aria is not vexed")
}

func TestAChoiceIsOfferedThoughTheBaseDefendsOnAuto(t *testing.T) {
	const luck = "name: Ours\nextends: tar\nfeatures: {Luck: {for: heroes, on: after-attack-roll, if: roll is miss, cost: {sp: 2}, add: 2}}\n"
	seat := func(file string) *rulestest.Table {
		return rulestest.New(t, mustLoad(t, file).System).Hero("Aria", "", sword).Foe("Orc", "").Start("", 20, 1)
	}
	seat(luck).Do("Aria", "attack target:Orc", 2).Want("asking Aria")
	seat(luck).Order("Aria", state.Auto).Do("Aria", "attack target:Orc", 2).Want("asking nobody", "Aria sp 29")
	seat(luck+"orders: {players: auto}").Do("Aria", "attack target:Orc", 2).Want("asking nobody", "Aria sp 29")
}

func TestRoundsStopWhenOnlyThoseWithNoTurnsAreLeft(t *testing.T) {
	table := ariaAndOrc(t, "turns: {busy: {if: me is foe}}\nactions: {blunder: {knock-out: me}}").Do("Aria", "blunder").Want("round 1", "up nobody")
	table.GM(actions.Adjust{Target: "Aria", Amount: "1", Heal: true}).Want("round 2", "up Aria")
}

func TestHarmThatCountsUpIsShownAndHealed(t *testing.T) {
	const game = `
name: Harm
stats: {harm: 0}
down: harm >= 4
turns: {order: fixed}
rules: {wound: {set: {harm: harm + damage}}}
actions: {attack: {deal: 3}}
`
	for _, pools := range []string{"", "pools: {luck: 3}"} {
		table := rulestest.New(t, mustLoad(t, game+pools).System).Hero("Aria", "", "item Salve: heal=2").Foe("Orc", "").Start("")
		table.Do("Aria", "attack target:Orc").Do("Orc", "attack target:Aria")
		if rows := table.Game.View(table.Fight).Rows; rows[0].Note != "harm 3" || rows[1].Note != "" || rows[1].GMNote != "harm 3" {
			t.Errorf("the tracker has %+v", rows)
		}
		aria := table.State.Combatants[0]
		if !table.Below(aria, aria, 30) || table.Below(aria, aria, 25) {
			t.Error("with 3 harm of 4, a quarter of her health is left")
		}
		if pools != "" && table.System.Field("luck").Vital {
			t.Error("luck is taken for health")
		}
		if summary := rulestest.Plain(enginetest.StoryOf(table, table.Fight.Public()).Summary); !strings.Contains(summary, "dealt 3 and took 3") {
			t.Errorf("the summary is %s", summary)
		}
		table.Do("Aria", "use what:Salve").Want("Aria harm 1").Do("Orc", "attack target:Aria").Want("Aria is down")
		table.GM(actions.Adjust{Target: "Aria", Amount: "9", Heal: true}).Want("Aria harm 0", "Aria is not down")
	}
}

func TestAFieldMayStartAsNoOrAsAWord(t *testing.T) {
	ariaAndOrc(t, `
stats: {brave: yes, class: {kind: word, default: fighter}}
entries: {weapon: {heavy: no}}
actions: {attack: {with: weapon, if: me is brave and class = 'fighter', deal: "if(weapon is heavy, 5, 1)"}}
`, "weapon Maul: heavy=yes").Do("Aria", "attack target:Orc").Want("Orc health 15").Do("Orc", "attack target:Aria").Want("Aria health 19")
}

func TestADeclaredActionPaysItsCostOnce(t *testing.T) {
	sys := duelWith(t, "turns: {spend: {action: 4}}\nactions: {attack: {deal: 1}, smite: {cost: {stamina: 1}, deal: 5}, swing: {cost: {action: 2}, deal: 3}}")
	table := rulestest.New(t, sys).Set("pace", "together").Hero("Aria", "").Foe("Orc", "").Start("").Do("Orc", "wait")
	table.Fork().Do("Aria", "swing target:Orc").Want("Orc health 14")
	table.Do("Aria", "smite target:Orc").Want("round 2", "Aria stamina 2")
}
