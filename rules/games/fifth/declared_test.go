package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// playRound has every die of the round show 3.
func playRound(t *testing.T, table *rulestest.Table) *rulestest.Table {
	t.Helper()
	if err := table.Try(rulestest.GM, play.PlayRound{}, threes{}); err != nil {
		t.Fatal(err)
	}
	return table
}

func TestADeclaredAreaAroundItsUserIsNotHeldForFriendsWhomItSpares(t *testing.T) {
	for _, line := range []string{`cast spell:"Spirit Guardians"`, `use what:"Turn Undead"`} {
		table := seat(t, "class=cleric level=5", "spell Spirit Guardians").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", "M1", "Ogre", "C2").GM(actions.SetStats{Target: "Ogre", Stats: "type=undead"}).Start("", 10, 1, 20)
		table.Fork().GM(actions.PlaceAt{Target: "Bram", At: "B2"}).Do("Ilsa", line).Want("says Declared", "omits covers")
		table.Do("Ilsa", line).Do("Bram", "dash to:B1")
		playRound(t, table).Want("Bram at B1", "Bram hp 20", "says Wisdom save", "omits held")
	}
}

func TestADeclaredAreaAroundItsUserCatchesOnlyTheFriendsWhoWereInIt(t *testing.T) {
	for square, want := range map[string]string{"B2": "says Bram: Constitution save", "M1": "says is held"} {
		table := seat(t, "", "ability Stunning Screech: from=\"Lingering outburst\" save=con/14 effect=stunned burst=20 except=demon").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", square, "Ogre", "C2").Start("", 10, 1, 20)
		table.Do("Ilsa", `use what:"Stunning Screech"`).Do("Bram", "dash to:B1")
		playRound(t, table).Want(want)
	}
}

func TestAPlannedAttackOnOneWhoWasDownAlreadyGoesToThem(t *testing.T) {
	table := seat(t, "").Hero("Bram", "hp=20", club).Start("", 1, 10, 20).GM(actions.Adjust{Target: "Ilsa", Amount: "20"})
	queued := rulestest.New(t, sys).Hero("Bram", "hp=20").Hero("Ilsa", "hp=20").Foe("Ogre", "hp=50", club).Start("", 20, 1, 10)
	queued.GM(actions.Adjust{Target: "Ilsa", Amount: "20"}).Do("Ogre", bash+" queue:true")
	queued.Do("Bram", "wait", 1, 1, 10).Want("says Ogre attacks Ilsa")
	playRound(t, table.Set("pace", "together").Do("Ogre", bash)).Want("says Ogre attacks Ilsa", "omits Ogre attacks Bram")
}

func TestAPlannedAttackLeavesOneWhoHasFallenSince(t *testing.T) {
	table := seat(t, "").Hero("Bram", "hp=20", club).Set("pace", "together").Start("", 1, 10, 20).Do("Ogre", bash)
	playRound(t, table.GM(actions.Adjust{Target: "Ilsa", Amount: "20"})).Want("says Ogre attacks Bram")
}

func TestADeclaredPartOfAMultiattackIsFollowedByTheRestWithNoWarning(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=200").
		Foe("Drake", `multiattack="Roar + Bite"`, "ability Roar: save=wis/1 effect=frightened rounds=1 range=30", "weapon Bite: attack=20 damage=5")
	table.Set("pace", "together").Start("", 1, 20).Do("Drake", "use what:Roar target:Ilsa")
	playRound(t, table).Want("Ilsa hp 195", "omits falls to tactics")
}

func TestABonusAttackCanBeDeclaredAfterAnotherAction(t *testing.T) {
	table := seat(t, "class=barbarian level=3 subclass=berserker", "weapon Axe: attack=20 damage=5").Set("pace", "together").Start("", 20, 1)
	playRound(t, table.Do("Ilsa", "use what:Rage choice:Frenzy").Do("Ilsa", strike)).Want("Ogre hp 43")
	playRound(t, table.Do("Ilsa", "dodge").Do("Ilsa", strike+" queue:true")).Want("Ogre hp 36", "omits did not happen")
}

func TestAWalkerThroughWallsCanDeclareAMoveIntoOne(t *testing.T) {
	table := seat(t, "", "trait Incorporeal Movement").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "P1").GM(actions.Paint{Cells: "C1,O1", Terrain: "wall"}).Start("", 20, 1)
	table.Refuse("Ogre", "move to:O1", "is a wall").Do("Ilsa", "move to:C1").Do("Ilsa", "wait")
	playRound(t, table).Want("Ilsa at C1")
}

func TestASecondBonusActionTakesThePlaceOfTheOneDeclared(t *testing.T) {
	table := seat(t, "class=cleric level=3", "spell Healing Word", "spell Shield of Faith").Set("pace", "together").Start("", 20, 1)
	table.Do("Ilsa", `cast spell:"Healing Word"`).Do("Ilsa", "dodge").Do("Ilsa", `cast spell:"Shield of Faith"`)
	playRound(t, table).Want("says dodges", "Ilsa is Shield of Faith", "omits Healing Word", "Ilsa slots1 3")
}

func TestABonusSpellIsRefusedAfterADeclaredSpellThatIsNoCantrip(t *testing.T) {
	table := seat(t, "class=cleric level=3", "spell Healing Word", "spell Bless", "spell Guidance").Set("pace", "together").Start("", 20, 1)
	table.Do("Ilsa", "cast spell:Bless").Refuse("Ilsa", `cast spell:"Healing Word"`, "can be a cantrip")
	table.Do("Ilsa", "cast spell:Guidance").Do("Ilsa", `cast spell:"Healing Word"`)
}
