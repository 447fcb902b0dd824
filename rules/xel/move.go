package xel

import "riposte/rules"

// longestRun is the most extra moves that running gives.
const longestRun = 4

func (g *game) Stride(f *rules.Fight, c *rules.Combatant) int {
	if c.Is(prone) {
		return 0
	}
	return f.Int(c, move)
}

func (g *game) move(s *rules.Step, d rules.Deed) error {
	switch c := d.Actor; {
	case c.Is(prone):
		return g.standUp(s, d)
	case g.stirring(c) && saysFull(d):
		return justAware(c)
	case g.stirring(c):
		g.Skip(s, c)
	case saysFull(d):
		return g.run(s, d)
	default:
		if err := g.spend(d, partial); err != nil {
			return err
		}
	}
	_, err := s.Move(d, "moves", rules.Flat(s.Int(d.Actor, move)))
	return err
}

// run is a full move: a move for each action and, on easy ground, one more for each round in a row spent running.
func (g *game) run(s *rules.Step, d rules.Deed) error {
	if err := g.spend(d, fullMove); err != nil {
		return err
	}
	c, declaredRough := d.Actor, d.Args.Flag(roughOption)
	moves, stride, run := g.actions(s.Fight, c), s.Int(c, move), min(g.Runs[c.ID]+1, longestRun)
	if declaredRough {
		run = 0
	}
	rough, err := s.Move(d, "runs", rules.Allowance{Easy: (moves + run) * stride, Rough: moves * stride})
	if err != nil {
		return err
	}
	if rough || declaredRough {
		run = 0 // and the count starts over (H)
		s.Note("Rough ground: running gains nothing.")
	}
	g.Runs[c.ID] = run
	s.Report(nil, rules.Roll{Label: "Full move", Sum: rules.Base("for actions", moves).Add("for running", run).Times("move", stride)})
	return nil
}

// standUp takes one slot in any mode, and settles nothing (H).
func (g *game) standUp(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	if d.Args[rules.To] != "" || d.Args[rules.Distance] != "" {
		return rules.Refuse("%s is prone, and standing up takes the whole action. Use /move without to: or distance:.", c)
	}
	c.Unmark(prone)
	g.Skip(s, c)
	s.Headline("%s stands up", c)
	return nil
}
