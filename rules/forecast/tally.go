package forecast

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// A tally counts in whole numbers, so that it does not matter which core played which fight.
type tally struct {
	sides []state.Side
	cast  []*state.Combatant // as the forecast found them; summons that come later count only in their ledgers

	fights, draws, failed int
	wins                  map[state.Side]int // also of a side that nobody began on, as a summons that has broken loose is
	falls                 []int              // by combatant
	ledgers               []ledger           // likewise
	rounds                [maxRounds + 1]int
	fault                 error
}

func newTally(f *rules.Fight) *tally {
	t := &tally{cast: f.State.Combatants}
	t.sides = slices.DeleteFunc(f.Sides(), func(side state.Side) bool {
		return !slices.ContainsFunc(f.Members(side), func(c *state.Combatant) bool { return !c.Object() })
	})
	t.wins, t.falls = map[state.Side]int{}, make([]int, len(t.cast))
	t.ledgers = make([]ledger, len(t.cast))
	return t
}

func (t *tally) count(p *player) {
	rounds, left := p.rounds(), p.run.State.Combatants
	t.fights++
	t.rounds[rounds]++
	for i, c := range t.cast {
		if c.Down || slices.Contains(p.run.Fallen, c.ID) {
			t.falls[i]++
		}
		t.ledgers[i].count(&p.meter.accounts[i])
	}
	switch winner := slices.IndexFunc(left, (*state.Combatant).Able); {
	case rounds == 0:
	case winner < 0:
		t.draws++
	default:
		t.wins[left[winner].TrueSide()]++
	}
}

// countFailure counts a fight that could not be played out as undecided.
func (t *tally) countFailure(err error) {
	t.fights, t.failed, t.fault = t.fights+1, t.failed+1, cmp.Or(t.fault, err)
	t.rounds[0]++
}

func (t *tally) add(other *tally) {
	t.fights, t.draws, t.failed, t.fault = t.fights+other.fights, t.draws+other.draws, t.failed+other.failed, cmp.Or(t.fault, other.fault)
	for side, n := range other.wins {
		t.wins[side] += n
	}
	addEach(t.falls, other.falls)
	addEach(t.rounds[:], other.rounds[:])
	for i := range t.ledgers {
		t.ledgers[i].add(&other.ledgers[i])
	}
}

func addEach(sums, more []int) {
	for i, n := range more {
		sums[i] += n
	}
}

func (t *tally) forecast(sim *Simulation) *Forecast {
	share := func(n int) float64 { return float64(n) / float64(max(t.fights, 1)) }
	f := &Forecast{Fights: t.fights, Asked: sim.fights, Undecided: share(t.rounds[0]), Draws: share(t.draws),
		Failed: t.failed, Fault: t.fault, Rounds: roundsOf(t.rounds[:]), fight: sim.fight, bystanders: sim.bystanders}
	later := slices.DeleteFunc(slices.Sorted(maps.Keys(t.wins)), func(side state.Side) bool { return slices.Contains(t.sides, side) })
	for _, side := range slices.Concat(t.sides, later) {
		f.Wins = append(f.Wins, Win{Side: side, Chance: share(t.wins[side]), Margin: f.MarginOf(share(t.wins[side]))})
	}
	playedOut := t.fights - t.failed
	for i, c := range t.cast {
		f.Falls = append(f.Falls, Fall{Who: c, Chance: share(t.falls[i])})
		f.Damage = append(f.Damage, t.ledgers[i].damage(c, playedOut))
		if t.ledgers[i].spent != nil && c.Side == f.players().Side {
			f.Spending = append(f.Spending, t.ledgers[i].spending(sim.fight, c, playedOut)...)
		}
	}
	return f
}

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.96

// MarginOf is the half-width of Wilson's 95% interval, which unlike the usual one is not 0 when a side won every fight.
func (f *Forecast) MarginOf(chance float64) float64 {
	n := float64(max(f.Fights, 1))
	return z95 * math.Sqrt(chance*(1-chance)/n+z95*z95/(4*n*n)) / (1 + z95*z95/n)
}

// roundsOf sums up how many fights were decided in each round. Those at 0 were not.
func roundsOf(counts []int) (r Rounds) {
	decided, lengths := 0, series{}
	for round := 1; round < len(counts); round++ {
		decided += counts[round]
		lengths.add(series{float64(round * counts[round]), float64(round * round * counts[round])})
	}
	if decided == 0 {
		return r
	}
	percentile := func(p int) (round int) {
		for reached := 0; reached*100 < decided*p; reached += counts[round] {
			round++
		}
		return round
	}
	mean := lengths.mean(decided)
	return Rounds{Mean: mean.Value, Margin: mean.Margin, P10: percentile(10), Median: percentile(50), P90: percentile(90)}
}
