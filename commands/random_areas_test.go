package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// TestRandomAreasCatchNoNewFriend has heroes plan areas at random, at both paces, while the GM moves everyone about.
// Each hero's area leaves its own mark, so that the marks say whom it caught. Xceptional has no powers, and so no areas.
func TestRandomAreasCatchNoNewFriend(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		if powersFor(sys) == nil {
			continue
		}
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			var seen areasSeen
			for seed := range uint64(6 * *fights) {
				playAreas(t, sys, seed, &seen)
			}
			t.Logf("%+v", seen)
			if *fights >= 4 && (seen.shifted == 0 || seen.held == 0 || seen.agreed == 0) {
				t.Error("that tests too little")
			}
		})
	}
}

// areasSeen counts the areas that were shifted or held, and the friends who were caught as agreed.
type areasSeen struct{ shifted, held, agreed int }

func playAreas(t *testing.T, sys *rules.System, seed uint64, seen *areasSeen) {
	m, together := &monkey{Rand: rand.New(rand.NewPCG(seed, 2)), sys: sys}, seed%2 == 0
	square := func() grid.Square { return grid.Square{Col: 1 + m.IntN(7), Row: 1 + m.IntN(5)} }
	x := commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed).WithoutPictures()
	try := func(format string, args ...any) bool {
		return !x.Handle(x.Request(fmt.Sprintf(format, args...))).Refused
	}
	x.Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "gm: /map create width:7 height:5")
	for _, player := range commandstest.BattlePlayers {
		shape := fmt.Sprintf(oneOf(m, "burst=%[1]d range=%[2]d", "cone=%[2]d", "line=%[2]d"), sys.SquareSize*(1+m.IntN(2)), sys.SquareSize*(3+m.IntN(3)))
		x.Do(fmt.Sprintf("%s: /sheet create name:%[1]s stats:hp=900", player),
			fmt.Sprintf(`%s: /sheet add character:%[1]s kind:ability name:Blast stats:"damage=1 uses=1 effect=%[1]s-mark %s"`, player, shape),
			player+": /join", player+": /tactics rules:wait")
	}
	x.Do(fmt.Sprintf("gm: /gm add character:%q name:Foe count:3 stats:hp=900", sys.Foes[0].Name),
		"gm: /map place target:party at:A1:A5", "gm: /map place target:foes at:E2:G3", "gm: /tactics as:foes auto:true rules:wait")
	if together {
		x.Do("gm: /combat rule name:pace value:together", "gm: /combat start", "gm: /tactics as:foes auto:false")
	}

	agreed := map[string][]state.ID{}
	for _, player := range commandstest.BattlePlayers {
		f := x.Fight()
		c, foe := f.Members(state.PartySide)[slices.Index(commandstest.BattlePlayers, player)], oneOf(m, f.Members(state.Foes)...)
		aim, at := foe.At, foe.Name
		if m.chance(50) {
			aim = square()
			at = aim.String()
		}
		if try("%s: /use what:Blast at:%q queue:%t", player, at, !together) {
			blast, _ := c.Entry("Blast")
			agreed[player] = state.IDs(f.Caught(rules.Power{Entry: blast, User: c, Aim: aim}))
		}
	}
	for _, c := range x.Fight().State.Combatants {
		if m.chance(60) {
			try("gm: /map place target:%q at:%s", c.Name, square()) // the square may be taken
		}
	}

	var post string
	if together {
		post = commandstest.Posted(x.Do("gm: /combat play"))
	} else {
		post = commandstest.Posted(x.Do("gm: /combat start"))
	}
	for !together && x.Fight().State.Round == 1 {
		post += commandstest.Posted(x.Do("gm: /combat next"))
	}
	seen.shifted += strings.Count(post, "The aim is shifted")
	seen.held += strings.Count(post, "Blast is held")
	f := x.Fight()
	for i, player := range commandstest.BattlePlayers {
		for _, c := range f.Members(state.PartySide) {
			if !f.HasEffect(c, player+"-mark") {
				continue
			}
			seen.agreed++
			if !slices.Contains(agreed[player], c.ID) {
				t.Fatalf("seed %d: %s's area caught %s, whom it did not catch when planned:\n%s", seed, f.Members(state.PartySide)[i], c, post)
			}
		}
	}
}
