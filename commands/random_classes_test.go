package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
)

// TestRandomPlayOfReadyHeroes has each game's templates, at four levels, do mostly what is legal under the checks of random play.
// Six play in each fight, and each is in one at least.
func TestRandomPlayOfReadyHeroes(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		var heroes []string
		for _, level := range []int{1, 5, 11, 20} {
			for _, template := range sys.Templates {
				heroes = append(heroes, fmt.Sprint(template.Name, " ", level))
			}
		}
		parties := slices.Collect(slices.Chunk(heroes, 6))
		if parties == nil {
			continue
		}
		for seed := range max(len(parties), *fights) {
			t.Run(fmt.Sprint(sys.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				playReadyHeroes(t, sys, parties[seed%len(parties)], uint64(seed))
			})
		}
	}
}

func playReadyHeroes(t *testing.T, sys *rules.System, heroes []string, seed uint64) {
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 3)), sys: sys}
	m.mapped, m.together = m.chance(50), m.chance(25)
	seat := func() *commandstest.Table {
		return commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed).WithoutPictures()
	}
	r := &randomFight{states: map[int]string{}, revealed: map[string]bool{}, Table: seat(), twin: seat()}
	var lines []string
	defer func() {
		if t.Failed() {
			t.Logf("after:\n%s\n%s", strings.Join(lines, "\n"), r.Text())
		}
	}()
	play := func(line string) (refused bool) {
		lines = append(lines, line)
		who, _, _ := strings.Cut(strings.TrimPrefix(line, "? "), ":")
		return r.play(who, r.Request(viaDo(sys, line))).Refused
	}
	play("admin: /setup system system:" + string(sys.ID))
	play("gm: /combat open")
	play("gm: /combat rule name:pace value:" + map[bool]string{false: "turns", true: "together"}[m.together])
	for i, hero := range heroes {
		if play(fmt.Sprintf("%s: /join character:%q", commandstest.Players[i%len(commandstest.Players)], hero)) {
			t.Fatalf("%s cannot join", hero)
		}
	}
	if m.mapped {
		play("gm: /map create width:7 height:6")
		play("gm: /map place target:party at:A1:B6")
	}
	for _, line := range []string{m.add(), m.add(), "gm: /tactics auto:true as:foes", "gm: /combat start"} {
		play(line)
	}
	for range 50 {
		if f := r.Fight(); m.chance(25) || len(f.Table.Dice) > 0 {
			play(m.line(f))
		} else if line := m.legalDeed(f); line != "" && play(line) {
			t.Fatal("a legal action was refused")
		}
	}
}
