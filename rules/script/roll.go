package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/state"
)

func (r *roll) roller(m *Machine) *state.Combatant {
	if r.by != nil {
		return cmp.Or(r.by.combatant(m), m.Me())
	}
	return m.Me()
}

// opponent is whom the roll is against: the roller's target, or whoever has made the roller a target.
func (r *roll) opponent(m *Machine) *state.Combatant {
	roller := r.roller(m)
	if target := m.Target(); target != roller {
		return target
	}
	if actor := m.get(m.std.actor).Combatant; actor != roller {
		return actor
	}
	return nil
}

// plain is a roll that no feature bears on.
func (r *roll) plain(m *Machine) signal {
	if !m.resuming() {
		r.throw(m, throws{})
		r.judge(m)
	}
	return r.branch(m)
}

func (r *roll) prepare(m *Machine) {
	m.let(m.std.rolling, Value{N: float64(r.index + 1)})
	m.let(m.std.roller, Value{Combatant: m.Me()})
	m.let(m.std.advantage, Value{})
	m.let(m.std.disadvantage, Value{})
	m.let(r.luck, Value{})
}

// barred is an edge that no cause can give.
var barred = Value{N: 1}

// giveEdge keeps the first cause of advantage, or of disadvantage.
func (m *Machine) giveEdge(edge *variable, cause text) {
	switch {
	case m.get(edge).Word != "" || m.get(edge).N == barred.N:
	case m.telling:
		m.set(edge, Value{Word: cause.plain(m)})
	default:
		m.set(edge, Value{Word: cause.format})
	}
}

// lean is 1 if the higher of two throws counts, -1 if the lower, and 0 if there is only one.
func (r *roll) lean(m *Machine) int {
	lean := min(len(m.get(m.std.advantage).Word), 1) - min(len(m.get(m.std.disadvantage).Word), 1)
	if r.under {
		return -lean
	}
	return lean
}

// bent is how features have the first dice thrown.
func (r *roll) bent(m *Machine) throws { return throws{lean: r.lean(m), luck: m.get(r.luck).Word} }

func (r *roll) throwWithEdge(m *Machine) { r.throw(m, r.bent(m)) }

func (r *roll) throw(m *Machine, how throws) {
	var against Value
	theirsFirst := r.theirs && m.Step != nil
	if theirsFirst {
		m.throws = throws{}
		against = m.work(r.against)
	}
	m.throws = how
	result := m.work(&r.total)
	result.Natural = m.throws.natural
	m.throws.count = max(m.throws.count, 1) // what follows is not the first dice, even if there were none
	if r.against != nil && !theirsFirst {
		against = m.work(r.against)
	}
	if m.guess != nil {
		m.guess.thrown = m.throws
	}
	m.throws.lean, m.throws.luck, result.Against = 0, "", against.N
	m.let(m.std.roll, result)
	if m.telling {
		m.let(m.std.opposed, against)
	}
}

func (r *roll) outcome(m *Machine) *outcome {
	for i := range r.outcomes {
		if r.outcomes[i].holds(m) {
			return &r.outcomes[i]
		}
	}
	return &noOutcome
}

var noOutcome outcome

func (r *roll) judge(m *Machine) {
	if m.guess != nil {
		r.guess(m)
	} else {
		r.decide(m, "")
		r.explainEdge(m)
	}
	m.let(r.kind, *m.get(m.std.roll))
}

// decide finds the outcome, and shows the roll. again names what has changed it since it was shown.
func (r *roll) decide(m *Machine, again string) {
	o := r.outcome(m)
	m.place(m.std.roll, m.task).Word = o.name
	if !m.telling {
		return
	}
	result := *m.get(m.std.roll)
	if field := m.get(m.std.field).Word; result.Concealed && field != "" && !m.Fight.Public().SeesFigures(true) {
		m.Fail(rules.Refuse("That would give away its %s, which foe-health conceals.", field))
	}
	shown := state.Roll{Sum: result.working(), Verdict: o.verdict.plain(m)}
	if r.against != nil {
		opposed := m.get(m.std.opposed)
		shown.Against, shown.Concealed = opposed.working(), opposed.Concealed
		if opposed.N != result.Against {
			shown.Against = state.Base("", whole(result.Against))
		}
	}
	if !r.tie.empty() && result.N == result.Against {
		shown.Verdict += " " + r.tie.plain(m)
	}
	r.report(m, shown, again)
}

func (r *roll) explainEdge(m *Machine) {
	if !m.telling || int(m.get(m.std.rolling).N) != r.index+1 || !m.playing() {
		return
	}
	switch up, down, c := m.get(m.std.advantage).Word, m.get(m.std.disadvantage).Word, r.roller(m); {
	case c == nil:
	case up != "" && down != "":
		m.Step.Explain("%s's advantage (%s) and disadvantage (%s) cancel.", c, up, down)
	case up != "":
		m.Step.Explain("%s has advantage: %s.", c, up)
	case down != "":
		m.Step.Explain("%s has disadvantage: %s.", c, down)
	}
}

func (r *roll) outcomeCalled(name string) int {
	for i := range r.outcomes {
		if r.outcomes[i].name == name {
			return i
		}
	}
	return -1
}

func (r *roll) branch(m *Machine) signal {
	i := m.position() - 1
	if i < 0 {
		m.let(r.kind, *m.get(m.std.roll))
		i = r.outcomeCalled(m.get(m.std.roll).Word)
	}
	if i < 0 || i >= len(r.outcomes) || r.outcomes[i].branch == nil {
		return next
	}
	return m.leave(r.outcomes[i].branch(m), i+1)
}
