package xel

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// longestRun is the most extra moves that running gives.
const longestRun = 4

func (g *game) checkMove(f *rules.Fight, d rules.Deed) (err error) {
	c, allowance := d.Actor, rules.Flat(f.Int(d.Actor, move))
	switch {
	case c.Is(prone) && (d.Toward != nil || !d.Square.IsZero() || d.Args[rules.Distance] != ""):
		return rules.Refuse("%s is prone, and standing up takes the whole action. %v", c, rules.Hint("Use /move without to: or distance:."))
	case c.Is(prone):
		return nil
	case g.stirring(c) && saysFull(d):
		return justAware(c)
	case g.stirring(c):
	case saysFull(d):
		allowance, err = g.runOf(f, d).allowance(), g.mayChoose(c, d.Verb, fullMove)
	default:
		err = g.mayChoose(c, d.Verb, partial)
	}
	if err == nil {
		_, err = f.CheckMove(d, allowance)
	}
	return err
}

// travel is a move by someone who is on their feet.
func (g *game) travel(s *rules.Step, d rules.Deed) error {
	if saysFull(d) {
		return g.run(s, d)
	}
	_, err := s.Travel(d, "moves", rules.Flat(s.Int(d.Actor, move)))
	return err
}

// A run is a full move: a move for each action and, on easy ground, an extra one for each round in a row spent running.
type run struct{ moves, extra, stride int }

func (g *game) runOf(f *rules.Fight, d rules.Deed) run {
	r := run{moves: g.actions(f, d.Actor), stride: f.Int(d.Actor, move)}
	if !d.Args.Flag(roughOption) {
		r.extra = min(g.number(d.Actor, running)+1, longestRun)
	}
	return r
}

func (r run) allowance() rules.Allowance {
	return rules.Allowance{Easy: (r.moves + r.extra) * r.stride, Rough: r.moves * r.stride}
}

func (g *game) run(s *rules.Step, d rules.Deed) error {
	r := g.runOf(s.Fight, d)
	journey, err := s.Travel(d, "runs", r.allowance())
	if journey.Rough || d.Args.Flag(roughOption) {
		r.extra = 0 // and the count starts over (H)
		s.Note("Rough ground: running gains nothing.")
	}
	g.setNumber(d.Actor, running, r.extra)
	s.Report(nil, state.Roll{Label: "Full move", Sum: state.Base("for actions", r.moves).Add("for running", r.extra).Times("move", r.stride)})
	return err
}

// checkYield needs the move to end farther from the nearest enemy that the mover knows of.
func checkYield(f *rules.Fight, d rules.Deed) error {
	c := d.Actor
	journey, err := f.CheckMove(d, rules.Flat(f.Int(c, move)))
	if err != nil || journey.Path == nil {
		return err
	}
	from, enemy := nearestEnemy(f, c, c.At)
	if to, _ := nearestEnemy(f, c, journey.End()); enemy != nil && to <= from {
		return rules.Refuse("Yielding ground must end farther from the nearest enemy than %s is from %s now: %s. %v", c, enemy, f.LengthText(from),
			rules.Hint("/move goes anywhere."))
	}
	return nil
}

func nearestEnemy(f *rules.Fight, c *state.Combatant, from grid.Square) (least grid.Length, nearest *state.Combatant) {
	for _, other := range f.State.Combatants {
		if other.Side == c.Side || !other.Able() || other.At.IsZero() || other.Secret && !c.Secret {
			continue
		}
		if length := f.System.Diagonal.Distance(from, other.At); nearest == nil || length < least {
			least, nearest = length, other
		}
	}
	return least, nearest
}

// loseMove takes from move for the rest of the fight. Unlike set, it may go below 0, to offset a bonus.
func loseMove(f *rules.Fight, c *state.Combatant, squares int) {
	own, given := c.Stats[move]
	if !given {
		own = f.System.Value(c.Stats, nil, move)
	}
	c.Set(move, sheet.Value{N: own.N - squares})
}
