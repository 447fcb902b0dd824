package uploads_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

// scars is a game whose wounds count up, and whose rests bear on effects.
const scars = `
name: Scars
stats: {might: 0, wounds: {default: 0, lasts: yes}}
pools: {herbs: 3}
down: wounds >= 6
turns: {order: fixed}
rests: {short: 100, long: 800, hour: 100, dice: herbs}
conditions:
  frostbite:
  poisoned: {on: short-rest, add: 1, to: wounds}
actions:
  attack: {deal: 2, apply: frostbite, tags: chronic}
  sting: {range: 1, apply: poisoned, rounds: 130}
rules:
  wound: {add: damage, to: wounds}
  rest-die: {heal: 1d1 + might, to: me}
features:
  Thaw: {for: everyone, on: long-rest, remove: frostbite}
  Fresh: {for: everyone, on: long-rest, apply: Rested, rounds: 900, modify: {might: 1}}
heroes: {Knight: {stats: might=0}}
foes: {Troll: {stats: might=1}}
`

// scarred is a party whose Knight has come from a fight with 2 wounds, frostbite and poison.
func scarred(t *testing.T) *commandstest.Table {
	x := upload(newTable(t), scars, "name:ours").Omits("Nothing uses")
	return x.Do("admin: /setup system system:ours", "gm: /party create name:Crew", "alice: /party join character:Knight", "gm: /combat open",
		"gm: /gm add character:Troll", "gm: /combat start", "alice: /wait", "gm: /attack target:Knight", "alice: /wait",
		"gm: /do action:sting target:Knight", "gm: /combat end wounds:keep")
}

func TestARestsRulesFindGiveAndEndLastingEffects(t *testing.T) {
	x := scarred(t).Do("gm: /party rest kind:short").Announces("wounds 2 → 3").Omits("Knight: Knight", "ends")
	x.Do("gm: /party rest").Announces("frostbite ends", "is under Rested").Omits("Knight: The").Restart()
	x.Do("gm: /party rest").Omits("ends").Do("gm: /party show character:Knight").Says("wounds 3", "Rested, with 9 hours left").Omits("frostbite", "1 hour")
	x.Do("gm: /party rest dice:1").Announces("wounds 3 → 1")
}

func TestWoundsThatCountUpAreHealedAsAPoolIs(t *testing.T) {
	x := scarred(t).Do("gm: /party show").Says("wounds 2").Do("gm: /party rest kind:short", "alice: [Knight: spend]").Announces("wounds 3 → 2", "Healing 1d1 (1) = 1.")
	x.Do("gm: /combat undo").Says("wounds 2 → 3").Do("gm: /party rest dice:9").Announces("wounds 3 → 0", "herbs 3 → 0")
	scarred(t).Do("gm: /combat open", "gm: /combat end wounds:heal").Says("wounds 2 → 0")
}

func TestAFallInARestIsTold(t *testing.T) {
	scarred(t).Do("gm: /party set target:Knight stats:wounds=5", "gm: /party rest kind:short").Announces("wounds 5 → 6", "Knight is down.")
}
