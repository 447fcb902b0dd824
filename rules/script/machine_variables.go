package script

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

type variableStack struct {
	bindings []binding // those from top on are spare
	top      int
	latest   []int // for each variable, its newest binding, or unbound
}

const unbound = -1

// A variable is a name that steps can set, with one Type.
type variable struct {
	name string
	typ  Type
	slot int
	kept bool // by an effect
}

// A binding is sure only of the fields of its variable's type. The rest hold whatever was last there.
type binding struct {
	link
	Value
}

type link struct {
	slot  int
	hides int // the binding of the same variable before it
}

// get is for reading at once: a later binding may move it.
func (m *Machine) get(v *variable) *Value {
	i := m.latest[v.slot]
	if i >= m.task {
		return &m.bindings[i].Value
	}
	if i == unbound {
		m.lacked = v.slot + 1
	}
	return &none
}

func (m *Machine) has(v *variable) bool { return m.get(v) != &none }

// let gives a variable a value until the frame ends.
func (m *Machine) let(v *variable, value Value) { *m.overwrite(v, m.frame) = value }

// These are let for the commonest types. They spare writing the rest of a Value.

func (m *Machine) letCombatant(v *variable, c *state.Combatant) {
	m.overwrite(v, m.frame).Combatant = c
}
func (m *Machine) letGroup(v *variable, all []*state.Combatant) { m.overwrite(v, m.frame).Group = all }
func (m *Machine) letEntry(v *variable, e *sheet.Entry)         { m.overwrite(v, m.frame).Entry = e }
func (m *Machine) letWord(v *variable, word string)             { m.overwrite(v, m.frame).Word = word }
func (m *Machine) letNumber(v *variable, n float64)             { m.overwrite(v, m.frame).setNumber(n) }

// set changes a variable for the frame that made it too.
func (m *Machine) set(v *variable, value Value) { *m.overwrite(v, m.task) = value }

// place finds a variable's binding from some point on, or makes one.
func (m *Machine) place(v *variable, from int) *Value {
	fresh := m.latest[v.slot] < from
	value := m.overwrite(v, from)
	if fresh {
		*value = Value{}
	}
	return value
}

// overwrite is place for a caller who sets all that the variable's type has.
func (m *Machine) overwrite(v *variable, from int) *Value {
	latest := &m.latest[v.slot]
	if *latest < from {
		m.bindings[m.top].link = link{v.slot, *latest}
		*latest = m.top
		m.top++
	}
	return &m.bindings[*latest].Value
}

// mark gives the place where a new frame begins, and makes room there for one binding of every variable.
func (m *Machine) mark() int {
	if m.top+len(m.latest) > len(m.bindings) {
		m.grow()
	}
	return m.top
}

//go:noinline
func (m *Machine) grow() {
	const spare = 64
	m.bindings = append(m.bindings, make([]binding, m.top+len(m.latest)+spare-len(m.bindings))...)
}

func (m *Machine) unbind(from int) {
	for m.top > from {
		m.top--
		b := &m.bindings[m.top]
		m.latest[b.slot] = b.hides
	}
}

// storing compiles working a formula out into a variable: as let does, or with outer as set does.
func (e expr) storing(v *variable, outer bool) func(*Machine) {
	at := func(m *Machine) *Value {
		if outer {
			return m.overwrite(v, m.task)
		}
		return m.overwrite(v, m.frame)
	}
	switch number, truth, word, combatant, group, entry := e.number, e.truth, e.word, e.combatant, e.group, e.entry; e.typ {
	case Number:
		return func(m *Machine) {
			if m.telling {
				value := m.work(&e)
				*at(m) = value
				return
			}
			n := number(m)
			at(m).setNumber(n)
		}
	case Truth:
		return func(m *Machine) { n := truthValue(truth(m)); at(m).N = n }
	case Word:
		return func(m *Machine) { w := word(m); at(m).Word = w }
	case Combatant:
		return func(m *Machine) { c := combatant(m); at(m).Combatant = c }
	case Group:
		return func(m *Machine) { all := group(m); at(m).Group = all }
	case Entry:
		return func(m *Machine) { found := entry(m); at(m).Entry = found }
	default:
		get := e.value()
		return func(m *Machine) { value := get(m); *at(m) = value }
	}
}
