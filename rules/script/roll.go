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
	switch {
	case m.resuming():
	case m.Step != nil && !m.telling && r.simple:
		return r.quietly(m)
	default:
		r.throw(m, throws{})
		r.judge(m)
	}
	return r.branch(m)
}

// quietly is all of a plain roll that nobody reads.
func (r *roll) quietly(m *Machine) signal {
	m.throws = throws{}
	result := Value{N: r.total.number(m)}
	result.Natural, m.throws.count = m.throws.natural, max(m.throws.count, 1)
	if r.against != nil {
		result.Against = r.against.number(m)
	}
	m.overwrite(m.std.roll, m.frame).setRoll(&result)
	o := r.outcome(m)
	m.get(m.std.roll).Word, result.Word = o.name, o.name
	m.overwrite(r.kind, m.frame).setRoll(&result)
	switch {
	case m.err != nil:
		return failed
	case o.branch == nil: // those of one name have the same
		return next
	}
	sig := o.branch(m)
	if sig == paused {
		m.leave(sig, r.outcomeCalled(o.name)+1)
	}
	return sig
}

func (r *roll) prepare(m *Machine) {
	m.letNumber(m.std.rolling, float64(r.index+1))
	m.letCombatant(m.std.roller, m.Me())
	m.letWord(m.std.advantage, "")
	m.letWord(m.std.disadvantage, "")
	m.letWord(m.std.luck, "")
	m.letNumber(m.std.barred, 0)
}

// bar takes away advantage, or disadvantage, and keeps any cause from giving it to this roll.
func (m *Machine) bar(edge *variable) {
	m.set(edge, Value{})
	m.set(m.std.barred, Value{N: float64(int(m.get(m.std.barred).N) | m.bitOf(edge))})
}

func (m *Machine) bitOf(edge *variable) int {
	if edge == m.std.advantage {
		return 1
	}
	return 2
}

// giveEdge keeps the first cause of advantage, or of disadvantage.
func (m *Machine) giveEdge(edge *variable, cause text) {
	switch {
	case m.get(edge).Word != "" || int(m.get(m.std.barred).N)&m.bitOf(edge) != 0:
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
func (r *roll) bent(m *Machine) throws { return throws{lean: r.lean(m), luck: m.get(m.std.luck).Word} }

func (r *roll) throwWithEdge(m *Machine) {
	r.throw(m, r.bent(m))
	if r.thrown != nil {
		m.let(r.thrown, *m.get(m.std.roll))
	}
}

func (r *roll) throw(m *Machine, how throws) {
	var total, against Value
	theirsFirst := r.theirs && m.Step != nil
	if theirsFirst {
		m.throws = throws{}
		m.workOut(r.against, &against)
	}
	m.throws = how
	if r.faces == nil {
		m.workOut(&r.total, &total)
	} else {
		var faces Value
		total, faces = m.workWitnessed(&r.total)
		m.let(r.faces, faces)
	}
	natural := m.throws.natural
	m.throws.count = max(m.throws.count, 1) // what follows is not the first dice, even if there were none
	if r.against != nil && !theirsFirst {
		m.workOut(r.against, &against)
	}
	if m.guess != nil {
		m.guess.thrown = m.throws
	}
	m.throws.lean, m.throws.luck = 0, ""
	total.Natural, total.Against = natural, against.N
	m.overwrite(m.std.roll, m.frame).setRoll(&total)
	if m.telling {
		m.let(m.std.opposed, against)
	}
}

// keep copies the latest roll to the variable of its own name.
func (r *roll) keep(m *Machine) { m.overwrite(r.kind, m.frame).setRoll(m.get(m.std.roll)) }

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
	r.keep(m)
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
	shown := state.Roll{Sum: result.working(), Verdict: o.verdict.inRoll(m)}
	if r.against != nil {
		opposed := m.get(m.std.opposed)
		shown.Against, shown.Concealed = opposed.working(), opposed.Concealed
		if by := whole(result.Against) - whole(opposed.N); by != 0 {
			shown.Against = addTerms(shown.Against, state.Base("", by), "", 1)
		}
	}
	if !r.tie.empty() && result.N == result.Against {
		shown.Verdict += " " + r.tie.inRoll(m)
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
		r.keep(m)
		i = r.outcomeCalled(m.get(m.std.roll).Word)
	}
	if m.err != nil {
		return failed
	}
	if i < 0 || i >= len(r.outcomes) || r.outcomes[i].branch == nil {
		return next
	}
	return m.leave(r.outcomes[i].branch(m), i+1)
}
