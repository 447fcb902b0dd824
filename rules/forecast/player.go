package forecast

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"

	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/state"
)

// quickDice can be seeded afresh for each fight at no cost.
type quickDice struct {
	pcg  rand.PCG
	rand *rand.Rand
}

func newQuickDice() *quickDice {
	d := new(quickDice)
	d.rand = rand.New(&d.pcg)
	return d
}

func (d *quickDice) Roll(sides int) dice.Die { return dice.Die{Face: d.rand.IntN(sides) + 1} }

// seed scatters the fight's number, as neighboring seeds would begin alike.
func (d *quickDice) seed(seed, fight uint64) {
	d.pcg.Seed(seed, fight)
	d.pcg.Seed(d.pcg.Uint64(), d.pcg.Uint64())
}

// A player plays one fight after another on one Run.
type player struct {
	sim   *Simulation
	dice  *quickDice
	run   *play.Run
	meter meter
	first int // the round in which the forecast found the fight, or started it
}

func newPlayer(sim *Simulation) *player {
	return &player{sim: sim, dice: newQuickDice(), meter: newMeter(sim.fight.State.Combatants)}
}

// begin puts the run where the nth fight starts from.
func (p *player) begin(n uint64) (err error) {
	f := p.sim.fight
	if p.run == nil {
		p.run, _ = play.NewRun(f, p.dice) // Reset does it over, with this fight's dice and the meter
		p.meter.run = p.run
		p.run.Measure(&p.meter)
	}
	p.dice.seed(p.sim.seed, n)
	p.meter.reset()
	err = p.run.Reset(f)
	p.first = f.State.Round
	if err == nil && !f.State.Started {
		err = p.run.Start(p.sim.ambush)
		p.first = min(p.run.State.Round, 1) // some games have a round 0
	}
	return err
}

// play plays the nth fight until it is decided, stalls or runs out of rounds. It asks before each deed whether it may go on.
func (p *player) play(n uint64, mayGoOn func() bool) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	for err = p.begin(n); err == nil && !p.run.Over() && p.run.State.Round-p.first < maxRounds && mayGoOn(); {
		up := p.run.Up()
		if len(up) == 0 {
			return nil
		}
		if up[0].Secret && p.springs(up[0]) {
			p.run.Reveal(up[0])
		}
		err = p.run.PlayTactics(up[0])
	}
	return err
}

// springs stands in for the GM, without whom a secret combatant may lie in wait for ever. One that was given no tactics
// comes out on its first turn; one that was, at the latest when its time is up and no ally stands in plain sight.
func (p *player) springs(c *state.Combatant) bool {
	if _, set := p.run.TacticsOf(c); !set {
		return true
	}
	inSight := func(ally *state.Combatant) bool { return ally.Side == c.Side && !ally.Secret && ally.Able() }
	return p.run.State.Round-p.first >= lastRoundInHiding && !slices.ContainsFunc(p.run.State.Combatants, inSight)
}

// lastRoundInHiding leaves tactics the time to spring an ambush of their own.
const lastRoundInHiding = 10

// rounds is how many the fight took, counting the first and the deciding one, or 0 if it is undecided.
func (p *player) rounds() int {
	if n := p.run.DecidedIn - p.first + 1; p.run.Over() && n <= maxRounds {
		return n
	}
	return 0
}
