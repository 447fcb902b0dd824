package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestInitiativeIsD20AndDexterityInOrderOfEntry(t *testing.T) {
	seat(t, "dex=14").Start("", 10, 11).Want("up Ilsa")
	seat(t, "dex=14").Start("", 10, 13).Want("up Ogre")
}

func TestATieGoesToDexterityAndThenToWhoEnteredFirst(t *testing.T) {
	seat(t, "dex=8").Start("", 11, 10).Want("up Ogre")
	seat(t, "").Start("", 10, 10).Want("up Ilsa")
}

func TestTheSurprisedLoseTheirFirstTurnAndCannotReactUntilItEnds(t *testing.T) {
	seat(t, "slots1=1", shield).Start("foes", 1, 20).Want("up Ogre", "Ilsa is surprised").
		Do("Ogre", bash, 12, 3).Want("Ilsa hp 17", "round 2", "up Ogre", "Ilsa is not surprised")
	seat(t, "slots1=1", shield).Start("foes", 20, 1).Want("up Ogre", "says Ilsa is surprised, and loses the turn").
		Do("Ogre", bash, 12).Want("asking Ilsa")
	seat(t, "").Start("both", 20, 1).Want("round 2", "up Ilsa")
}

func TestWithNoMapTheActionEndsTheTurnAndAMoveDoesNot(t *testing.T) {
	duel(t, "", sword).Do("Ilsa", "move distance:20ft").Want("up Ilsa", "says 20 feet").
		Refuse("Ilsa", "move distance:15", "15 feet is too far; Ilsa has 10").Do("Ilsa", strike, 1).Want("up Ogre")
}

func TestOnAMapTheTurnWaitsWhileMovementIsLeft(t *testing.T) {
	table := onMap(duel(t, "", bow), "Ilsa", "A1", "Ogre", "F1")
	table.Do("Ilsa", "move to:C1").Do("Ilsa", strike, 1).Want("up Ilsa", "says still has 20 feet").Refuse("Ilsa", strike, "used this turn's action")
	table.Fork().Do("Ilsa", "wait").Want("up Ogre", "says ends the turn")
	table.Refuse("Ilsa", "move to:C6", "25 feet away; Ilsa has 20").Do("Ilsa", "move to:C5").Want("up Ogre")
}

func TestTheTurnWaitsForABonusActionThatCouldBeTakenNow(t *testing.T) {
	const wind = "ability Wind: heal=1d10 bonus=1 uses=1 self=1"
	duel(t, "", sword, wind).Refuse("Ilsa", "use what:Wind", "would be wasted").Do("Ilsa", strike, 1).Want("up Ogre")
	duel(t, "slots1=1", sword, "spell Word: level=1 heal=1d4 bonus=1").Do("Ilsa", strike, 1).Want("up Ilsa", "says a bonus action")
	duel(t, "", sword, "spell Word: level=1 heal=1d4 bonus=1").Do("Ilsa", strike, 1).Want("up Ogre")
	table := duel(t, "", sword, wind).GM(hurt("Ilsa", "9")).Refuse("Ilsa", "use what:Wind target:Ogre", "its user alone")
	table.Do("Ilsa", strike, 1).Want("up Ilsa", "says a bonus action").Do("Ilsa", "use what:Wind", 2).Want("Ilsa hp 13", "up Ogre")
	table.Do("Ogre", "wait").Do("Ilsa", strike, 1).Want("up Ogre")
}

func TestOneBonusActionATurn(t *testing.T) {
	duel(t, "", sword, "weapon Dirk: attack=5 damage=1d4 bonus=1").Do("Ilsa", strike+" with:Dirk", 1).Want("up Ilsa").
		Refuse("Ilsa", strike+" with:Dirk", "used this turn's bonus action").Do("Ilsa", strike, 1).Want("says with Sword", "up Ogre")
}

func TestDashAddsSpeedAgain(t *testing.T) {
	table := onMap(duel(t, ""), "Ilsa", "A1", "Ogre", "A6")
	table.Fork().Do("Ilsa", "dash to:M1").Want("Ilsa at M1", "up Ogre")
	table.Do("Ilsa", "dash").Want("up Ilsa").Refuse("Ilsa", "move to:N1", "has 60").Do("Ilsa", "move to:M1").Want("up Ogre")
}

func TestCunningActionDashesAsABonusAction(t *testing.T) {
	onMap(duel(t, "traits=cunning-action", sword), "Ilsa", "A1", "Ogre", "N1").Do("Ilsa", "dash to:Ogre").Do("Ilsa", strike, 1).Want("up Ogre")
}

func TestDodgeLastsUntilTheNextTurn(t *testing.T) {
	duel(t, "").Do("Ilsa", "dodge").Do("Ogre", bash, 20, 2).Want("Ilsa hp 20", "Ilsa is not dodging").
		Do("Ilsa", "dodge").GM(give("Ilsa", "grappled")).Do("Ogre", bash, 2)
}

func TestHelpGivesAnAllysFirstAttackAdvantage(t *testing.T) {
	table := seat(t, "").Hero("Bram", "attacks=2", sword).Start("", 20, 1, 10).Refuse("Ilsa", "assist target:Bram", "names the enemy")
	table.Do("Ilsa", "assist target:Ogre").Fork().Do("Bram", strike, 1, 2).Want("says an ally helps").Do("Bram", strike, 1)
	table.Do("Bram", "wait").Do("Ogre", "wait").Do("Ilsa", "wait").Do("Bram", strike, 1)
}

