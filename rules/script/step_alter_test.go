package script_test

import (
	"testing"

	"riposte/rules/rulestest"
)

const alterations = `
library:
  spell Zap:
    stats: damage=3d6 range=2 uses=3
    choice: [blue, red]
    do: {roll-damage: power.damage, each: targets, deal-rolled: target}
  trait Forked:
    gives: spell Zap
    feature:
      - {on: prepare, if: riding('Forked'), alter: {targets: 2}}
      - {on: action, rider: cast, if: riding('Forked'), cost: {stamina: 2}}
  trait Lucky: {feature: {on: rolling-damage, reroll-lowest: 2}}
  trait Mighty: {feature: {on: rolling-damage, then: maximize}}
`

func alterTable(t *testing.T, traits string) *rulestest.Table {
	return rulestest.New(t, duelWith(t, alterations)).Hero("Aria", "", traits).Foe("Orc", "").Foe("Imp", "").Start("")
}

func TestARiderAltersAPowerForOneUse(t *testing.T) {
	const both = `cast spell:Zap target:"Orc, Imp"`
	table := alterTable(t, "Forked").Do("Aria", both+" choice:fork", 1, 2, 3).Want("Orc health 14", "Imp health 14", "Aria stamina 1").
		Do("Orc", "wait").Do("Imp", "wait")
	table.Refuse("Aria", both, "targets=1")
	table.Refuse("Aria", both+" add:Forked", "costs 2")
}

func TestOnlyDiceBelowTheirAverageAreRolledAgain(t *testing.T) {
	alterTable(t, "Forked, Lucky").Do("Aria", "cast spell:Zap target:Orc", 4, 2, 6, 1).Want("Orc health 9", "says rerolled 2")
	alterTable(t, "Forked, Lucky").Do("Aria", "cast spell:Zap target:Orc", 3, 1, 2, 6, 5).Want("Orc health 6")
}

func TestMaximizedDiceAreNotRolled(t *testing.T) {
	alterTable(t, "Forked, Mighty").Do("Aria", "cast spell:Zap target:Orc").Want("Orc health 2")
}
