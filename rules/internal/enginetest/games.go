package enginetest

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// InFifth is fifth edition as a Game.
var InFifth = Game{fifth.Rulebook().System, "hp=30", "hp", []int{1}}

// Reroll is the dice of a new round under the game's default rules.
func (g Game) Reroll(faces ...int) []int {
	if g.ID == InTAR.ID || g.ID == InAlchemy.ID {
		return nil
	}
	return faces
}

// Lay makes a map from rows of text: # is a wall, ~ is rough, and a letter is the combatant whose name it begins.
func Lay(f *rulestest.Table, rows ...string) *rulestest.Table {
	f.GM(actions.CreateMap{Width: len(rows[0]), Height: len(rows)})
	for y, row := range rows {
		for x, mark := range row {
			switch at := (grid.Square{Col: x + 1, Row: y + 1}).String(); mark {
			case '.':
			case '#':
				f.GM(actions.Paint{Cells: at, Terrain: "wall"})
			case '~':
				f.GM(actions.Paint{Cells: at, Terrain: "rough"})
			default:
				f.GM(actions.PlaceAt{Target: string(mark), At: at})
			}
		}
	}
	return f
}

// A Game is one of the four, with what a test needs to play it like the others.
type Game struct {
	*rules.System
	Stats string // of a character with one turn a round, whom any ordinary roll hits
	Vital string
	Miss  []int // the dice of an attack that misses
}

var (
	InTAR        = Game{games.TAR().System, "str=0 dex=0 int=0", "hp", []int{1}}
	InXel        = Game{xel.Rulebook().System, "actions=1", "hp", []int{1}}
	InAlchemy    = Game{games.Alchemy().System, "hp=30", "hp", []int{1}}
	InXceptional = Game{games.Xceptional().System, "class=brawler", "rage", []int{5, 5}}

	AllGames     = []Game{InTAR, InXel, InAlchemy, InXceptional}
	OrderedGames = AllGames[1:] // those with initiative totals
)

// Each runs a test in each of some games.
func Each(t *testing.T, games []Game, test func(*testing.T, Game)) {
	for _, g := range games {
		t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
	}
}

// Seat opens a fight of Aria, Bram and the GM's Orc. Each has a side of its own, so that turns go one at a time in TAR too.
func (g Game) Seat(t *testing.T) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats)
	f.Apply("Bram", actions.Join{Sheet: f.Sheet("Bram", g.Stats), Own: true, Side: "allies"}).Foe("Orc", g.Stats)
	if g.ID != InTAR.ID {
		f.Set("reroll", "off")
	}
	return f
}

// Start is seat, started with the order Aria 5, Bram 4, Orc 2.
func (g Game) Start(t *testing.T) *rulestest.Table {
	t.Helper()
	return g.Seat(t).Start("", 5, 4, 2)
}

// Adding is the GM's action that adds a combatant, for a test to complete.
func (g Game) Adding(f *rulestest.Table, name string) actions.Add {
	return actions.Add{Sheet: f.Sheet(name, g.Stats)}
}

// Several adds a mob.
func (g Game) Several(f *rulestest.Table, name string, count int) actions.Add {
	add := g.Adding(f, name)
	add.Count = &count
	return add
}

// Secret adds a secret combatant.
func (g Game) Secret(f *rulestest.Table, name string) actions.Add {
	add := g.Adding(f, name)
	add.Secret = true
	return add
}

// Join joins with a sheet of the member's own.
func (g Game) Join(f *rulestest.Table, name string) actions.Join {
	return actions.Join{Sheet: f.Sheet(name, g.Stats), Own: true}
}

// Fell deals more damage than anyone has health.
func (g Game) Fell(name string) play.Action {
	return actions.Adjust{Target: name, Amount: "999", Pool: g.Vital}
}

// Heal heals one point.
func (g Game) Heal(name string) play.Action {
	return actions.Adjust{Target: name, Amount: "1", Pool: g.Vital, Heal: true}
}

// Late is a newcomer's initiative die, which TAR does not roll.
func (g Game) Late(face int) []int {
	if g.ID == InTAR.ID {
		return nil
	}
	return []int{face}
}

// Asked is a fight in Xel in which Aria's attack waits for Bram's defense.
func Asked(t *testing.T) *rulestest.Table {
	t.Helper()
	return InXel.Start(t).Do("Aria", "attack target:Bram", 15).Want("asking Bram", "up nobody")
}

// Turns checks that these are up one after another, each alone, and has them wait.
func Turns(f *rulestest.Table, names ...string) *rulestest.Table {
	for _, name := range names {
		f.Want("up "+name).Do(name, "wait")
	}
	return f
}

// Admit has the GM admit whoever last asked to join.
func Admit(f *rulestest.Table, faces ...int) *rulestest.Table {
	return f.GM(actions.Admit{Request: f.Last.Resolution.JoinRequest}, faces...)
}

// Away sets whether a combatant's player is away.
func Away(name string, on bool) play.Action { return actions.SetOrders{As: name, Away: &on} }

// Effect is /gm effect, with no end if rounds is 0.
func Effect(target, name, stats string, rounds int) play.Action {
	e := actions.AddEffect{Target: target, Name: name, Stats: stats}
	if rounds > 0 {
		e.Rounds = &rounds
	}
	return e
}

// Contains checks a text for each of some others, or against them if they start with !.
func Contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if part, negated := strings.CutPrefix(want, "!"); strings.Contains(text, part) == negated {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

// Daily gives a day for a turn, and two hours for a defense.
var Daily = play.SetTimers{Timers: state.Timers{Turn: "24h", Defense: "2h"}}

// Together is start at the pace together.
func (g Game) Together(t *testing.T) *rulestest.Table {
	t.Helper()
	return g.Seat(t).Set("pace", "together").Start("", 5, 4, 2)
}

// Slots is a Xel fight in which Aria has three slots before those of the Orc and the Imp, who have declared that they wait.
func Slots(t *testing.T, entries ...string) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, InXel.System).Hero("Aria", "actions=3 reflex=30", entries...).Foe("Orc", "hp=4 actions=1").Foe("Imp", "actions=1")
	return f.Set("reroll", "off").Set("pace", "together").Start("", 1, 1, 1).Do("foes", "wait")
}
