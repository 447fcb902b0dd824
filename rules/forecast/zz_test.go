package forecast

import (
	"fmt"
	"hash/fnv"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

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
