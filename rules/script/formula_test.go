package script_test

import "testing"

func TestANumberAmongATablesDiceIsNoDie(t *testing.T) {
	for might, want := range map[string]string{"0": "20", "2": "17"} {
		ariaAndOrc(t, "tables: {fist: {0: 0, 2: 3, 5: d6}}\nactions: {attack: {deal: fist("+might+")}}").
			Do("Aria", "attack target:Orc").Want("Orc health " + want)
	}
}

func TestAFractionScalesAndRoundsDown(t *testing.T) {
	for formula, want := range map[string]string{"7 * 0.5": "17", "1.5 * 7": "10", "7 / 2.5": "18", "7.5 / might": "17", "9 + 7 * -0.5": "15", "2.5 * 1.5": "17"} {
		ariaAndOrc(t, "actions: {attack: {deal: "+formula+"}}").Do("Aria", "attack target:Orc").Want("Orc health " + want)
	}
	ariaAndOrc(t, "actions: {attack: {deal: d6 * 1.5}}").Do("Aria", "attack target:Orc", 5).Want("Orc health 13", "says × 3")
}

func TestAProductOfDiceIsRolledTwiceWhole(t *testing.T) {
	ariaAndOrc(t, "actions: {attack: {roll: d6 * d6, advantage: yes, deal: total}}").Do("Aria", "attack target:Orc", 2, 3, 3, 4).Want("Orc health 8")
}

func TestASharedCounterIsResetWithAnyonesTurn(t *testing.T) {
	ariaAndOrc(t, `
counters: {heat: {shared: yes, reset: turn-start}}
actions: {attack: {add: 5, to: heat, deal: heat}}
`).Do("Aria", "attack target:Orc").Do("Orc", "attack target:Aria").Want("Orc health 15", "Aria health 15")
}

func TestAGamesOwnDiceAreDoubledAndMaximized(t *testing.T) {
	const boost = "dice: {boost: [0, 1, 3]}\n"
	ariaAndOrc(t, boost+"actions: {attack: {deal: 'doubled(dice(2, boost))'}}").Do("Aria", "attack target:Orc", 1, 2, 3, 3).Want("Orc health 13")
	ariaAndOrc(t, boost+"actions: {attack: {roll-damage: boost, critical: yes, deal-rolled: target}}").Do("Aria", "attack target:Orc", 2, 3).Want("Orc health 16")
	ariaAndOrc(t, boost+"actions: {attack: {roll-damage: boost, deal-rolled: target}}\nfeatures: {Fury: {for: heroes, on: rolling-damage, maximize: }}").
		Do("Aria", "attack target:Orc").Want("Orc health 17")
	for _, formula := range []string{"boost!", "rerolled(boost, 1)", "successes(dice(3, boost) >= 1)"} {
		ariaAndOrc(t, boost+"actions: {attack: {deal: '"+formula+"'}}").Refuse("Aria", "attack target:Orc", "only plain dice")
	}
}

func TestANamedFormulaTellsItsOwnItFromItsCallers(t *testing.T) {
	ariaAndOrc(t, "formulas: {others(who): 'count(everyone, it != who)'}\nactions: {attack: {deal: 'count(everyone, others(it) = 1)'}}").
		Do("Aria", "attack target:Orc").Want("Orc health 18")
}
