package forecast

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/state"
)

// duel has Ilsa and a Rat attack each other on every turn, and never defend.
func duel(t *testing.T, sys *rules.System, ilsa, rat string) *rulestest.Table {
	table := rulestest.New(t, sys).Hero("Ilsa", ilsa).Foe("Rat", rat)
	return table.GM(actions.SetTactics{As: "Ilsa, Rat", Rules: "attack nearest"}).Order("Ilsa, Rat", state.Take)
}

// One blow decides each of these duels. Ilsa goes first and hits with the chance p, and the Rat with q.
// A round decides with the chance d = 1 − (1−p)(1−q), so she wins p/d of the fights, which take 1/d rounds.
func TestADuelComesOutAsOnPaper(t *testing.T) {
	const weakling = "rage=1 precognition=1 grace=1 class=brawler"
	for _, c := range []struct {
		table *rulestest.Table
		p, q  float64
	}{
		{duel(t, tarGame, "hp=1 dex=0 dc=10", "hp=1 dex=0 dc=15").Start("party"), 5. / 20, 10. / 20},           // d20 above DC
		{duel(t, xelGame, "hp=1 actions=1 reflex=20", "hp=1 actions=1 ar=4"), 5. / 20, 9. / 20},                // d20 at or above 10 + 2 + AR
		{duel(t, alchemyGame, "hp=1 senses=30 ac=12", "hp=1 ac=14"), 6. / 20, 8. / 20},                         // d20 above AC
		{duel(t, fifthGame, "hp=1 initiative=30 ac=15", "hp=1 ac=17"), 6. / 20, 8. / 20},                       // d20 + 2 at or above AC
		{duel(t, xceptionalGame, weakling, weakling).Set("reroll", "off").Start("", 5, 1), 12. / 36, 12. / 36}, // a product of at most Rage 1 × rank 1
	} {
		t.Run(string(c.table.SystemID), func(t *testing.T) {
			f, decides := forecastOf(t, c.table, 4000, ""), 1-(1-c.p)*(1-c.q)
			near(t, "Ilsa's side's chance", f.Wins[0].Chance, c.p/decides, f.Margin())
			near(t, "her chance to fall", f.Falls[0].Chance, 1-c.p/decides, f.Margin())
			near(t, "the mean of rounds", f.Rounds.Mean, 1/decides, 0.05)
			near(t, "the margin", f.Margin(), 0.015, 0.001)
		})
	}
}

func TestSkirmishIsAContestForFourHeroes(t *testing.T) {
	for _, game := range matchups {
		f := forecastOf(t, opened(t, game.System, scene.BuiltIn(game.System)[0], game.BuiltIns()[:4]...), 200, "")
		t.Logf("%s: won %.2f in %.1f rounds", game.ID, f.players().Chance, f.Rounds.Mean)
		near(t, string(game.ID)+": the chance to win", f.players().Chance, 0.8, 0.1)
		near(t, string(game.ID)+": the rounds", f.Rounds.Mean, 3, 0.5)
	}
}

func TestAnyTwoHeroesUsuallyWinPatrol(t *testing.T) {
	for _, game := range matchups {
		patrol, heroes := scene.BuiltIn(game.System)[1], game.BuiltIns()[:len(game.Heroes)]
		for i, first := range heroes {
			for _, second := range heroes[i:] {
				f := forecastOf(t, opened(t, game.System, patrol, first, second), 40, "")
				t.Logf("%s: %s and %s win %.2f in %.1f rounds", game.ID, first.Name, second.Name, f.players().Chance, f.Rounds.Mean)
				if f.players().Chance < 0.7 || f.Undecided > 0 {
					t.Errorf("%s: %s and %s win %.2f, and %.2f are undecided (%v)", game.ID, first.Name, second.Name, f.players().Chance, f.Undecided, f.Fault)
				}
			}
		}
	}
}

// ending is all that two plays of a fight must agree on, the next die included.
func ending(t *testing.T, f *rules.Fight, src dice.Source) string {
	current := state.State{Round: f.State.Round, Place: f.State.Place, Combatants: f.State.Combatants, Left: f.State.Left}
	return rulestest.Save(t, &state.Encounter{State: current, Table: state.Table{Dice: []int{src.Roll(1 << 30).Face}}})
}

func TestAForecastsFightEndsAsTheOrdinaryPathDoes(t *testing.T) {
	for _, game := range matchups {
		foes := foesOf(game.System)
		every := uint64(1 + len(foes)/20) // of hundreds, a sample
		for n := range 2 * uint64(len(foes)) / every {
			table := fourOnFour(t, game.System, foes[n/2*every].Name, n%2 == 1)
			sim, err := New(table.Fight, 1, "", 7)
			must(t, err)
			p := newPlayer(sim)
			must(t, p.play(n, func() bool { return true }))

			src := newQuickDice()
			src.seed(7, n)
			f := table.GM(actions.SetTactics{As: "party, foes", Auto: new(true)}).Fight
			for action := play.Action(play.Start{}); !f.Decided() && f.State.Round <= maxRounds; action = (play.PlayRound{}) {
				out, err := play.Resolve(game.System, f.Encounter, rulestest.GM, action, src, table.Now)
				must(t, err)
				f = out.Fight
			}
			if quiet, ordinary := ending(t, p.run.Fight, p.dice), ending(t, f, src); quiet != ordinary {
				t.Errorf("%s, fight %d: the forecast's ends as\n%s\nand the ordinary one as\n%s", game.ID, n, quiet, ordinary)
			}
		}
	}
}
