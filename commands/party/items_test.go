package party_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

const allCharges = "alice: /use what:Wand target:Goblin slot:7"

// lastCharge has Bram empty a wand at a foe who survives it, and roll some face for its fate.
func lastCharge(t *testing.T, fate string) *commandstest.Table {
	x := crew(t).Do(`alice: /sheet add character:Bram kind:item name:"Wand of Magic Missiles"`)
	return bramIsUp(x).Do("gm: /gm set target:Goblin stats:hp=99", `gm: /gm dice faces:"1 1 1 1 1 1 1 1 1 `+fate+`"`, allCharges)
}

func TestADestroyedWandStaysGone(t *testing.T) {
	x := lastCharge(t, "1").Announces("destroyed")
	x.Restart()
	x.Do("gm: /combat end wounds:keep", "gm: /party rest").Omits("charges")
	bramIsUp(x).Refuse("alice: /use what:Wand target:Goblin", "Wand of Magic Missiles")
}

func TestUndoBringsADestroyedWandBack(t *testing.T) {
	x := lastCharge(t, "1").Do("gm: /combat undo", "gm: /combat end wounds:keep")
	bramIsUp(x).Do("alice: /use what:Wand target:Goblin").Announces("Wand of Magic Missiles")
}

func TestAnEmptyWandRegainsChargesInALongRest(t *testing.T) {
	x := lastCharge(t, "2").Do("gm: /combat end wounds:keep", "gm: /party rest kind:short").Omits("charges")
	x.Do("gm: /party rest").Announces("of its 7 charges")
}
