package script

import (
	"math"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// plainWords read nothing but their arguments, variables, stats and Builds, so a remembered appraisal need not ask
// them again. Any word that is left out is only slower.
var plainWords = []string{"me", "attacker", "weapon", "side", "hostile", "contested", "reaches", "any-range", "bonus",
	"stat", "save-stat", "save-difficulty", "working", "those", "count", "any", "sorted", "first"}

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
	if e.given != nil {
		e.given = watch(e.given, readTruth, nil)
	}
	if e.named != nil {
		e.named = watch(e.named, readWord, nil)
	}
	switch {
	case e.typ == Dice:
		rolled := diceExpr(watch(e.dice, func(d *DiceRoll) reading { return reading{word: d.written} }, nil))
		e.dice, e.number = rolled.dice, rolled.number
	case e.typ == Roll:
		e.number, e.word, e.roll = unwatchable(e.number), unwatchable(e.word), unwatchable(e.roll)
	case e.typ == Number && e.random:
		e.number = unwatchable(e.number)
	case e.typ == Number:
		e.number = watch(e.number, func(n float64) reading { return reading{n: math.Float64bits(n)} }, nil)
	case e.typ == Truth:
		e.truth = watch(e.truth, readTruth, nil)
	case e.typ == Word:
		e.word = watch(e.word, readWord, nil)
	case e.typ == Entry:
		e.entry = watch(e.entry, func(entry *sheet.Entry) reading { return reading{word: nameOf(entry)} }, nil)
	case e.typ == Square:
		e.square = watch(e.square, func(square grid.Square) reading { return reading{word: square.String()} }, nil)
	case e.typ == Combatant:
		e.combatant = watch(e.combatant, func(c *state.Combatant) reading { return readGroup(alone(c)) }, alone)
	case e.typ == Group:
		s.crowds++
		e.group = watch(e.group, readGroup, slices.Clip)
	}
	return e
}

func readTruth(holds bool) reading { return reading{n: bit(holds)} }
func readWord(word string) reading { return reading{word: word} }

func readGroup(group []*state.Combatant) (r reading) {
	for _, c := range group {
		r.n = (r.n + uint64(c.ID)) * 0x9E3779B97F4A7C15
		r.n ^= r.n >> 29
	}
	return r
}

// watch notes a formula on the trail, to be worked out again with the variables as they are now. members, if not nil,
// gives the combatants in its value.
func watch[T any](get func(*Machine) T, read func(T) reading, members func(T) []*state.Combatant) func(*Machine) T {
	again := func(m *Machine) reading { return read(get(m)) }
	return func(m *Machine) T {
		if !m.noting() {
			return get(m)
		}
		t := m.trail
		m.trail = nil
		value := get(m)
		m.trail = t
		probe, weight := m.withVariables(again)
		t.add(mark{probe: probe, reading: read(value), weight: weight})
		if members != nil {
			for _, c := range members(value) {
				m.noteCombatant(c.ID)
			}
		}
		return value
	}
}

// withVariables gives a probe the variables as they are now. It is asked only while the machine has none.
func (m *Machine) withVariables(p probe) (_ probe, weight int) {
	t := m.trail
	if !slices.EqualFunc(t.variables, m.bindings, sameBinding) {
		t.variables, weight = slices.Clone(m.bindings), len(m.bindings)
	}
	own, task, frame := t.variables, m.task, m.frame
	return func(m *Machine) reading {
		outer, outerTask, outerFrame := m.bindings, m.task, m.frame
		for i := range own {
			m.latest[own[i].variable.slot] = int32(i)
		}
		m.bindings, m.task, m.frame = own, task, frame
		r := p(m)
		own = m.bindings // with any room that it has grown
		m.unbind(0)
		m.bindings, m.task, m.frame = outer, outerTask, outerFrame
		return r
	}, weight
}

func sameBinding(a, b binding) bool {
	return a.variable == b.variable && a.N == b.N && a.Word == b.Word && a.Combatant == b.Combatant && a.Entry == b.Entry && a.Square == b.Square &&
		a.Natural == b.Natural && a.Against == b.Against && identical(a.Group, b.Group) && identical(a.Parts, b.Parts)
}

// unwatchable keeps an appraisal that reads a formula from being remembered.
func unwatchable[T any](get func(*Machine) T) func(*Machine) T {
	return func(m *Machine) T {
		if m.trail != nil {
			m.trail.broken = true
		}
		return get(m)
	}
}
