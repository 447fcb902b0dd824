package xel

import (
	"riposte/rules"
	"riposte/rules/state"
)

// longestRun is the most extra moves that running gives.
const longestRun = 4

func (g *game) Stride(f *rules.Fight, c *state.Combatant) int {
	if c.Is(prone) {
		return 0
	}
	return f.Int(c, move)
}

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

func (g *game) move(s *rules.Step, d rules.Deed) error {
	switch c := d.Actor; {
	case c.Is(prone): // standing up takes one slot in any mode, and settles nothing (H)
		c.Unmark(prone)
		g.Skip(s, c)
		s.Headline("%s stands up", c)
		return nil
	case g.stirring(c):
		g.Skip(s, c)
	case saysFull(d):
		return g.run(s, d)
	default:
		g.spend(c, partial)
	}
	_, err := s.Travel(d, "moves", rules.Flat(s.Int(d.Actor, move)))
	return err
}

// A run is a full move: a move for each action and, on easy ground, an extra one for each round in a row spent running.
type run struct{ moves, extra, stride int }

func (g *game) runOf(f *rules.Fight, d rules.Deed) run {
	r := run{moves: g.actions(f, d.Actor), stride: f.Int(d.Actor, move)}
	if !d.Args.Flag(roughOption) {
		r.extra = min(g.Runs[d.Actor.ID]+1, longestRun)
	}
	return r
}

func (r run) allowance() rules.Allowance {
	return rules.Allowance{Easy: (r.moves + r.extra) * r.stride, Rough: r.moves * r.stride}
}

func (g *game) run(s *rules.Step, d rules.Deed) error {
	g.spend(d.Actor, fullMove)
	r := g.runOf(s.Fight, d)
	journey, err := s.Travel(d, "runs", r.allowance())
	if journey.Rough || d.Args.Flag(roughOption) {
		r.extra = 0 // and the count starts over (H)
		s.Note("Rough ground: running gains nothing.")
	}
	g.Runs[d.Actor.ID] = r.extra
	s.Report(nil, state.Roll{Label: "Full move", Sum: state.Base("for actions", r.moves).Add("for running", r.extra).Times("move", r.stride)})
	return err
}
