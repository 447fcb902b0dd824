package script

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

type variableStack struct {
	bindings []*binding // those from top on are spare
	top      int
	room     int // the highest top at which a frame can begin
	latest   newestBindings
	scopes   []newestBindings // by how many tasks wait
}

// newestBindings has for each variable its newest binding, or nil.
type newestBindings []*binding

// A variable is a name that steps can set, with one Type.
type variable struct {
	name string
	typ  Type
	slot int
	kept bool // by an effect

	decides bool // it is compared, or is a table's key
}

// A binding is sure only of the fields of its variable's type. The rest hold whatever was last there.
type binding struct {
	Value
	at    int // on the stack
	slot  int
	hides *binding // of the same variable, before it
}

// unset is what a variable holds before it is set. It is never written to.
var unset = binding{at: -1}

// get is for reading at once: a later binding may take its place.
func (m *Machine) get(v *variable) *Value {
	if b := m.latest[v.slot]; b != nil {
		return &b.Value
	}
	m.lacked = v.slot + 1
	return &unset.Value
}

// combatantIn spares calling a formula whose value is mostly in a variable. That may be nil.
func (m *Machine) combatantIn(v *variable, formula func(*Machine) *state.Combatant) *state.Combatant {
	if v != nil && m.latest[v.slot] != nil {
		return m.latest[v.slot].Combatant
	}
	return formula(m)
}

// entryIn is the same for an entry.
func (m *Machine) entryIn(v *variable, formula func(*Machine) *sheet.Entry) *sheet.Entry {
	if v != nil {
		if b := m.latest[v.slot]; b != nil && b.Entry != nil {
			return b.Entry
		}
	}
	return formula(m)
}

func (m *Machine) has(v *variable) bool { return m.get(v) != &unset.Value }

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
	fresh := m.latest[v.slot] == nil || m.latest[v.slot].at < from
	value := m.overwrite(v, from)
	if fresh {
		*value = Value{}
	}
	return value
}

// overwrite is place for a caller who sets all that the variable's type has.
func (m *Machine) overwrite(v *variable, from int) *Value {
	latest := &m.latest[v.slot]
	b := *latest
	if b == nil || b.at < from {
		b = m.bindings[m.top]
		b.slot, b.hides, *latest = v.slot, *latest, b
		m.top++
	}
	return &b.Value
}

// mark gives the place where a new frame begins, and makes room there for one binding of every variable.
func (m *Machine) mark() int {
	if m.top > m.room {
		m.grow()
	}
	return m.top
}

//go:noinline
func (m *Machine) grow() {
	const spare = 64
	more := make([]binding, m.top+len(m.latest)+spare-len(m.bindings))
	for i := range more {
		more[i].at = len(m.bindings)
		m.bindings = append(m.bindings, &more[i])
	}
	m.room = len(m.bindings) - len(m.latest)
}

func (m *Machine) unbind(from int) {
	for i := m.top - 1; i >= from; i-- {
		b := m.bindings[i]
		m.latest[b.slot] = b.hides
	}
	m.top = min(m.top, from)
}

// storing compiles working a formula out into a variable: as let does, or with outer as set does.
func (e expr) storing(v *variable, outer bool) step {
	switch number, truth, word, combatant, group, entry, held := e.number, e.truth, e.word, e.combatant, e.group, e.entry, e.held; e.typ {
	case Number:
		return func(m *Machine) signal {
			if m.secrets {
				return m.storeBothWays(&e, v, outer)
			}
			if m.telling {
				value := m.work(&e)
				*m.overwrite(v, m.overwritesFrom(outer)) = value
				return next
			}
			n := number(m)
			m.overwrite(v, m.overwritesFrom(outer)).setNumber(n)
			return next
		}
	case Truth:
		return func(m *Machine) signal {
			if m.secrets {
				return m.storeBothWays(&e, v, outer)
			}
			n := truthValue(truth(m))
			m.overwrite(v, m.overwritesFrom(outer)).N = n
			return next
		}
	case Word:
		return func(m *Machine) signal {
			if m.secrets {
				return m.storeBothWays(&e, v, outer)
			}
			w := word(m)
			m.overwrite(v, m.overwritesFrom(outer)).Word = w
			return next
		}
	case Combatant:
		return func(m *Machine) signal {
			c := m.combatantIn(held, combatant)
			m.overwrite(v, m.overwritesFrom(outer)).Combatant = c
			return next
		}
	case Group:
		return func(m *Machine) signal {
			all := group(m)
			m.overwrite(v, m.overwritesFrom(outer)).Group = all
			return next
		}
	case Entry:
		return func(m *Machine) signal {
			if m.secrets {
				return m.storeBothWays(&e, v, outer)
			}
			found := m.entryIn(held, entry)
			m.overwrite(v, m.overwritesFrom(outer)).Entry = found
			return next
		}
	default:
		get := e.value()
		return func(m *Machine) signal {
			if m.secrets {
				return m.storeBothWays(&e, v, outer)
			}
			value := get(m)
			*m.overwrite(v, m.overwritesFrom(outer)) = value
			return next
		}
	}
}

// overwritesFrom is the first binding that is written over, and not hidden.
func (m *Machine) overwritesFrom(outer bool) int {
	if outer {
		return m.task
	}
	return m.frame
}
