package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
)

func TestANameCannotCaptureAGroup(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.seat(t)
		f.GM(g.several(f, "Rat", 4))
		for name, why := range map[string]string{
			"foes": "side", "PARTY": "side", "Allies": "side", "Føes": "side", "Rat*": "*", "Imp*": "*", "*": "*",
			"Rat 1-4": "range", "rat 2 – 3": "range", "Aria, Orc": "list",
		} {
			f.Deny("Cara", g.join(f, name), why).Deny(gm, g.add(f, name), why).Deny(gm, g.several(f, name, 2), why)
		}
		f.GM(g.add(f, "Foe")).GM(g.add(f, "Aria, the Elder")).GM(g.add(f, "Imp 1-2")).Deny(gm, g.several(f, "Imp", 2), "range")
	})
}

func TestANewSideCannotTakeAName(t *testing.T) {
	f := inTAR.seat(t).Apply("Aria", rules.Leave{})
	on := func(add rules.Add, side string) rules.Add { add.Side = side; return add }
	for _, side := range []string{"orc", "Aria", "Imp"} {
		f.Deny(gm, on(inTAR.add(f, "Imp"), side), "name").Deny("Cara", rules.Join{Sheet: f.Sheet("Imp", ""), Side: side}, "name")
	}
	f.Deny(gm, on(inTAR.several(f, "Imp", 2), "Imp 2"), "name").GM(on(inTAR.add(f, "Imp"), "Räuber")).GM(on(inTAR.add(f, "Elf"), "rauber")).Want("says to Räuber")
	f.GM(on(inTAR.add(f, "Bat"), "Orc 2")).GM(inTAR.add(f, "Orc")).Want("says Orc 3")
}

func TestANameIsJudgedAgainOnAdmission(t *testing.T) {
	f := inTAR.start(t)
	knock := f.Apply("Cara", inTAR.join(f, "Cara")).Last.Resolution.Knock
	f.GM(rules.Add{Sheet: f.Sheet("Imp", ""), Side: "cara"}).Deny(gm, rules.Admit{Knock: knock}, "side")
}

func TestASideDoesNotGiveAwayASecretNamesake(t *testing.T) {
	f := inTAR.seat(t)
	f.GM(inTAR.secret(f, "Shade")).Apply("Cara", rules.Join{Sheet: f.Sheet("Cara", ""), Side: "Shade"}).Want("omits Shade 2")
	f.GM(rules.Unveil{Target: "Shade 2"})
}

func TestThoseWhoLeaveAreRecordedUntilTheyComeBack(t *testing.T) {
	f := inTAR.seat(t)
	f.GM(inTAR.secret(f, "Shade")).GM(inTAR.fell("Orc")).Apply("Aria", rules.Leave{}).GM(rules.Remove{Target: "Orc, Shade"})
	left := []rules.Departure{{Name: "Aria"}, {Name: "Orc", Down: true}, {Name: "Shade", Secret: true}}
	check := func(f *table, want []rules.Departure) {
		t.Helper()
		if diff := cmp.Diff(want, f.State.Left); diff != "" {
			t.Error(diff)
		}
	}
	check(f, left)
	check(f.Apply("Aria", inTAR.join(f, "Aria")), left[1:])
	check(f.Undo(0).GM(inTAR.add(f, "Orc")), left)
}

func TestNumberedCombatantsMayBeNamedAfterTheirOwnSide(t *testing.T) {
	f := inTAR.start(t)
	add := rules.Add{Sheet: f.Sheet("Imp", ""), Name: "Red", Side: "red", Count: new(2)}
	f.GM(add).Want("says Red 1 and Red 2")
	add.Count = nil
	f.Deny(gm, add, "a side's name")
}
