package script

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// plainWords read nothing but their arguments, variables, stats and Builds, or note the rest themselves, so a remembered
// appraisal need not ask them again. Any word that is left out is only slower.
var plainWords = []string{"me", "attacker", "weapon", "side", "hostile", "contested", "reaches", "any-range", "bonus",
	"stat", "save-stat", "save-difficulty", "library-name", "working", "those", "count", "any", "sorted", "first",
	"distance", "how-far", "measured", "adjacent"}

// watchedWord compiles a word that reads the fight. One that sifts a whole crowd is asked again as a whole, or the
// appraisal would depend on everything about each member.
func (s scope) watchedWord(name string, compile func() expr) expr {
	crowds := s.crowds
	e := compile()
	if s.crowds == crowds && (slices.Contains(plainWords, name) || s.native != nil && slices.Contains(s.native.Plain, name)) {
		return e
	}
	return s.watched(e)
}

// watched has an appraisal that reads a formula depend on its value.
func (s scope) watched(e expr) expr {
	e.variable, e.held, e.chain = nil, nil, nil
	if e.given != nil {
		e.given = watch(e.given, readTruth, nil)
	}
	if e.named != nil {
		e.named = watch(e.named, readWord, nil)
	}
	switch {
	case e.typ == Dice:
		rolled := diceExpr(watch(e.dice, func(d *DiceRoll) reading { return readWord(d.written) }, nil))
		e.dice, e.number = rolled.dice, rolled.number
	case e.typ == Roll:
		e.number, e.word, e.roll = unwatchable(e.number), unwatchable(e.word), unwatchable(e.roll)
	case e.typ == Number && e.random:
		e.number = unwatchable(e.number)
	case e.typ == Number:
		e.number = watch(e.number, readNumber, nil)
	case e.typ == Truth:
		e.truth = watch(e.truth, readTruth, nil)
	case e.typ == Word:
		e.word = watch(e.word, readWord, nil)
	case e.typ == Entry:
		e.entry = watch(e.entry, readEntry, nil)
	case e.typ == Square:
		e.square = watch(e.square, func(square grid.Square) reading { return reading(square.Col<<16 | square.Row) }, nil)
	case e.typ == Combatant:
		e.combatant = watch(e.combatant, readWho, alone)
	case e.typ == Group:
		s.crowds++
		e.group = watch(e.group, readGroup, slices.Clip)
	}
	return e
}

// A watchedFormula is one that probes can work out again.
type watchedFormula struct {
	ask func(*Machine) reading
}

// watch notes a formula on the trail. members, if not nil, gives the combatants in its value.
func watch[T any](get func(*Machine) T, read func(T) reading, members func(T) []*state.Combatant) func(*Machine) T {
	formula := &watchedFormula{func(m *Machine) reading { return read(get(m)) }}
	return func(m *Machine) T {
		if m.trail == nil || !m.noting() {
			return get(m)
		}
		t := m.trail
		t.add(m.probeOf(formula))
		m.trail, m.readDeed = nil, false
		value := get(m)
		m.trail, t.broken = t, t.broken || m.readDeed // a probe has no deed
		if members != nil {
			for _, c := range members(value) {
				m.noteCombatant(c.ID)
			}
		}
		return value
	}
}

// probeOf gives the probe that works a formula out with the variables as they are now. It keeps only those that the formula
// has been found to need, so that many choices can share it.
func (m *Machine) probeOf(formula *watchedFormula) *probe {
	for {
		needs := m.memory.needs[formula]
		key := probeKey{formula, reading(len(needs))}
		for _, v := range needs {
			value := m.get(v).only(v.typ)
			if !m.lasts(&value) {
				return nil
			}
			key.about = key.about.and(readTruth(m.has(v))).and(value.read())
		}
		p := m.memory.probes[key]
		if p == nil {
			p = m.memory.probe(key, m.newProbe(formula, needs))
		}
		if p != nil && (p.askedAt != m.Fight.Still || p.askedAt == 0) {
			m.ask(p)
		}
		if p == nil || !p.unsound {
			return p
		}
	}
}

// lasts reports whether a value names only combatants who are the same in each fight of the Run.
func (m *Machine) lasts(v *Value) bool {
	return (v.Combatant == nil || v.Combatant.Cached()) && !slices.ContainsFunc(v.Group, func(c *state.Combatant) bool { return c != nil && !c.Cached() })
}

func (m *Machine) newProbe(formula *watchedFormula, needs []*variable) probe {
	p := probe{formula: formula}
	for _, v := range needs {
		given := &unset
		if m.has(v) {
			given = &binding{Value: m.get(v).only(v.typ), at: unset.at}
			given.Group = slices.Clone(given.Group)
		}
		p.variables = append(p.variables, givenVariable{v.slot, given})
	}
	return p
}

func (m *Machine) askFormula(p *probe) {
	latest, task, frame, bare := m.latest, m.task, m.frame, m.memory.bare
	m.task = m.mark()
	m.latest, m.frame, m.lacked = bare, m.task, 0
	for _, v := range p.variables {
		bare[v.slot] = v.binding
	}
	p.reading = p.formula.ask(m)
	m.unbind(m.task)
	for _, v := range p.variables {
		bare[v.slot] = nil
	}
	m.latest, m.task, m.frame = latest, task, frame
	if m.lacked == 0 {
		return
	}
	p.unsound = true
	if needs, lacked := m.memory.needs[p.formula], m.game.program.bySlot[m.lacked-1]; !slices.Contains(needs, lacked) {
		m.memory.needs[p.formula] = append(needs, lacked)
	}
}

// unwatchable keeps an appraisal that reads a formula from being remembered.
func unwatchable[T any](get func(*Machine) T) func(*Machine) T {
	return func(m *Machine) T {
		m.forgetTrail()
		return get(m)
	}
}
