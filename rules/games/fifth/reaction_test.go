package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

// shielded has the Ogre up, with two attacks.
func shielded(t *testing.T, stats string) *rulestest.Table {
	t.Helper()
	return duel(t, stats, sword, shield).GM(set("Ogre", "attacks=2")).Do("Ilsa", "wait")
}

func TestAReactionIsOfferedOnlyIfItWouldTurnTheHitAndCanBePaidFor(t *testing.T) {
	table := shielded(t, "slots1=1").Do("Ogre", bash, 15).Want("asking Ilsa", "pings Ilsa")
	if o := view.NewPrompt(table.Fight, table.Public()).Options; len(o) != 2 || o[0].Label != "Shield 100%" {
		t.Errorf("got %+v", o)
	}
	shielded(t, "slots1=1").Do("Ogre", bash, 16, 1).Want("Ilsa hp 19")
	shielded(t, "slots1=1").Do("Ogre", bash, 10).Want("asking nobody")
	shielded(t, "slots1=1 ").GM(set("Ilsa", "ac=24")).Do("Ogre", bash, 20, 1, 1).Want("Ilsa hp 18")
	shielded(t, "slots1=0/1").Do("Ogre", bash, 15, 1).Want("Ilsa hp 19")
	duel(t, "slots1=1", shield).Refuse("Ilsa", "cast spell:Shield", "is a reaction")
}

func TestShieldLastsUntilItsCastersNextTurn(t *testing.T) {
	table := shielded(t, "slots1=2").Do("Ogre", bash, 15).Do("Ilsa", "cast spell:Shield").Want("Ilsa hp 20", "Ilsa slots1 1", "Ilsa ac 20", "up Ogre")
	table.Do("Ogre", bash, 15).Want("Ilsa hp 20", "up Ilsa", "Ilsa ac 15").Do("Ilsa", "wait").Do("Ogre", bash, 15).Want("asking Ilsa")
}

func TestOneReactionUntilTheNextTurn(t *testing.T) {
	duel(t, "", "ability Parry: reaction=1 ac=+2").GM(set("Ogre", "attacks=2")).Do("Ilsa", "wait").
		Do("Ogre", bash, 11).Do("Ilsa", "use what:Parry").Want("Ilsa ac 15").Do("Ogre", bash, 11, 3).Want("Ilsa hp 17")
}

func TestStandingOrdersAnswerForAReaction(t *testing.T) {
	shielded(t, "slots1=1").Order("Ilsa", state.Auto).Do("Ogre", bash, 15).Want("Ilsa slots1 0", "asking nobody")
	shielded(t, "slots1=1").Order("Ilsa", state.Take).Do("Ogre", bash, 15, 3).Want("Ilsa slots1 1", "Ilsa hp 17")
}

func TestAPressGoesOnAfterTheAnswer(t *testing.T) {
	press(shielded(t, "slots1=1"), "Ogre", bash, 15).Do("Ilsa", "take-hit", 3, 16, 4).Want("Ilsa hp 13", "up Ilsa")
}

// engaged has Ilsa up, beside the Ogre.
func engaged(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return onMap(duel(t, stats, entries...), "Ilsa", "B2", "Ogre", "C2")
}

func TestLeavingReachProvokesAnAttackUnasked(t *testing.T) {
	table := engaged(t, "").Do("Ilsa", "move to:B3").Do("Ilsa", "move to:B4", 15, 6).Want("Ilsa hp 14", "Ilsa at B4", "says opportunity attack")
	table.Do("Ilsa", "move to:B3").Do("Ilsa", "move to:B4").Want("omits opportunity")
}

func TestWhatProvokesNoAttack(t *testing.T) {
	engaged(t, "").Do("Ilsa", "disengage to:B6").Want("Ilsa at B6")
	engaged(t, "").GM(give("Ilsa", "invisible")).Do("Ilsa", "move to:B6")
	engaged(t, "").GM(give("Ogre", "stunned")).Do("Ilsa", "move to:B6")
	engaged(t, "").GM(give("Ogre", "surprised")).Do("Ilsa", "move to:B6")
	onMap(beset(t, "", sword+" reach=10").Do("Beast", "wait"), "Ilsa", "B2", "Beast", "C2").Do("Ilsa", "move to:A2").Do("Ilsa", "move to:A5", 2)
}

func TestAnOpportunityAttackCanDropTheMoverOnItsWay(t *testing.T) {
	table := onMap(duel(t, "").GM(hurt("Ilsa", "19")), "Ilsa", "A1", "Ogre", "C2").GM(actions.Paint{Cells: "A2:B2,D2:G2", Terrain: "wall"})
	table.Do("Ilsa", "move to:G1", 15, 6).Want("Ilsa is dying", "Ilsa at D1", "up Ogre")
}

func TestAMoveGoesOnAfterAReactionToItsOpportunityAttack(t *testing.T) {
	engaged(t, "slots1=1", shield).Do("Ilsa", "move to:B6", 15).Want("asking Ilsa").Do("Ilsa", "cast spell:Shield").
		Want("Ilsa at B6", "Ilsa hp 20", "up Ilsa", "says 10 feet")
}
