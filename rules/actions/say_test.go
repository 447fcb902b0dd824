package actions_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
)

func TestTheGMsToolsTakeNarration(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t)
		f.GM(actions.Adjust{Target: "Aria, Bram", Amount: "1", Pool: g.Vital, Say: "The *roof* falls."}).Want("says > The *roof* falls.")
		if n := strings.Count(f.Text(), "roof"); n != 1 {
			t.Errorf("it is said %d times", n)
		}
		f.GM(actions.Adjust{Target: "Aria", Amount: "1", Pool: g.Vital, Heal: true, Say: "Light."}).Want("says > Light.")
		f.GM(actions.AddEffect{Target: "Orc", Name: "Cursed", Say: "It howls."}).Want("says > It howls.")
		f.Deny(rulestest.GM, actions.AddEffect{Target: "Orc", Name: "Cursed", Say: strings.Repeat("a", 4001)}, "4,000")
	})
}
