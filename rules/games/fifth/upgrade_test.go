package fifth_test

import (
	"encoding/json"
	"os"
	"testing"

	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// stored opens a fight as the release of format 2 saved it. Format 1 had no fifth edition.
func stored(t *testing.T, name string) *rulestest.Table {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var e struct {
		Encounter *state.Encounter
		State     state.State
	}
	if err := json.Unmarshal(data, &e); err != nil {
		t.Fatal(err)
	}
	e.Encounter.State = e.State
	table := rulestest.New(t, sys)
	table.Fight, err = sys.Read(e.Encounter)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestAStoredHitKeepsItsSneakAttackAndTheAttackAfterIt(t *testing.T) {
	stored(t, "sneak-attack").Do("Ilsa", "take-hit", 3, 6, 16, 1, 4).Want("Ilsa hp 47", "says Sneak Attack", "up Ilsa")
	stored(t, "sneak-attack").Do("Ilsa", "cast spell:Shield", 15, 15).Want("Ilsa hp 60", "Ilsa slots1 0", "up Ilsa")
}

func TestStoredRaysGoOnWithTheirSlotAndBonus(t *testing.T) {
	stored(t, "rays").Do("Ilsa", "take-hit", 3, 2, 4, 1, 1).Want("Ilsa hp 14", "Bram hp 17", "up Ilsa")
	stored(t, "rays").Do("Ilsa", "cast spell:Shield", 3).Want("Ilsa hp 20", "Bram hp 20", "up Ilsa")
}

func TestAStoredMoveGoesOnAfterItsOpportunityAttack(t *testing.T) {
	stored(t, "opportunity").Do("Ilsa", "take-hit", 5).Want("Ilsa hp 15", "Ilsa at B6", "says 10 feet")
}

func TestStoredDeathSavesCount(t *testing.T) {
	stored(t, "dying").Do("Ogre", "wait", 10).Want("says 2 made, 2 failed").Do("Ogre", "wait", 9).Want("Ilsa is dead")
}

func TestStoredConcentrationAndHelpHold(t *testing.T) {
	stored(t, "concentrating").GM(hurt("Ilsa", "3"), 9).Want("says stops concentrating on Hold", "Ogre is not paralyzed")
	stored(t, "helped").Do("Bram", strike, 2, 15, 1).Want("says an ally helps", "Ogre hp 46")
}
