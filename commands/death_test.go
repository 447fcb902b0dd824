package commands_test

import "testing"

// bereaved is a party whose Ilsa died in its last fight, which ended as given.
func bereaved(t *testing.T, wounds string) *table {
	t.Helper()
	return thirsty(t, "5e").do("bob: /party join character:Cleric", `gm: /party give target:Cleric kind:item name:Tonic stats:"heal=5 count=1"`,
		`gm: /party give target:Cleric kind:spell name:Revivify stats:"level=1 heal=1 clears=dead"`,
		`gm: /party give target:Cleric kind:item name:Scroll stats:"clears=dead count=1"`,
		"gm: /combat open", "gm: /gm damage target:Ilsa amount:100", "gm: /combat end wounds:"+wounds).says("The dead stay dead: Ilsa")
}

func TestTheDeadStayDead(t *testing.T) {
	for _, wounds := range []string{"keep", "heal"} {
		x := bereaved(t, wounds).ilsaHas("Ilsa is dead", "hp 0/40").do("gm: /party show").says("dead")
		x.do("gm: /party rest").says("No rest heals the dead").do("alice: /sheet rest character:Ilsa").says("No rest heals the dead")
		x.refuse("bob: /use what:Tonic target:Ilsa", "beyond healing").refuse(`bob: /cast spell:"Healing Word" target:Ilsa`, "beyond healing")
		x.refuse("alice: /use what:Potion", "Ilsa is dead").refuse("alice: /sheet set character:Ilsa stats:dead=0", "Only a GM")
		x.do("alice: /sheet set character:Ilsa stats:hp=40").says("stays at 0")
		x.file = []byte(`{"name": "Ilsa", "hp": 40}`)
		x.do("alice: /sheet import file:ilsa.json").ilsaHas("Ilsa is dead", "hp 0/40")
		x.do("gm: /combat open").want("Ilsa hp 0").do("gm: /combat end wounds:heal").ilsaHas("Ilsa is dead", "hp 0/40")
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
		t.Run(want, func(t *testing.T) { bereaved(t, "keep").do(lines...).ilsaHas(want).omits("Ilsa is dead") })
	}
}

func TestDeathAndRaisingAreUndoneBetweenFights(t *testing.T) {
	x := thirsty(t, "5e").do("gm: /gm damage target:Ilsa amount:100", "gm: /gm heal target:Ilsa amount:3", "gm: /combat undo").ilsaHas("Ilsa is dead", "hp 0/40")
	x.do("gm: /combat undo").announces("lives again").ilsaHas("hp 20/40").omits("is dead").do("gm: /combat redo").ilsaHas("Ilsa is dead")
}

func TestTheGMSetsDeathInAFight(t *testing.T) {
	thirsty(t, "5e").do("gm: /combat open", "gm: /gm set target:Ilsa stats:dead=1", "gm: /gm set target:Ilsa stats:ac=12", "gm: /combat end wounds:keep").ilsaHas("Ilsa is dead")
}

func TestACopyOfADeadSheetIsAlive(t *testing.T) {
	bereaved(t, "keep").do("alice: /sheet create name:Heir template:Ilsa").says("hp 40").omits("is dead")
}
