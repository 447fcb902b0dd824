package fight_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/state"
)

// attackTally counts declared attacks, one for each hero in each round.
type attackTally struct {
	declared int
	fell     int // to tactics, in any of the hero's turns
	swapped  int // to another weapon or target, as no move brought its own within reach
}

// TestFewDeclaredAttacksFallToTactics has each hero declare a plain attack on any foe, near or far, in every round of a battle.
func TestFewDeclaredAttacksFallToTactics(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			var tally attackTally
			for seed := range uint64(8) {
				tally.play(t, sys, seed)
			}
			t.Logf("of %d declared attacks, %d fell to tactics and %d took another weapon or target", tally.declared, tally.fell, tally.swapped)
			if tally.declared < 80 || tally.fell*10 >= tally.declared {
				t.Error("want under 1 in 10 of at least 80")
			}
		})
	}
}

func (tally *attackTally) play(t *testing.T, sys *rules.System, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	x := commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed).Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open")
	commandstest.Battles[sys.ID].Seat(x, sys).Do("gm: /combat start")
	for range 6 {
		f := x.Fight()
		heroes, foes := f.Awaited(), slices.DeleteFunc(f.Members(state.Foes), func(c *state.Combatant) bool { return c.Down })
		if len(heroes) == 0 || f.Decided() {
			return
		}
		for _, c := range heroes {
			x.Do(fmt.Sprintf("%s: /attack target:%q", commandstest.PlayerOf(c), foes[random.IntN(len(foes))].Name))
		}
		post := commandstest.Posted(x)
		for _, c := range heroes {
			tally.add(c, strings.Split(post, "\n\n"))
		}
	}
}

func (tally *attackTally) add(c *state.Combatant, deeds []string) {
	told := func(text string) bool {
		return slices.ContainsFunc(deeds, func(deed string) bool { return strings.HasPrefix(deed, c.Name) && strings.Contains(deed, text) })
	}
	tally.declared++
	if told("falls to tactics") {
		tally.fell++
	} else if told("is out of reach") {
		tally.swapped++
	}
}
