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
	table.Do("Orc", "attack target:Aria", 4, 1, 1).Want("says Aria: wounds +1.", "Aria is not down").Do("Aria", "wait")
	table.Do("Orc", "attack target:Aria", 4, 1, 1).Want("Aria is down", "Aria is dying")
	table.GM(actions.Adjust{Target: "Aria", Amount: "2", Heal: true}).Want("Aria is down")
}

func TestGettingUpEndsDying(t *testing.T) {
	sys := duelWith(t, "conditions: [dying]\nfeatures: {Bleeding out: {for: heroes, on: down, knock-out: me, as: dying}}")
	table := rulestest.New(t, sys).Foe("Orc", "", sword).Hero("Aria", "health=1").Start("").Do("Orc", "attack target:Aria", 4).Want("says Aria is dying.")
	table.GM(actions.Adjust{Target: "Aria", Amount: "1", Heal: true}).Want("Aria is not down", "Aria is not dying")
}

func TestWoundsThatCountUpFellAndMend(t *testing.T) {
	table := ariaAndOrc(t, `
stats: {wounds: 0}
down: wounds >= 2 or might < 0
rules: {wound: {add: damage, to: wounds}}
actions:
  attack: {deal: 2}
  hex: {target: one, apply: Weak, modify: {might: -1}}
  patch: {target: anyone, set: {target.wounds: 0}}
`)
	table.Fork().Do("Aria", "hex target:Orc").Want("Orc is down")
	table.Do("Aria", "attack target:Orc").Want("says Orc: wounds +2.", "Orc is down")
	table.Fork().Do("Aria", "patch target:Orc").Want("says Orc: wounds -2.", "says Orc gets up")
	table.GM(actions.SetStats{Target: "Orc", Stats: "wounds=1"}).Want("says Orc gets up")
}

func TestAConditionTakesATurn(t *testing.T) {
	ariaAndOrc(t, "conditions: {stunned: {on: ready, end-turn: me}}\nactions: {stun: {target: one, apply: stunned, rounds: 1}}").
		Do("Aria", "stun target:Orc").Want("round 2", "up Aria").Do("Aria", "wait").Want("up Orc")
}
