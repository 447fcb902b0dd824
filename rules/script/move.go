package script

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// movement is a move with its moments. Whoever is stopped by what the first sets off stays where they were.
func (s scope) movement(a *action, headline text) step {
	before := s.moment("before-move")
	return sequence(
		opens(func(m *Machine) {
			if len(before.handlers) > 0 {
				m.planMove(a)
			}
		}),
		s.announce("before-move", (*Machine).Me),
		func(m *Machine) signal { return m.travel(a, cmp.Or(headline.plain(m), "moves")) },
		s.announce("moved", (*Machine).Me))
}

// planMove keeps where a move is to go, as a question forgets the deed, and whom it takes the mover away from.
func (m *Machine) planMove(a *action) {
	me := m.Me()
	journey, err := m.Fight.CheckMove(*m.deed, rules.Flat(a.stride(m)))
	m.Fail(err)
	if len(journey.Path) == 0 {
		m.let(m.std.moving, Value{N: 1, Word: m.deed.Args[rules.Distance], Combatant: m.deed.Toward})
		return
	}
	m.let(m.std.moving, Value{N: 1, Square: journey.End()})
	m.let(m.std.leftBehind, Value{Group: lists.Only(m.Fight.State.Combatants, func(c *state.Combatant) bool {
		near := func(square grid.Square) bool { return c != me && !c.At.IsZero() && c.At.Adjacent(square) }
		first := slices.IndexFunc(journey.Path, near)
		return first >= 0 && slices.ContainsFunc(journey.Path[first:], func(square grid.Square) bool { return !near(square) && square != c.At })
	})})
}

func (m *Machine) travel(a *action, doing string) signal {
	d, planned := m.deed, m.get(m.std.moving)
	switch {
	case d == nil && planned.N == 0 || !m.playing():
		return next
	case rules.CannotAct(m.Me()):
		return stopped
	case d == nil:
		d = &rules.Deed{Verb: a.verb.Name, Actor: m.Me(), Square: planned.Square, Toward: planned.Combatant, Args: state.Args{rules.Distance: planned.Word}}
	}
	_, err := m.Step.Travel(*d, doing, rules.Flat(a.stride(m)))
	if err != nil && planned.N != 0 { // it was legal until something answered it
		m.Step.NoteNotDone(m.Me(), " does not move.", err)
		return stopped
	}
	m.Fail(err)
	return next
}

// Displaced has features act on the moment of that name.
func (g *Game) Displaced(s *rules.Step, c *state.Combatant, how rules.Displacement) {
	g.Trigger(s, string(how), c)
}
