// Package forecast plays a fight to its end many times, by the real rules and everyone's tactics, and tells the odds.
package forecast

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
)

// The limits of a forecast.
const (
	DefaultFights = 2000
	MaxFights     = 100_000
	maxRounds     = 100 // after which a fight is undecided
)

// A Simulation is a forecast in the making.
type Simulation struct {
	fight      *rules.Fight
	bystanders []*state.Combatant // who are left out of it
	fights     int
	ambush     string
	seed       uint64

	begun, played atomic.Int64
}

// New prepares a forecast of a fight, which it only reads. The seed settles every figure, on any number of cores.
func New(f *rules.Fight, fights int, ambush string, seed uint64) (*Simulation, error) {
	idle := bystanders(f)
	if len(idle) > 0 {
		f = f.Hiding(func(c *state.Combatant) bool { return slices.Contains(idle, c) })
	}
	sim := &Simulation{fight: f, bystanders: idle, fights: fights, ambush: ambush, seed: seed}
	switch {
	case fights < 1 || fights > MaxFights:
		return nil, rules.Refuse("fights must be from 1 to 100,000.")
	case f.Ended:
		return nil, play.ErrEnded
	case f.State.Started && ambush != "":
		return nil, rules.Refuse("The fight has started, so nobody can be ambushed. Leave ambush out.")
	case len(f.Sides()) < 2:
		return nil, rules.Refuse("A forecast needs two sides. Players enter with /join; or try built-in heroes, with /gm add and side:party.")
	case f.AllDecided():
		return nil, rules.Refuse("There is nothing to forecast: fewer than two sides have anyone standing.")
	case !f.State.Started:
		return sim, newPlayer(sim).begin(0) // an ambush that the game would refuse is refused once, here
	}
	return sim, nil
}

// bystanders are the third sides that will never fight, whom the party would otherwise have to kill in order to win.
func bystanders(f *rules.Fight) []*state.Combatant {
	party := f.Members(state.PartySide)
	if len(party) == 0 || f.State.Question != nil { // it may be about one of them
		return nil
	}
	fights := func(c *state.Combatant) bool {
		tactics, _ := f.TacticsOf(c)
		held := c.Stun() != nil && c.Stun().Until == 0 && c.Stun().Source == 0
		return c.Hero || c.Able() && !held && tactics != string(rules.Wait)
	}
	return lists.Only(f.State.Combatants, func(c *state.Combatant) bool {
		return c.Able() && f.StandsBy(party[0], c.Side) && !slices.ContainsFunc(f.Members(c.Side), fights)
	})
}

// Played is how many fights are over so far. It may be called during Run.
func (sim *Simulation) Played() int { return int(sim.played.Load()) }

// Run plays the fights, once. When ctx ends it stops, even in the middle of one, and gives what it has.
func (sim *Simulation) Run(ctx context.Context, cores *Cores) *Forecast {
	tallies := make([]*tally, min(cores.count, sim.fights))
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() { tallies[i] = sim.work(ctx, cores) })
	}
	workers.Wait()
	for _, other := range tallies[1:] {
		tallies[0].add(other)
	}
	return tallies[0].forecast(sim)
}

func (sim *Simulation) work(ctx context.Context, cores *Cores) *tally {
	w := cores.join(ctx)
	defer w.leave()
	p, t := newPlayer(sim), newTally(sim.fight)
	for n := sim.begun.Add(1); n <= int64(sim.fights); n = sim.begun.Add(1) {
		err := p.play(uint64(n), func() bool { return w.mayGoOn(ctx) })
		switch {
		case !w.mayGoOn(ctx):
			return t
		case err != nil:
			t.countFailure(err)
			p = newPlayer(sim) // what it had remembered may be half written
		default:
			t.count(p)
		}
		sim.played.Add(1)
	}
	return t
}
