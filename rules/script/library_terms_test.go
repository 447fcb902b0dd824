package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

const terms = `
actions:
  attack: {with: weapon, deal: "rerolled(weapon.damage, 2) + sides(weapon.damage)"}
library:
  ability Bellow:
    stats: damage=3
    cost: {stamina: 2}
    urgent: target.health < 15
  ability Mend: {target: me, is: neutral, cost: {stamina: stamina}, do: {heal: 2 * paid}}
`

func termsTable(t *testing.T) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, duelWith(t, terms)).Hero("Aria", "health=10/20", sword, "ability Bellow", "ability Mend").
		Foe("Orc", "", sword).Foe("Imp", "health=14", sword).Start("")
}

func TestAnEntrysCostIsCheckedAndPaid(t *testing.T) {
	termsTable(t).Do("Aria", "use what:Mend").Want("Aria stamina 0", "Aria health 16")
	termsTable(t).Do("Aria", "use what:Bellow target:Orc").Want("Aria stamina 1", "Orc health 17").
		Do("Orc", "wait").Do("Imp", "wait").Refuse("Aria", "use what:Bellow target:Orc", "stamina")
}

func TestTacticsPutAnUrgentEntryFirst(t *testing.T) {
	termsTable(t).Apply("Aria", actions.SetTactics{As: "Aria", Auto: new(true)}).Want("Imp health 11", "Aria stamina 1")
}

func TestLowDiceAreRolledAgainOnce(t *testing.T) {
	termsTable(t).Do("Aria", "attack target:Orc", 2, 1).Want("Orc health 13")
	termsTable(t).Do("Aria", "attack target:Orc", 3).Want("Orc health 11")
}
