package rules_test

import (
	"strings"
	"testing"

	"riposte/rules"
)

func TestTheGMsToolsTakeNarration(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t)
		f.GM(rules.Adjust{Target: "Aria, Bram", Amount: "1", Pool: g.vital, Say: "The *roof* falls."}).Want("says > The *roof* falls.")
		if n := strings.Count(f.Text(), "roof"); n != 1 {
			t.Errorf("it is said %d times", n)
		}
		f.GM(rules.Adjust{Target: "Aria", Amount: "1", Pool: g.vital, Heal: true, Say: "Light."}).Want("says > Light.")
		f.GM(rules.AddEffect{Target: "Orc", Name: "Cursed", Say: "It howls."}).Want("says > It howls.")
		f.Deny(gm, rules.AddEffect{Target: "Orc", Name: "Cursed", Say: strings.Repeat("a", 4001)}, "4,000")
	})
}
