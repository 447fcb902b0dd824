package script

import (
	"riposte/rules"
	"riposte/rules/state"
)

// answersAtOnce reports whether a quiet run would answer a question before anything else could happen, as it comes
// straight from a deed, or from a last task, and nothing waits. Then the task need not be stored and resumed.
func (m *Machine) answersAtOnce() bool {
	if m.Step == nil || m.telling || m.hurried || m.deed == nil && !m.last || m.calls != 1 {
		return false
	}
	present := func(c *state.Combatant) bool { return c == nil || m.Fight.Combatant(c.ID) != nil }
	return m.Fight.State.Question == nil && len(m.Fight.State.Questions) == 0 && len(m.game.Tasks) == 0 &&
		present(m.get(m.std.actor).Combatant) && present(m.Target())
}

// answerAtOnce does what putting the question and obeying the standing order would.
func (q *question) answerAtOnce(m *Machine, asked *state.Combatant) (stage int, sig signal) {
	playing, deed := m.Step, m.deed
	m.Step, m.deed, m.last = nil, nil, true
	legal := q.options(m, asked, make([]rules.Button, 0, 3))
	m.Step = playing
	if len(legal) == 0 {
		m.deed = deed
		m.letWord(m.std.answer, "")
		return inOtherwise, next
	}
	answer := m.Fight.AnswerUnasked(asked, state.AttackKind(q.kind(m)), legal)
	return q.chosen(m, asked, &answer, true)
}
