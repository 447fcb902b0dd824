package forecast

import "testing"

// Each foe brings its own wounds, effects and summons, and each fight but the first follows a Reset.
func TestARunsCachedStatsAreThoseWorkedOutAfresh(t *testing.T) {
	for _, game := range matchups {
		for _, foe := range game.Foes[:min(len(game.Foes), 10)] {
			sim, err := New(fourOnFour(t, game.System, foe.Name, false).Fight, 1, "", 1)
			must(t, err)
			p := newPlayer(sim)
			for n := range uint64(2) {
				must(t, p.begin(n))
				for i, c := range p.run.State.Combatants {
					if was := sim.fight.State.Combatants[i]; game.Health(c.Stats) != game.Health(was.Stats) {
						t.Fatalf("%s: %s begins fight %d with the wounds of the last", game.ID, c, n)
					}
				}
				for turn := 0; turn < 20 && !p.run.Over(); turn++ {
					must(t, p.run.PlayTactics(p.run.Up()[0]))
					checkStats(t, p)
				}
			}
		}
	}
}

func checkStats(t *testing.T, p *player) {
	t.Helper()
	sys := p.run.System
	for _, c := range p.run.State.Combatants {
		for i := range sys.Fields {
			name := sys.Fields[i].Name
			if got, want := p.run.Stat(c, name), sys.Value(c.Stats, c, name); got != want {
				t.Fatalf("%s: %s's %s is read as %v, and is %v", sys.ID, c, name, got, want)
			}
		}
	}
}
