package play_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestAPressNamesOnlyWhomItsMemberMay(t *testing.T) {
	g := enginetest.InTAR
	f := g.Start(t)
	f.GM(g.Secret(f, "Shade"))
	attack := func(target state.ID) play.PressedDeed {
		return play.PressedDeed{Choice: rules.Choice{Verb: rules.Attack, Target: target}, Actors: []state.ID{f.Who("Aria").ID}, Moment: f.Moment()}
	}
	orc := attack(f.Who("Orc").ID)
	f.Deny("Bram", orc, "Aria is not yours").Deny("Aria", attack(0), "needs the option")
	f.Deny("Aria", attack(f.Who("Shade").ID), "has left the fight").Deny("Aria", attack(9999), "has left the fight")
	f.Fork().Apply(rulestest.GM, orc, g.Miss...).Want("says Aria attacks Orc")
	f.Apply("Aria", orc, g.Miss...).Want("says Aria attacks Orc").Deny("Aria", orc, "moment has passed")
}
