package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestANameCannotCaptureAGroup(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Seat(t)
		f.GM(g.Several(f, "Rat", 4))
		for name, why := range map[string]string{
			"foes": "side", "PARTY": "side", "Allies": "side", "Føes": "side", "Rat*": "*", "Imp*": "*", "*": "*",
			"Rat 1-4": "range", "rat 2 – 3": "range", "Aria, Orc": "list",
		} {
			f.Deny("Cara", g.Join(f, name), why).Deny(rulestest.GM, g.Adding(f, name), why).Deny(rulestest.GM, g.Several(f, name, 2), why)
		}
		f.GM(g.Adding(f, "Foe")).GM(g.Adding(f, "Aria, the Elder")).GM(g.Adding(f, "Imp 1-2")).Deny(rulestest.GM, g.Several(f, "Imp", 2), "range")
	})
}

func TestANewSideCannotTakeAName(t *testing.T) {
	f := enginetest.InTAR.Seat(t).Apply("Aria", actions.Leave{})
	on := func(add actions.Add, side string) actions.Add { add.Side = side; return add }
	for _, side := range []string{"orc", "Aria", "Imp"} {
		f.Deny(rulestest.GM, on(enginetest.InTAR.Adding(f, "Imp"), side), "name").Deny("Cara", actions.Join{Sheet: f.Sheet("Imp", ""), Side: side}, "name")
	}
	f.Deny(rulestest.GM, on(enginetest.InTAR.Several(f, "Imp", 2), "Imp 2"), "name").GM(on(enginetest.InTAR.Adding(f, "Imp"), "Räuber")).GM(on(enginetest.InTAR.Adding(f, "Elf"), "rauber")).Want("says to Räuber")
	f.GM(on(enginetest.InTAR.Adding(f, "Bat"), "Orc 2")).GM(enginetest.InTAR.Adding(f, "Orc")).Want("says Orc 3")
}

func TestANameIsJudgedAgainOnAdmission(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	request := f.Apply("Cara", enginetest.InTAR.Join(f, "Cara")).Last.Resolution.JoinRequest
	f.GM(actions.Add{Sheet: f.Sheet("Imp", ""), Side: "cara"}).Deny(rulestest.GM, actions.Admit{Request: request}, "side")
}

func TestASideDoesNotGiveAwayASecretNamesake(t *testing.T) {
	f := enginetest.InTAR.Seat(t)
	f.GM(enginetest.InTAR.Secret(f, "Shade")).Apply("Cara", actions.Join{Sheet: f.Sheet("Cara", ""), Side: "Shade"}).Want("omits Shade 2")
	f.GM(actions.Reveal{Target: "Shade 2"})
}

func TestANameDoesNotGiveAwayASecretSide(t *testing.T) {
	g := enginetest.InTAR
	for _, f := range []*rulestest.Table{g.Seat(t), g.Start(t)} {
		shade := g.Secret(f, "Shade")
		shade.Side = "cara"
		f.GM(shade).Apply("Cara", g.Join(f, "Cara"))
		if f.State.Started {
			enginetest.Admit(f)
		}
		if rules.FindExact(f.State.Combatants, "Cara") == nil {
			t.Errorf("Cara is not in under that name:\n%s", f.Text())
		}
	}
}

func TestThoseWhoLeaveAreRecordedUntilTheyComeBack(t *testing.T) {
	f := enginetest.InTAR.Seat(t)
	f.GM(enginetest.InTAR.Secret(f, "Shade")).GM(enginetest.InTAR.Fell("Orc")).Apply("Aria", actions.Leave{}).GM(actions.Remove{Target: "Orc, Shade"})
	left := []state.Departure{{Name: "Aria"}, {Name: "Orc", Down: true, Enemy: state.Foes}, {Name: "Shade", Secret: true, Enemy: state.Foes}}
	check := func(f *rulestest.Table, want []state.Departure) {
		t.Helper()
		if diff := cmp.Diff(want, f.State.Left); diff != "" {
			t.Error(diff)
		}
	}
	check(f, left)
	check(f.Apply("Aria", enginetest.InTAR.Join(f, "Aria")), left[1:])
	check(f.Undo(0).GM(enginetest.InTAR.Adding(f, "Orc")), left)
}

func TestNumberedCombatantsMayBeNamedAfterTheirOwnSide(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	add := actions.Add{Sheet: f.Sheet("Imp", ""), Name: "Red", Side: "red", Count: new(2)}
	f.GM(add).Want("says Red 1 and Red 2")
	add.Count = nil
	f.Deny(rulestest.GM, add, "a side's name")
}
