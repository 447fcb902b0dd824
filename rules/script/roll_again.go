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
	from, roller := m.mark(), *m.get(m.std.roller)
	*m.place(m.std.me, from) = roller
	do()
	m.unbind(from)
}

// judgedAgain shows a roll anew, with its new outcome, if a feature's steps have changed it.
func judgedAgain(body step, feature string) step {
	before := plainly(func(m *Machine) { m.let(m.std.unjudged, *m.get(m.std.roll)) })
	after := plainly(func(m *Machine) {
		r, was, now := m.rolling(), m.get(m.std.unjudged), m.get(m.std.roll)
		if r != nil && (was.N != now.N || was.Natural != now.Natural || was.Against != now.Against || was.Working != now.Working || now.Word == "" && was.Word != "") {
			m.asRoller(func() { r.decide(m, feature) })
		}
	})
	return sequence(before, framed(nil, &body), after)
}

// thrownVariable holds a roll as its formula gave it, before any feature added to it.
const thrownVariable = "(thrown)"

func compileReroll(s scope, _ *clause) step {
	s.declare(thrownVariable, Roll)
	return plainly(reroll)
}

// reroll works the whole formula out again, as the best of two dice is not mended by changing one.
func reroll(m *Machine) {
	r := m.rolling()
	if r == nil || r.thrown == nil || m.Step == nil {
		return
	}
	var fresh, faces Value
	m.throws = r.bent(m)
	m.asRoller(func() { fresh, faces = m.workWitnessed(&r.total) })
	was, result := *m.get(r.thrown), *m.get(m.std.roll)
	result.N, result.Natural = result.N+fresh.N-was.N, m.throws.natural
	m.throws = throws{}
	if m.telling {
		terms := result.working().Terms
		added := terms[min(len(was.working().Terms), len(terms)):]
		result.Working = &state.Sum{Total: whole(result.N), Terms: slices.Concat(fresh.working().Terms, added)}
	}
	if r.faces != nil {
		m.set(r.faces, faces)
		result.Word = "" // the same total may now have another outcome
	}
	m.set(r.thrown, fresh)
	m.set(m.std.roll, result)
}
