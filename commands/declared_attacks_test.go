package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/rules"
)

// attackTally counts declared attacks, one for each hero in each round.
type attackTally struct {
	declared int
	fell     int // to tactics, in any of the hero's turns
	swapped  int // to another weapon or target, as no move brought its own within reach
}

// TestFewDeclaredAttacksFallToTactics has each hero declare a plain attack on any foe, near or far, in every round of a battle.
func TestFewDeclaredAttacksFallToTactics(t *testing.T) {
	skipIfShort(t)
	for _, sys := range systems {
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
	x := newTableOn(t, &memory{values: map[string][]byte{}}, seed).do("admin: /setup system system:"+string(sys.ID), "gm: /combat open")
	battles[sys.ID].seat(x, sys).do("gm: /combat start")
	for range 6 {
		f := x.fight()
		heroes, foes := f.Awaited(), slices.DeleteFunc(f.Members(rules.Foes), func(c *rules.Combatant) bool { return c.Down })
		if len(heroes) == 0 || f.Decided() {
			return
		}
		for _, c := range heroes {
			x.do(fmt.Sprintf("%s: /attack target:%q", playerOf(c), foes[random.IntN(len(foes))].Name))
		}
		post := posted(x)
		for _, c := range heroes {
			tally.add(c, strings.Split(post, "\n\n"))
		}
	}
}

func (tally *attackTally) add(c *rules.Combatant, deeds []string) {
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

// posted is all that the table read of the last answer.
func posted(x *table) string {
	var texts []string
	for _, m := range messages(commands.Response{Post: x.last.Post}) {
		texts = append(texts, visible(m))
	}
	return strings.Join(texts, "\n\n")
}

// playerOf is whichever of battlePlayers plays a hero.
func playerOf(c *rules.Combatant) string {
	return battlePlayers[slices.IndexFunc(battlePlayers, func(player string) bool { return userID(player) == string(c.Player) })]
}
