package xel_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/view"
)

func impose(target, name string, rounds int) play.Action {
	e := actions.AddEffect{Target: target, Name: name}
	if rounds > 0 {
		e.Rounds = &rounds
	}
	return e
}

func TestYieldingGroundEndsFartherFromTheNearestEnemy(t *testing.T) {
	tb := mapped(duel(t, "", ""), "I1").GM(actions.PlaceAt{Target: "Kara", At: "C1"})
	tb.Refuse("Kara", "yield-ground to:G1", "farther").Refuse("Kara", "yield-ground to:C3", "farther").Refuse("Kara", "yield-ground to:Orc", "farther")
	tb.Fork().Do("Kara", "yield-ground to:B1").Want("Kara at B1")
	tb.Fork().GM(actions.Add{Sheet: tb.Sheet("Imp", ""), At: "A8", Secret: true}, 1).Do("Kara", "yield-ground to:A6").Want("Kara at A6")
	tb.GM(actions.Add{Sheet: tb.Sheet("Imp", ""), At: "A8"}, 1).Refuse("Kara", "yield-ground to:A6", "farther")
}

func TestANaturalWeaponIsNeverDroppedAndRollsNoCheck(t *testing.T) {
	tb := table(t).Hero("Kara", "", sword).Foe("Orc", "", "weapon Bite: damage=1d6 natural=1").Start("", 10, 1)
	tb.Do("Kara", "attack target:Orc hit:arm", 20, 8).Want("Orc is not disarmed", "omits Strength").Deny("gm", impose("Orc", "disarmed", 0), "can be dropped")
}

func TestTheGMDisarmsForReal(t *testing.T) {
	tb := duel(t, "", "").GM(impose("Kara", "Disarmed", 1)).Want("Kara is disarmed", "says drops Sword")
	tb.Fork().Do("Kara", "attack target:Orc", 1).Want("says unarmed")
	tb.Fork().Do("Kara", "equip what:Sword").Want("Kara is not disarmed")
	tb.Fork().GM(actions.Clear{Target: "Kara", Name: "disarmed"}).Want("says Sword in hand again")
	tb.GM(play.NextRound{}).Want("Kara is not disarmed", "says Sword in hand again")
}

func TestTheGMCatchesSomeoneUnawareForReal(t *testing.T) {
	tb := duel(t, "", "").GM(impose("Kara", "unaware", 0)).Want("up Orc")
	tb.Fork().GM(play.NextRound{}, 5).Want("up Orc", "Kara is unaware")
	tb.Do("Orc", "attack target:Kara", 8, 3).Want("says 4 surprise", "says cannot defend", "Kara hp 27", "Kara is not unaware")
	table(t).Hero("Kara", "").Foe("Orc", "").GM(impose("Kara", "unaware", 0)).Start("", 1).Want("up Orc")
}

func TestSomeoneMadeAwareBeforeTheStartActsWithTheAmbushers(t *testing.T) {
	tb := table(t).Hero("Kara", "").Hero("Lena", "").Foe("Orc", "").Do("", "aware target:Kara")
	tb.Start("foes", 10, 1).Want("up Kara", "Kara is not unaware", "Lena is unaware")
}

func TestTheNewlyAwareAreOfferedNoAttack(t *testing.T) {
	tb := table(t).Hero("Kara", "").Foe("Orc", "actions=1").Start("foes", 5)
	if !view.NewPrompt(tb.Fight, tb.Public()).Attack {
		t.Error("the ambusher is offered no attack")
	}
	tb.Do("Orc", "attack target:Kara", 1).Want("up Kara")
	if view.NewPrompt(tb.Fight, tb.Public()).Attack || tb.LegalFor(tb.Who("Kara"), rules.Attack) != nil {
		t.Error("Kara is offered an attack")
	}
}