func TestEachOfSeveralAttacksIsItsOwnCommand(t *testing.T) {
	duel(t, "attacks=2", sword, bow).Do("Ilsa", strike, 1).Want("up Ilsa", "says another attack").
		Refuse("Ilsa", "dodge", "used this turn's action").Do("Ilsa", strike+" with:Bow", 1).Want("up Ogre")
}

func dragon(t *testing.T) *rulestest.Table {
	t.Helper()
	return beset(t, `multiattack="Roar + Bite + 2 Claw/Horn or 2 Spit"`, "weapon Claw: damage=1", "weapon Horn: damage=2", "weapon Bite: damage=10",
		"weapon Spit: damage=3 range=30", "weapon Tail: damage=4", "ability Roar: effect=deafened")
}

func TestMultiattackHoldsToOneOfItsRoutines(t *testing.T) {
	dragon(t).Do("Beast", bash+" with:Claw", 15).Refuse("Beast", bash+" with:Spit", "Go on with Bite").Do("Beast", bash+" with:Horn", 15).
		Refuse("Beast", bash+" with:Claw", "not part of").Do("Beast", bash+" with:Bite", 15).Want("Ilsa hp 47", "up Ilsa")
	dragon(t).Do("Beast", bash+" with:Spit", 15).Do("Beast", bash, 15).Want("Ilsa hp 54", "up Ilsa")
	dragon(t).Do("Beast", bash+" with:Tail", 15).Want("up Ilsa")
	dragon(t).Do("Beast", "use what:Roar target:Ilsa").Want("up Beast").Do("Beast", bash, 15).Want("says with Bite")
}

func TestOnePressOrPlanMakesAllTheAttacks(t *testing.T) {
	press(dragon(t), "Beast", bash, 15, 15, 15).Want("Ilsa hp 48", "up Ilsa")
	dragon(t).Do("Beast", bash+" with:multi", 15, 15, 15).Want("Ilsa hp 48", "up Ilsa").Refuse("Ilsa", "attack target:Beast with:Multiattack", "one attack")
	press(dragon(t), "Beast", bash+" with:Bite", 15, 1, 15).Want("Ilsa hp 49", "up Ilsa")
	dragon(t).Do("Beast", "wait").Do("Beast", bash+" queue:True").Do("Ilsa", "wait", 15, 15, 15).Want("Ilsa hp 48", "up Ilsa")
	dragon(t).Do("Beast", bash+" with:Spit repeat:True", 15, 15).Do("Ilsa", "wait", 15, 15).Want("Ilsa hp 48", "up Ilsa")
}

func TestAPressLeavesTheRestOfTheAttacksWhenItsTargetFalls(t *testing.T) {
	table := seat(t, "attacks=2", sword).Foe("Rat", "hp=1").Start("", 20, 1, 1)
	press(table, "Ilsa", "attack target:Rat", 15, 1).Want("Rat is dead", "up Ilsa")
}

func TestADeclarationClosesInMakesAllTheAttacksAndEndsTheTurn(t *testing.T) {
	table := seat(t, "attacks=2", sword).Foe("Rat", "hp=1").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Rat", "D1", "Ogre", "D2").Start("", 20, 1, 1)
	table.Do("foes", "wait").Do("Ilsa", "attack target:Rat", 15, 1, 15, 1).Want("Rat is dead", "Ogre hp 46", "round 2", "omits tactics")
}

func TestADeclarationMaySplitItsAttacks(t *testing.T) {
	seat(t, "attacks=2", sword).Foe("Rat", "hp=9").Set("pace", "together").Start("", 20, 1, 1).Do("foes", "wait").
		Do("Ilsa", strike+" queue:True").Do("Ilsa", "attack target:Rat", 15, 1, 15, 2).Want("Ogre hp 46", "Rat hp 4", "round 2")
}

func TestOrdersCannotNameTheDodgeAction(t *testing.T) {
	duel(t, "").Deny("Ilsa", actions.SetOrders{Defense: "dodge"}, "no defense")
}

func TestADeclarationWalksUpRatherThanShootIfItCan(t *testing.T) {
	for square, weapon := range map[string]string{"H1": "Sword", "I1": "Bow"} {
		table := onMap(seat(t, "", sword, "weapon Bow: damage=1 range=80").Set("pace", "together"), "Ilsa", "A1", "Ogre", square).Start("", 20, 1)
		table.Do("Ogre", "wait").Do("Ilsa", strike, 1).Want("says with "+weapon, "round 2")
	}
}

func TestADeclaredAttackStandsUpFirst(t *testing.T) {
	seat(t, "", sword).Set("pace", "together").Start("", 20, 1).GM(give("Ilsa", "prone")).Do("Ogre", "wait").Do("Ilsa", strike, 1).Want("Ilsa is not prone")
}

func TestDefaultTacticsDashWhenNothingIsInReachAndMakeEveryAttack(t *testing.T) {
	table := onMap(seat(t, "attacks=2", sword), "Ilsa", "A1", "Ogre", "P1").GM(actions.SetTactics{As: "Ilsa", Auto: new(true)})
	table.Start("", 20, 1).Want("Ilsa at M1", "says dashes", "up Ogre").Do("Ogre", "wait", 15, 1, 15, 1).Want("Ilsa at O1", "Ogre hp 42", "omits ends the turn")
}
