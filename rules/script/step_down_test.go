package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestALadderOfWoundsWithASoakRoll(t *testing.T) {
	sys := duelWith(t, `
pools: {health: 3}
counters: [wounds]
down: wounds >= 2
conditions: [dying, dead]
derived: {state: {default: health, names: {0: reeling, 1: shaken}}}
rules:
  wound: [{hurt: damage}, {if: overflow > 0, set: {wounds: wounds + 1}, hurt: 0}]
features:
  Soak: {for: everyone, on: take-damage, add: -successes(2d6 >= 5)}
  Bleeding out: {for: heroes, on: down, knock-out: me, as: dying}
`)
	table := rulestest.New(t, sys).Foe("Orc", "", sword).Hero("Aria", "").Start("")
	table.Do("Orc", "attack target:Aria", 4, 5, 1).Want("Aria health 0", "Aria is not down").Do("Aria", "wait")
	table.Do("Orc", "attack target:Aria", 4, 1, 1).Want("Aria is not down").Do("Aria", "wait")
	table.Do("Orc", "attack target:Aria", 4, 1, 1).Want("Aria is down", "Aria is dying")
	table.GM(actions.Adjust{Target: "Aria", Amount: "2", Heal: true}).Want("Aria is down")
}

func TestGettingUpEndsDying(t *testing.T) {
	sys := duelWith(t, "conditions: [dying]\nfeatures: {Bleeding out: {for: heroes, on: down, knock-out: me, as: dying}}")
	table := rulestest.New(t, sys).Foe("Orc", "", sword).Hero("Aria", "health=1").Start("").Do("Orc", "attack target:Aria", 4).Want("says Aria is dying.")
	table.GM(actions.Adjust{Target: "Aria", Amount: "1", Heal: true}).Want("Aria is not down", "Aria is not dying")
}
