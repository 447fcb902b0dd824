package fifth_test

import (
	"testing"

	"riposte/rules/actions"
)

func TestADeclaredShotStepsIntoNormalRange(t *testing.T) {
	for square, want := range map[string]string{"J1": "Ilsa at D1", "G1": "Ilsa at A1", "P1": "says long range"} {
		table := seat(t, "", "weapon Dart: damage=1 range=30/120").Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Ogre", square).Start("", 20, 1).Do("Ogre", "wait")
		faces := []int{15}
		if square == "P1" {
			faces = []int{15, 15}
		}
		table.Do("Ilsa", "attack target:Ogre", faces...).Want(want, "round 2")
	}
}

func TestADeclaredThrowStepsIntoNormalRangeWhenTheSwordCannotClose(t *testing.T) {
	table := seat(t, "", "weapon Sword: damage=1", "weapon Javelin: damage=1 reach=5 range=30/120").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "I1").Start("", 20, 1).Do("Ogre", "wait")
	table.Do("Ilsa", "attack target:Ogre", 15).Want("Ilsa at C1", "says Javelin")
}

func TestAShotByTacticsStepsIntoNormalRange(t *testing.T) {
	for _, lines := range []string{"none", "attack nearest with Dart"} {
		table := seat(t, "", "weapon Dart: damage=1 range=30/120")
		onMap(table, "Ilsa", "A1", "Ogre", "J1").Start("", 20, 1)
		table.Apply("Ilsa", actions.SetTactics{Rules: lines, Auto: new(true)}, 15).Want("Ilsa at D1", "omits long range", "up Ogre")
	}
}
