package forecast

import (
	"cmp"
	"math"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// A tally counts in whole numbers, so that it does not matter which core played which fight.
type tally struct {
	sides []state.Side
	cast  []*state.Combatant // as the forecast found them; summons that come later are not counted

	fights, draws, failed int
	wins                  []int // by side
	falls                 []int // by combatant
	rounds                [maxRounds + 1]int
	fault                 error
}

func newTally(f *rules.Fight) *tally {
	t := &tally{cast: f.State.Combatants}
	t.sides = slices.DeleteFunc(f.Sides(), func(side state.Side) bool {
		return !slices.ContainsFunc(f.Members(side), func(c *state.Combatant) bool { return !c.Object() })
	})
	t.wins, t.falls = make([]int, len(t.sides)), make([]int, len(t.cast))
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
	}
	switch winner := slices.IndexFunc(left, (*state.Combatant).Able); {
	case rounds == 0:
	case winner < 0:
		t.draws++
	default:
		t.wins[slices.Index(t.sides, left[winner].Side)]++
	}
}

// countFailure counts a fight that could not be played out as undecided.
func (t *tally) countFailure(err error) {
	t.fights, t.failed, t.fault = t.fights+1, t.failed+1, cmp.Or(t.fault, err)
	t.rounds[0]++
}

func (t *tally) add(other *tally) {
	t.fights, t.draws, t.failed, t.fault = t.fights+other.fights, t.draws+other.draws, t.failed+other.failed, cmp.Or(t.fault, other.fault)
	addEach(t.wins, other.wins)
	addEach(t.falls, other.falls)
	addEach(t.rounds[:], other.rounds[:])
}

func addEach(sums, more []int) {
	for i, n := range more {
		sums[i] += n
	}
}

func (t *tally) forecast(sim *Simulation) *Forecast {
	share := func(n int) float64 { return float64(n) / float64(max(t.fights, 1)) }
	f := &Forecast{Fights: t.fights, Asked: sim.fights, Undecided: share(t.rounds[0]), Draws: share(t.draws),
		Failed: t.failed, Fault: t.fault, Rounds: roundsOf(t.rounds[:]), fight: sim.fight}
	for i, side := range t.sides {
		f.Wins = append(f.Wins, Win{Side: side, Chance: share(t.wins[i]), Margin: margin(share(t.wins[i]), t.fights)})
	}
	for i, c := range t.cast {
		f.Falls = append(f.Falls, Fall{Who: c, Chance: share(t.falls[i])})
	}
	return f
}

// margin is the half-width of Wilson's 95% interval, which unlike the usual one is not 0 when a side won every fight.
func margin(chance float64, fights int) float64 {
	const z = 1.96
	n := float64(max(fights, 1))
	return z * math.Sqrt(chance*(1-chance)/n+z*z/(4*n*n)) / (1 + z*z/n)
}

// roundsOf sums up how many fights were decided in each round. Those at 0 were not.
func roundsOf(counts []int) (r Rounds) {
	decided, sum := 0, 0
	for round := 1; round < len(counts); round++ {
		decided, sum = decided+counts[round], sum+round*counts[round]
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
	return Rounds{Mean: float64(sum) / float64(decided), P10: percentile(10), Median: percentile(50), P90: percentile(90)}
}
