package script

import (
	"slices"

	"riposte/rules/state"
)

// rolling is the roll that a feature is about, if any.
func (m *Machine) rolling() *roll {
	if i := int(m.get(m.std.rolling).N); i > 0 && i <= len(m.game.program.rolls) {
		return m.game.program.rolls[i-1]
	}
	return nil
}

// asRoller works something of a roll out with its own me, from within a feature.
func (m *Machine) asRoller(do func()) {
	from, roller := len(m.bindings), *m.get(m.std.roller)
	*m.place(m.std.me, from) = roller
	do()
	m.unbind(from)
}

// judgedAgain shows a roll anew, with its new outcome, if a feature's steps have changed it.
func judgedAgain(body step, feature string) step {
	before := plainly(func(m *Machine) { m.let(m.std.unjudged, *m.get(m.std.roll)) })
	after := plainly(func(m *Machine) {
		r, was, now := m.rolling(), m.get(m.std.unjudged), m.get(m.std.roll)
		if r != nil && (was.N != now.N || was.Against != now.Against || was.Working != now.Working) {
			m.asRoller(func() { r.decide(m, feature) })
		}
	})
	return sequence(before, framed(nil, &body), after)
}

func reroll(m *Machine) {
	r := m.rolling()
	if r == nil || m.Step == nil {
		return
	}
	first := r.firstDice(m)
	if first == nil {
		return
	}
	again := constantDice(first)
	m.throws = throws{}
	fresh, result := m.work(&again), *m.get(m.std.roll)
	if m.telling {
		result.Working = result.working()
		result.Working.Total += whole(fresh.N - result.Natural)
		result.Working.Terms[max(slices.IndexFunc(result.Working.Terms, func(t state.Term) bool { return t.Dice != "" }), 0)] = fresh.Working.Terms[0]
	}
	result.N, result.Natural = result.N+fresh.N-result.Natural, fresh.N
	m.set(m.std.roll, result)
}

// firstDice finds them by working the formula out with nothing rolled.
func (r *roll) firstDice(m *Machine) *DiceRoll {
	playing := m.Step
	m.Step, m.throws = nil, r.bent(m)
	m.asRoller(func() { r.total.number(m) })
	m.Step = playing
	return m.throws.seen[0]
}
