package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

// facing has Ilsa declare against an Ogre who goes first, and has some spells.
func facing(t *testing.T, ogreAt string, spells ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, sys).Hero("Ilsa", "class=wizard level=5", blade, "spell Fire Bolt", "spell Magic Missile", "spell Fireball").
		Foe("Ogre", "hp=50 spell-dc=20 slots1=1 slots3=1 slots6=1 slots8=1", spells...).Hero("Bram", "hp=20")
	return onMap(table.Set("pace", "together"), "Ilsa", "D2", "Ogre", ogreAt).Start("", 1, 20, 1)
}

func TestThePostNamesWhatTookADeclaredAction(t *testing.T) {
	for spell, cause := range map[string]string{"Fear": "Fear", "Command choice:Halt": "Command", "Command choice:Flee": "Command"} {
		table := facing(t, "A2", "spell Fear", "spell Command").Do("Ilsa", strike).Do("Ogre", "cast target:Ilsa spell:"+spell)
		playRound(t, table).Want("says did not happen: "+cause+" took their action", "omits goes on")
	}
}

func TestThePostSaysWhatKeepsASpellOff(t *testing.T) {
	for _, ward := range []string{"Globe of Invulnerability", "Antimagic Field"} {
		for _, spell := range []string{"Fire Bolt", "Magic Missile", "Fireball"} {
			table := facing(t, "M2", "spell "+ward).Do("Ilsa", `cast target:Ogre spell:"`+spell+`"`).Do("Ogre", `cast spell:"`+ward+`"`)
			playRound(t, table).Want("says The "+ward+" keeps "+spell+" from Ogre", "Ogre hp 50", "omits vs AC")
		}
	}
}

func TestNobodyIsSaidToBeInsideALight(t *testing.T) {
	for _, spell := range []string{"Sunbeam at:A1", "Daylight at:A1"} {
		table := facing(t, "A2", "spell Sunbeam", "spell Daylight").Do("Ilsa", "dash to:P2").Do("Ogre", "cast spell:"+spell)
		playRound(t, table).Want("Ilsa at P2", "omits inside", "omits leaves")
	}
}

func TestASpellCanBeDeclaredInAnAreaThatItsCasterCanLeave(t *testing.T) {
	table := facing(t, "P2", "spell Silence")
	playRound(t, table.Do("Ogre", "cast spell:Silence at:B2")).Do("Ilsa", `cast spell:"Magic Missile" target:Ogre`)
	playRound(t, table).Want("Ogre hp 38")
}

func TestADeclaredVolleyStepsRoundAWall(t *testing.T) {
	table := seat(t, "", "ability Volley", "weapon Bow: attack=20 damage=5 range=150/600").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "H1").GM(actions.Paint{Cells: "B1,B2", Terrain: "wall"}).Start("", 20, 1)
	playRound(t, table.Do("Ilsa", "use what:Volley target:Ogre")).Want("Ogre hp 45")
}

func TestThePostSaysWhenADeclaredAttackIsThrownInstead(t *testing.T) {
	const dart = "weapon Dart: attack=20 damage=1 range=60"
	playRound(t, declaring(t, "A1", "K1", "", blade, dart).Do("Ilsa", strike)).Want("says Blade does not reach Ogre, so Dart is used")
	playRound(t, declaring(t, "A1", "D1", "", blade, dart).Do("Ilsa", strike)).Want("Ogre hp 45", "omits does not reach")
}

func TestADeclaredAttackTakesAnotherWeaponForOneThatWasDropped(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=20", "weapon Longsword: attack=20 damage=5", "weapon Dagger: attack=20 damage=1").
		Foe("Ogre", "hp=50 spell-dc=20 slots3=1", "spell Fear")
	onMap(table.Set("pace", "together"), "Ilsa", "B2", "Ogre", "A2").Start("", 1, 20).Do("Ogre", "cast spell:Fear target:Ilsa")
	playRound(t, table).GM(actions.Clear{Target: "Ogre", Name: "concentrating"}).GM(actions.PlaceAt{Target: "Ogre", At: "O2"})
	playRound(t, table.Do("Ilsa", strike)).Want("Ogre hp 49", "says one that can: Dagger")
}

func TestAHastedTurnHasItsExtraAttackAndTheSecondWeapons(t *testing.T) {
	table := declaring(t, "A1", "B1", "class=wizard level=5", "spell Haste", "weapon Kris: attack=20 damage=5 properties=light", "weapon Dirk: attack=20 damage=1 properties=light")
	playRound(t, table.Do("Ilsa", "cast spell:Haste")).GM(actions.SetStats{Target: "Ogre", Stats: "hp=50/50"})
	playRound(t, table.Do("Ilsa", "attack target:Ogre with:Kris").Do("Ilsa", "attack target:Ogre with:Dirk queue:true")).Want("Ogre hp 39")
}

