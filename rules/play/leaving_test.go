package play_test

import (
	"testing"

	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
)

type highest struct{}

func (highest) Roll(sides int) dice.Die { return dice.Die{Face: sides} }

func TestASummonsMayLeaveInTheMiddleOfItsDeedOrItsGroups(t *testing.T) {
	const fell = "attack target:Ilsa" // which ends the concentration that keeps the Wolf
	for name, deeds := range map[string][][2]string{
		"queued":          {{"Wolf", "wait"}, {"Wolf", fell + " queue:True"}, {"Ogre", "wait"}, {"Bram", "wait"}, {"Ilsa", "wait"}},
		"by its own deed": {{"Wolf, Ogre", fell}},
		"before its deed": {{"Wolf", "wait"}, {"Ogre, Wolf", fell + " repeat:True"}},
		"once queued":     {{"Wolf", "wait"}, {"Wolf, Ogre", fell + " repeat:True"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := rulestest.New(t, enginetest.InFifth.System).Hero("Ilsa", "hp=1", "spell Call: summon=Wolf concentration=1").Hero("Bram", "")
			f.Foe("Ogre", "", "weapon Club: damage=1d8").Start("", 20, 1, 5).Do("Ilsa", "cast spell:Call", 10).Want("up Wolf")
			for _, deed := range deeds {
				by, act := f.Act(deed[0], deed[1])
				if err := f.Try(by, act, highest{}); err != nil {
					t.Fatal(err)
				}
			}
			f.Want("says Wolf was summoned, and now leaves")
		})
	}
}
