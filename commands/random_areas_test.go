package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/grid"
)

// TestRandomAreasCatchNoNewFriend has heroes plan areas at random, at both paces, while the GM moves everyone about.
// Each hero's area leaves its own mark, so that the marks say whom it caught. Xceptional has no powers, and so no areas.
func TestRandomAreasCatchNoNewFriend(t *testing.T) {
	skipIfShort(t)
	for _, sys := range systems {
		if powersFor(sys) == nil {
			continue
		}
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			var seen areasSeen
			for seed := range uint64(6 * *fights) {
				playAreas(t, sys, seed, &seen)
			}
			if t.Logf("%+v", seen); *fights >= 4 && (seen.shifted == 0 || seen.held == 0 || seen.agreed == 0) {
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
	x := newTableOn(t, &memory{values: map[string][]byte{}}, seed)
	try := func(format string, args ...any) bool {
		return !x.handle(x.request(fmt.Sprintf(format, args...))).Refused
	}
	x.do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "gm: /map create width:7 height:5")
	for _, player := range battlePlayers {
		shape := fmt.Sprintf(oneOf(m, "burst=%[1]d range=%[2]d", "cone=%[2]d", "line=%[2]d"), sys.SquareSize*(1+m.IntN(2)), sys.SquareSize*(3+m.IntN(3)))
		x.do(fmt.Sprintf("%s: /sheet create name:%[1]s stats:hp=900", player),
			fmt.Sprintf(`%s: /sheet add character:%[1]s kind:ability name:Blast stats:"damage=1 uses=1 effect=%[1]s-mark %s"`, player, shape),
			player+": /join", player+": /tactics rules:wait")
	}
	x.do(fmt.Sprintf("gm: /gm add character:%q name:Foe count:3 stats:hp=900", sys.Foes[0].Name),
		"gm: /map place target:party at:A1:A5", "gm: /map place target:foes at:E2:G3", "gm: /tactics as:foes auto:true rules:wait")
	if together {
		x.do("gm: /combat rule name:pace value:together", "gm: /combat start", "gm: /tactics as:foes auto:false")
	}

	agreed := map[string][]rules.ID{}
	for _, player := range battlePlayers {
		f := x.fight()
		c, foe := f.Members(rules.Party)[slices.Index(battlePlayers, player)], oneOf(m, f.Members(rules.Foes)...)
		aim, at := foe.At, foe.Name
		if m.chance(50) {
			aim = square()
			at = aim.String()
		}
		if try("%s: /use what:Blast at:%q queue:%t", player, at, !together) {
			blast, _ := c.Entry("Blast")
			agreed[player] = rules.IDs(f.Caught(rules.Power{Entry: blast, User: c, Aim: aim}))
		}
	}
	for _, c := range x.fight().State.Combatants {
		if m.chance(60) {
			try("gm: /map place target:%q at:%s", c.Name, square()) // the square may be taken
		}
	}

	var post string
	if together {
		post = posted(x.do("gm: /combat play"))
	} else {
		post = posted(x.do("gm: /combat start"))
	}
	for !together && x.fight().State.Round == 1 {
		post += posted(x.do("gm: /combat next"))
	}
	seen.shifted += strings.Count(post, "The aim is shifted")
	seen.held += strings.Count(post, "Blast is held")
	f := x.fight()
	for i, player := range battlePlayers {
		for _, c := range f.Members(rules.Party) {
			if !f.Bears(c, player+"-mark") {
				continue
			}
			if seen.agreed++; !slices.Contains(agreed[player], c.ID) {
				t.Fatalf("seed %d: %s's area caught %s, whom it did not catch when planned:\n%s", seed, f.Members(rules.Party)[i], c, post)
			}
		}
	}
}
