package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestEntriesWithOneChargeRechargeTogetherOnOneDie(t *testing.T) {
	const mud, fog = "use what:Mud target:Ilsa", "use what:Fog target:Ilsa"
	beset(t, "", "ability Mud: damage=5 recharge=5-6 charge=Breath", "ability Fog: damage=1 recharge=5 charge=Breath").
		Do("Beast", mud).Do("Ilsa", "wait", 4).Refuse("Beast", fog, "has not recharged").
		Do("Beast", "wait").Do("Ilsa", "wait", 5).Want("says recharge of Breath").Do("Beast", fog).Want("Ilsa hp 54")
}

func dreadful(t *testing.T, shape string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, sys).Hero("Ilsa", "hp=60").Hero("Bram", "hp=60").
		Foe("Beast", `multiattack="Dread + Bite"`, "weapon Bite: damage=2", "ability Dread: effect=frightened save=wis/15 repeat=1 once=1 "+shape).Start("", 2, 1, 20)
}

func TestWhoeverHasSavedOnceIsImmune(t *testing.T) {
	const dread = "use what:Dread target:party"
	table := dreadful(t, "targets=100 range=30").Do("Beast", dread, 15, 1).Want("says Wisdom save against being frightened", "says Bram is frightened.").
		Do("Beast", "wait").Do("Ilsa", "wait")
	table.Fork().Do("Bram", "wait", 1).Refuse("Beast", "use what:Dread target:Ilsa", "immune to it now").Do("Beast", dread, 1)
	table.Do("Bram", "wait", 15).Want("says Bram is no longer frightened.").Refuse("Beast", dread, "immune to it now").
		GM(actions.SetTactics{As: "Beast", Auto: new(true)}, 15).Want("says with Bite", "up Ilsa")

	const aimed = "use what:Dread at:C1"
	onMap(dreadful(t, "line=30"), "Beast", "A1", "Ilsa", "C1", "Bram", "A6").Do("Beast", aimed, 15).
		Do("Beast", "wait").Do("Ilsa", "wait").Do("Bram", "wait").Do("Beast", aimed).Want("says is immune to it")
}

func TestOfASideThoseOutOfRangeArePassedOver(t *testing.T) {
	onMap(dreadful(t, "targets=100 range=30"), "Beast", "A1", "Ilsa", "G1", "Bram", "H1").Refuse("Beast", "use what:Dread target:Bram", "30").
		Do("Beast", "use what:Dread target:party", 1).Want("Ilsa is frightened", "Bram is not frightened")
}

func TestAWeaponMayHaveOtherDiceAtRangeOrWhenBloodied(t *testing.T) {
	const spear, swarm = "weapon Spear: damage=8 thrown=3 reach=5 range=30", "weapon Bites: damage=8 bloodied=4"
	beset(t, "", spear).Do("Beast", bash, 15).Want("Ilsa hp 52")
	beset(t, "", spear).Do("Beast", bash+" distance:20", 15).Want("Ilsa hp 57")
	beset(t, "", swarm).GM(hurt("Beast", "24")).Do("Beast", bash, 15).Want("Ilsa hp 52")
	beset(t, "", swarm).GM(hurt("Beast", "25")).Do("Beast", bash, 15).Want("Ilsa hp 56")
}

func TestAnAbilityGrapplesAsAWeaponDoes(t *testing.T) {
	beset(t, "", "ability Whelm: effect=restrained escape=12").Do("Beast", "use what:Whelm target:Ilsa").Want("Ilsa is grappled").
		GM(hurt("Beast", "50")).Want("Ilsa is not restrained", "Ilsa is not grappled")
}

func TestDamageTypesMayBeWrittenBesideTheirDice(t *testing.T) {
	const two = "damage=1d8+3 type=slashing damage2=1d6 type2=fire reach=10"
	for typed, want := range map[string]string{
		"damage=1d8+3[slashing]+1d6[fire] reach=10":     two,
		"damage=1d8[slashing]+3+1d6[fire] reach=10":     two,
		"reach=10 damage: 1d8 + 3 Slashing + 1d6 fire":  two,
		`damage="1d8+3 slashing, 1d6 fire" reach=10`:    two,
		"damage=1d8+3+1d6[fire] type=slashing reach=10": two,
		"damage=2d6ro<3+3[fire]":                        "damage=2d6ro<3+3 type=fire",
		"damage=2d6ro<3+3 fire":                         "damage=2d6ro<3+3 type=fire",
		"damage=1d8[fire]+1d6":                          "damage=1d8 type=fire damage2=1d6",
		"damage=1 damage2=1d6[fire]":                    "damage=1 damage2=1d6 type2=fire",
		"damage=1d8 slashing + 2 fire":                  "damage=1d8 type=slashing damage2=2 type2=fire",
		`damage=1d8 note="More damage: 2 fire"`:         `damage=1d8 note="More damage: 2 fire"`,
		`note="More damage: 2 fire" damage=1d8[silver]`: `damage=1d8 note="More damage: 2 fire"`,
	} {
		if e, err := sys.ParseEntry("weapon", "Brand", typed); err != nil || sys.EntryStats(e) != want {
			t.Errorf("%s gives %s, %v", typed, sys.EntryStats(e), err)
		}
	}
	if _, err := sys.ParseEntry("weapon", "Brand", "damage=1[fire]+1[cold]+1[acid]+1[force]"); err == nil || !strings.Contains(err.Error(), "damage4") {
		t.Errorf("got %v", err)
	}
}
