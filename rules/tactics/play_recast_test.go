package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// turnsOnAuto has Ilsa play some turns by a line.
func turnsOnAuto(t *testing.T, table *rulestest.Table, lines string, turns int) *rulestest.Table {
	t.Helper()
	apply(t, table, actions.SetTactics{As: "Ilsa", Rules: lines, Auto: new(true)})
	for range turns - 1 {
		apply(t, table, play.TypedDeed{Verb: "wait", As: "Ogre"})
	}
	return table
}

func TestALineDoesNotPayAgainForWhatIsStillAtWork(t *testing.T) {
	for line, want := range map[string]string{
		"cast Bless":                           "Ilsa slots1 3",
		"cast Mage Armor":                      "Ilsa slots1 3",
		"cast Mirror Image":                    "Ilsa slots2 2",
		"cast Moonbeam slot:3":                 "Ilsa slots3 2",
		"cast Spirit Guardians":                "Ilsa slots3 2",
		"cast Spiritual Weapon on Ogre slot:3": "Ilsa slots3 2",
		"cast Guiding Bolt":                    "Ilsa slots1 1",
	} {
		t.Run(line, func(t *testing.T) {
			table := adventurer(t, "class=cleric level=6", "spell Bless", "spell Mage Armor", "spell Mirror Image", "spell Moonbeam",
				"spell Spirit Guardians", "spell Spiritual Weapon", "spell Guiding Bolt")
			turnsOnAuto(t, table, line+"; wait", 3).Want(want)
		})
	}
}

func TestALineDoesNotShoveOneWhoIsProne(t *testing.T) {
	fighter := adventurer(t, "class=fighter level=5", "weapon Mace").GM(actions.AddEffect{Target: "Ogre", Name: "prone"})
	turnsOnAuto(t, fighter, "shove nearest; attack", 1).Want("omits shoves", "says attacks Ogre")
}

func TestALineGoesOnWithWhatItBeganAndKeepsItsOtherUses(t *testing.T) {
	druid := func() *rulestest.Table { return adventurer(t, "class=druid level=7", "spell Call Lightning") }
	turnsOnAuto(t, druid(), "cast Call Lightning on Ogre slot:3; wait", 3).Want("Ilsa slots3 2", "says Ilsa casts Call Lightning")
	turnsOnAuto(t, druid(), "use Wild Shape choice:Wolf; wait", 2).Want("Ilsa is Wild Shape", "omits uses Wild Shape")
}
