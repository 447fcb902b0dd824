package rules_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/alchemy"
	"riposte/rules/rulestest"
	"riposte/rules/tar"
	"riposte/rules/xceptional"
	"riposte/rules/xel"
)

const gm = rulestest.GM

type table = rulestest.Table

// A game is one of the four, with what a test needs to play it like the others.
type game struct {
	*rules.System
	stats string // of a character with one turn a round, whom any ordinary roll hits
	vital string
	miss  []int // the dice of an attack that misses
}

var (
	inTAR        = game{tar.System(), "str=0 dex=0 int=0", "hp", []int{1}}
	inXel        = game{xel.System(), "actions=1", "hp", []int{1}}
	inAlchemy    = game{alchemy.System(), "hp=30", "hp", []int{1}}
	inXceptional = game{xceptional.System(), "class=brawler", "rage", []int{5, 5}}

	allGames     = []game{inTAR, inXel, inAlchemy, inXceptional}
	orderedGames = allGames[1:] // those with initiative totals
)

func each(t *testing.T, games []game, test func(*testing.T, game)) {
	for _, g := range games {
		t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
	}
}

// seat opens a fight of Aria, Bram and the GM's Orc. Each has a side of its own, so that turns go one at a time in TAR too.
func (g game) seat(t *testing.T) *table {
	t.Helper()
	f := rulestest.New(t, g.System).Hero("Aria", g.stats)
	f.Apply("Bram", rules.Join{Sheet: f.Sheet("Bram", g.stats), Own: true, Side: "allies"}).Foe("Orc", g.stats)
	if g.ID != inTAR.ID {
		f.Set("reroll", "off")
	}
	return f
}

// start is seat, started with the order Aria 5, Bram 4, Orc 2.
func (g game) start(t *testing.T) *table {
	t.Helper()
	return g.seat(t).Start("", 5, 4, 2)
}

// add is the GM's action that adds a combatant, for a test to complete.
func (g game) add(f *table, name string) rules.Add { return rules.Add{Sheet: f.Sheet(name, g.stats)} }

func (g game) several(f *table, name string, count int) rules.Add {
	add := g.add(f, name)
	add.Count = &count
	return add
}

func (g game) secret(f *table, name string) rules.Add {
	add := g.add(f, name)
	add.Secret = true
	return add
}

func (g game) join(f *table, name string) rules.Join {
	return rules.Join{Sheet: f.Sheet(name, g.stats), Own: true}
}

func (g game) fell(name string) rules.Action {
	return rules.Adjust{Target: name, Amount: "999", Pool: g.vital}
}

func (g game) heal(name string) rules.Action {
	return rules.Adjust{Target: name, Amount: "1", Pool: g.vital, Heal: true}
}

// late is a newcomer's initiative die, which TAR does not roll.
func (g game) late(face int) []int {
	if g.ID == inTAR.ID {
		return nil
	}
	return []int{face}
}

// asked is a fight in Xel in which Aria's attack waits for Bram's defense.
func asked(t *testing.T) *table {
	t.Helper()
	return inXel.start(t).Do("Aria", "attack target:Bram", 15).Want("asking Bram", "up nobody")
}

// turns checks that these are up one after another, each alone, and has them wait.
func turns(f *table, names ...string) *table {
	for _, name := range names {
		f.Want("up "+name).Do(name, "wait")
	}
	return f
}

func admit(f *table, faces ...int) *table {
	return f.GM(rules.Admit{Knock: f.Last.Resolution.Knock}, faces...)
}

func away(name string, on bool) rules.Action { return rules.SetOrders{As: name, Away: &on} }

func effect(target, name, stats string, rounds int) rules.Action {
	e := rules.AddEffect{Target: target, Name: name, Stats: stats}
	if rounds > 0 {
		e.Rounds = &rounds
	}
	return e
}

// contains checks a text for each of some others, or against them if they start with !.
func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if part, negated := strings.CutPrefix(want, "!"); strings.Contains(text, part) == negated {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}