func TestAFlierWithNoWalkingSpeedIsNotStoppedByAnAreaElsewhere(t *testing.T) {
	table := declaring(t, "A1", "P3", "speed=0 fly=30 slots1=1", "spell Fog Cloud")
	playRound(t, table.Do("Ilsa", `cast spell:"Fog Cloud" at:P1`))
	playRound(t, table.Do("Ilsa", "move to:F1").Do("Ilsa", "dodge")).Want("Ilsa at F1", "omits no further")
}

func TestALegendaryMoveStopsShortOfAHazard(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=90 slots5=1", "spell Insect Plague").
		Foe("Ogre", "hp=50 legendary=3", "trait Legendary Action", `ability Move: from="Legendary move" legendary=1 range=60`)
	onMap(table.Set("pace", "together"), "Ilsa", "A2", "Ogre", "P2").GM(actions.SetTactics{As: "Ogre", Rules: "wait", Auto: new(true)}).Start("", 20, 1)
	by, cast := table.Act("Ilsa", `cast spell:"Insect Plague" at:G2`)
	if err := table.Try(by, cast, threes{}); err != nil {
		t.Fatal(err)
	}
	table.Want("Ogre hp 50", "says Ogre uses Move", "omits Ogre enters")
}

func TestTheNextDeclaredActionTakesThePlaceOfOneThatFails(t *testing.T) {
	table := seat(t, "class=cleric level=1", blade, "spell Cure Wounds").Set("pace", "together").Start("", 20, 1)
	playRound(t, table.Do("Ilsa", `cast spell:"Cure Wounds"`).Do("Ilsa", "dodge queue:true")).Want("says Ilsa dodges", "Ogre hp 50")
}

func TestADeclaredAttackOnOnesCharmerIsWarnedOf(t *testing.T) {
	table := facing(t, "A2", "spell Charm Person").GM(actions.SetStats{Target: "Ilsa", Stats: "type=humanoid"})
	table.Fork().Do("Ilsa", strike).Want("omits cannot be made")
	playRound(t, table.Do("Ogre", `cast spell:"Charm Person" target:Ilsa`))
	table.Do("Ilsa", strike).Want("says that attack cannot be made. Ilsa is charmed by Ogre")
}

func TestADeclaredSpellAtSomeoneInAGlobeIsWarnedOf(t *testing.T) {
	const missile = `cast spell:"Magic Missile" target:Ogre`
	table := facing(t, "M2", "spell Globe of Invulnerability")
	table.Fork().Do("Ilsa", missile).Want("omits keeps it from")
	playRound(t, table.Do("Ogre", `cast spell:"Globe of Invulnerability"`)).Do("Ilsa", missile).Want("says keeps it from Ogre")
}

func TestADeclaredAttackClosesInWithAnotherWeaponForOneThatWasDropped(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=20", "weapon Shortbow: attack=20 damage=5", "weapon Rapier: attack=20 damage=1").
		Foe("Ogre", "hp=50 spell-dc=20 slots3=1", "spell Fear")
	onMap(table.Set("pace", "together"), "Ilsa", "B2", "Ogre", "A2").Start("", 1, 20).Do("Ogre", "cast spell:Fear target:Ilsa")
	playRound(t, table).GM(actions.Clear{Target: "Ogre", Name: "concentrating"}).GM(actions.PlaceAt{Target: "Ogre", At: "J2"})
	playRound(t, table.Do("Ilsa", strike)).Want("Ogre hp 49", "says one that can: Rapier", "omits falls to tactics")
}

func TestTheEndOfATimeStopIsToldOnce(t *testing.T) {
	table := declaring(t, "A1", "B1", "slots9=1", blade, "spell Time Stop").Do("Ilsa", `cast spell:"Time Stop"`).Do("Ilsa", strike+" queue:true")
	playRound(t, table).Want("Ogre hp 45", "says Time Stop ends on Ilsa", "omits Stopped in time", "Ogre is not Stopped in time")
}

func TestASpellChangesTheDeclarationOfTheOnlyOneWhoKnowsIt(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=20").Foe("Ogre", "hp=50 slots1=1", "spell Magic Missile").Foe("Imp", "hp=5")
	table.Set("pace", "together").Start("", 3, 2, 1).Do("Ogre", "dodge")
	by, cast := table.Act("Ogre", `cast spell:"Magic Missile" target:Ilsa`)
	cast.As = ""
	table.Apply(by, cast).Want("says Declared for Ogre: /cast Magic Missile")
}
