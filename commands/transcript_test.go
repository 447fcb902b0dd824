package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/rulestest"
)

// TestARoundCostsOnePostAPerson plays a round of four heroes against eight orcs and a boss, as a table that posts once a day would.
func TestARoundCostsOnePostAPerson(t *testing.T) {
	x := commandstest.Opened(t, "xel").Do("gm: /combat rule name:defenses value:auto",
		"alice: /join character:Duelist", "bob: /join character:Knight", "cara: /join character:Archer", "dan: /join character:Healer",
		"gm: /gm add character:Orc count:8", "gm: /gm add character:Warlord", "gm: /combat start")
	round := []string{
		`alice: /attack target:Warlord repeat:true say:"The big one is mine."`,
		`cara: /attack target:"Orc 1" repeat:true`,
		`gm: /attack as:"Orc 1-4" target:Knight repeat:true say:"They rush the shield."`,
		`gm: /attack as:"Orc 5-8" target:Healer repeat:true`,
		`gm: /attack as:Warlord target:Duelist repeat:true`,
		`bob: /attack target:Warlord repeat:true`,
		`dan: /attack target:Warlord repeat:true`,
	}
	var transcript strings.Builder
	mentions := strings.NewReplacer("<@"+commandstest.UserID("gm")+">", "@gm", "<@"+commandstest.UserID("alice")+">", "@alice",
		"<@"+commandstest.UserID("bob")+">", "@bob", "<@"+commandstest.UserID("cara")+">", "@cara", "<@"+commandstest.UserID("dan")+">", "@dan")
	write := func(heading, text string) {
		fmt.Fprintf(&transcript, "=== %s\n%s\n\n", heading, mentions.Replace(text))
	}
	write("gm: /combat start", x.Text())

	posts := map[string]int{}
	for _, line := range round {
		x.Want("round 1")
		who, _, _ := strings.Cut(line, ":")
		posts[who]++
		write(line, x.Do(line).Text())
		// What the clock posts after the round's end is left to later rounds.
		for x.Fight().State.Round == 1 && x.Tick() {
			write("(by itself)", x.Text())
		}
	}
	x.Want("round 2")
	for who, n := range posts {
		if n > 1 && who != "gm" || n > 3 {
			t.Errorf("%s had to post %d times", who, n)
		}
	}
	rulestest.Golden(t, "testdata/round.golden", transcript.String())
}

func TestANewTableAttacksInSixCommands(t *testing.T) {
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			hero, foe := sys.Heroes[0].Name, sys.Foes[0].Name
			x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open",
				fmt.Sprintf("alice: /join character:%q", hero), fmt.Sprintf("gm: /gm add character:%q", foe), "gm: /combat start")
			who, attacker, target := "alice", hero, foe
			if x.Fight().Up()[0].Name == foe {
				who, attacker, target = "gm", foe, hero
			}
			x.Pings(who).Do(fmt.Sprintf("%s: /attack target:%q", who, target)).Says(attacker, target, "🎲")
		})
	}
}
