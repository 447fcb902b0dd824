package forecast

import (
	"fmt"
	"hash/fnv"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/zzvg"
)

func zplay(t *testing.T, name string, warm, n int, each func(*player)) (rounds int) {
	id, ground, _ := strings.Cut(name, "/")
	for _, game := range matchups {
		if string(game.ID) != id {
			continue
		}
		sim, err := New(fourOnFour(t, game.System, game.foe, ground != "no-map").Fight, 1, "", 1)
		must(t, err)
		p := newPlayer(sim)
		for i := range warm + n {
			if i == warm {
				rounds = 0
				zzvg.Request(0x43540004)
			}
			must(t, p.play(uint64(i), func() bool { return true }))
			rounds += p.rounds()
			if each != nil {
				each(p)
			}
		}
		zzvg.Request(0x43540005)
	}
	return rounds
}

func TestZCount(t *testing.T) {
	debug.SetGCPercent(-1)
	n, _ := strconv.Atoi(os.Getenv("N"))
	w, _ := strconv.Atoi(os.Getenv("W"))
	fmt.Println("ROUNDS", zplay(t, os.Getenv("G"), w, n, nil))
}

func TestZHash(t *testing.T) {
	for _, game := range matchups {
		for _, ground := range []string{"no-map", "20x20"} {
			h, n := fnv.New32(), 100
			if game.ID == "5e" {
				n = 30
			}
			name := string(game.ID) + "/" + ground
			r := zplay(t, name, 0, n, func(p *player) {
				for _, c := range p.run.State.Combatants {
					fmt.Fprint(h, c.ID, c.Down, c.At, c.Pool("hp"), c.Pool("health"), c.Pool("stamina"), c.Pool("body"), c.Holding, len(c.Effects))
				}
			})
			fmt.Println(name, r, h.Sum32())
		}
	}
}

func TestZAlike(t *testing.T) {
	all := append(written(t, "../../docs/examples/*.yaml"), tarGame, alchemyGame, xceptionalGame, xelGame)
	for _, n := range []string{"blades", "duel", "fate", "ht", "mothership", "pct", "pool", "savage"} {
		all = append(all, written(t, "/tmp/lang/"+n+".yaml")...)
	}
	for _, sys := range all {
		for i, foe := range append(sample(foesOf(sys), 8), sample(foesOf(sys), 8)...) {
			table := fourOnFour(t, sys, foe.Name, i < len(sample(foesOf(sys), 8)))
			sim, err := New(table.Fight, 1, "", 3)
			if err != nil {
				t.Log(sys.Name, err)
				continue
			}
			used := newPlayer(sim)
			for n := range uint64(80) {
				must(t, used.play(n, func() bool { return true }))
				if n < 77 {
					continue
				}
				src := newQuickDice()
				src.seed(3, n)
				f := table.Fork().GM(actions.SetTactics{As: "party, foes", Auto: new(true)}).Fight
				for action := play.Action(play.Start{}); !f.Decided() && f.State.Round <= maxRounds; action = (play.PlayRound{}) {
					out, err := play.Resolve(sys, f.Encounter, rulestest.GM, action, src, table.Now)
					must(t, err)
					f = out.Fight
				}
				if used.rounds() > 0 && ending(t, used.run.Fight, used.dice) != ending(t, f, src) {
					t.Errorf("%s against %s (%d), fight %d", sys.Name, foe.Name, i, n)
					break
				}
			}
		}
	}
}
