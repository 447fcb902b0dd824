package fight_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

// bereaved is a party whose Ilsa died in its last fight, which ended as given.
func bereaved(t *testing.T, wounds string) *commandstest.Table {
	t.Helper()
	return commandstest.Thirsty(t, "5e").Do("bob: /party join character:Cleric", `gm: /party give target:Cleric kind:item name:Tonic stats:"heal=5 count=1"`,
		`gm: /party give target:Cleric kind:spell name:Revivify stats:"level=1 heal=1 clears=dead"`,
		`gm: /party give target:Cleric kind:item name:Scroll stats:"clears=dead count=1"`,
		"gm: /combat open", "gm: /gm damage target:Ilsa amount:100", "gm: /combat end wounds:"+wounds).Says("The dead stay dead: Ilsa")
}

func TestTheDeadStayDead(t *testing.T) {
	for _, wounds := range []string{"keep", "heal"} {
		x := bereaved(t, wounds).IlsaHas("Ilsa is dead", "hp 0/40").Do("gm: /party show").Says("dead")
		x.Do("gm: /party rest").Says("No rest heals the dead").Do("alice: /sheet rest character:Ilsa").Says("No rest heals the dead")
		x.Refuse("bob: /use what:Tonic target:Ilsa", "beyond healing").Refuse(`bob: /cast spell:"Healing Word" target:Ilsa`, "beyond healing")
		x.Refuse("alice: /use what:Potion", "Ilsa is dead").Refuse("alice: /sheet set character:Ilsa stats:dead=0", "Only a GM")
		x.Do("alice: /sheet set character:Ilsa stats:hp=40").Says("stays at 0")
		x.File = []byte(`{"name": "Ilsa", "hp": 40}`)
		x.Do("alice: /sheet import file:ilsa.json").IlsaHas("Ilsa is dead", "hp 0/40")
		x.Do("gm: /combat open").Want("Ilsa hp 0").Do("gm: /combat end wounds:heal").IlsaHas("Ilsa is dead", "hp 0/40")
	}
}

func TestTheGMOrAPowerRaisesTheDead(t *testing.T) {
	const open, keep = "gm: /combat open", "gm: /combat end wounds:keep"
	for want, lines := range map[string][]string{
		"hp 1/40": {"bob: /cast spell:Revivify target:Ilsa"},
		"hp 5/40": {"bob: /use what:Scroll target:Ilsa", "bob: /use what:Tonic target:Ilsa"},
		"hp 2/40": {"gm: /gm heal target:Ilsa amount:2"},
		"hp 3/40": {"gm: /party set target:Ilsa stats:hp=3/40"},
		"hp 4/40": {open, "gm: /gm heal target:Ilsa amount:4", keep},
		"hp 6/40": {open, "gm: /gm set target:Ilsa stats:hp=6/40", keep},
		"hp 0/40": {open, "gm: /gm clear target:Ilsa name:dead", keep},
		"hp 40":   {open, "gm: /gm set target:Ilsa stats:dead=0", "gm: /combat end wounds:heal"},
	} {
		t.Run(want, func(t *testing.T) { bereaved(t, "keep").Do(lines...).IlsaHas(want).Omits("Ilsa is dead") })
	}
}

func TestDeathAndRaisingAreUndoneBetweenFights(t *testing.T) {
	x := commandstest.Thirsty(t, "5e").Do("gm: /gm damage target:Ilsa amount:100", "gm: /gm heal target:Ilsa amount:3", "gm: /combat undo").IlsaHas("Ilsa is dead", "hp 0/40")
	x.Do("gm: /combat undo").Announces("lives again").IlsaHas("hp 20/40").Omits("is dead").Do("gm: /combat redo").IlsaHas("Ilsa is dead")
}

func TestTheGMSetsDeathInAFight(t *testing.T) {
	commandstest.Thirsty(t, "5e").Do("gm: /combat open", "gm: /gm set target:Ilsa stats:dead=1", "gm: /gm set target:Ilsa stats:ac=12", "gm: /combat end wounds:keep").IlsaHas("Ilsa is dead")
}

func TestACopyOfADeadSheetIsAlive(t *testing.T) {
	bereaved(t, "keep").Do("alice: /sheet create name:Heir template:Ilsa").Says("hp 40").Omits("is dead")
}
