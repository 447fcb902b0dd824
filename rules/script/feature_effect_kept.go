package script

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file has what an effect keeps for its own steps, which read it as "this".

// ofThis reads this.NAME: what the effect keeps under that name, or else that field of the feature's entry.
func (s scope) ofThis(n *formula.Node, want Type) expr {
	name := keyOf(n.Text)
	if s.entryFields[name] == nil && name != "name" {
		return s.kept(name, want)
	}
	field := s.ofEntry(s.variable(s.std.entry, "this"), n)
	if !s.known[keptPrefix+name] {
		return field
	}
	kept := s.kept(name, field.typ)
	if kept.typ != field.typ {
		return kept
	}
	either := pick(kept.typ, []expr{field, kept}, func(m *Machine) int { return int(Yes(kept.given(m)).N) })
	either.label, either.assign = kept.label, kept.assign
	either.given = func(m *Machine) bool { return kept.given(m) || field.given(m) }
	return either
}

// gatherKept notes the names that any step of the file keeps, as a formula may be compiled before that step is.
func (c *compiler) gatherKept(n *gamefile.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		c.gatherKept(item)
	}
	for _, p := range n.Pairs {
		if p.Value != nil && strings.EqualFold(p.Key.Text, "keep") {
			for _, kept := range p.Value.Pairs {
				c.known[keyOf(kept.Key.Text)], c.known[keptPrefix+keyOf(kept.Key.Text)] = true, true
			}
		}
		c.gatherKept(p.Value)
	}
}

func (s scope) kept(name string, want Type) expr {
	declared := s.variables[keptPrefix+name]
	if len(declared) == 0 {
		var expected []string
		for other := range maps.Keys(s.variables) {
			if kept, ok := strings.CutPrefix(other, keptPrefix); ok {
				expected = append(expected, kept)
			}
		}
		s.unknown(s.at, "value that an effect keeps called", name, expected)
		return expr{}
	}
	v := declared[max(slices.IndexFunc(declared, func(v *variable) bool { return v.typ == want }), 0)]
	e := s.variable(v, name)
	e.variable = nil
	e.assign = func(m *Machine, to Value) {
		m.set(v, to)
		m.keepAgain(keep(name, v.typ, to))
	}
	if v.typ == Number || v.typ == Word {
		e.given = func(m *Machine) bool { return m.get(v).N != 0 || m.get(v).Word != "" }
	}
	return e
}

func keep(name string, typ Type, v Value) state.Variable {
	saved := save(name, typ, &v)
	return state.Variable{Name: name, Type: string(typ), N: saved.N, Word: saved.Word, IDs: saved.IDs, Square: saved.Square}
}

func withKept(kept []state.Variable, v state.Variable) []state.Variable {
	return append(lists.Without(kept, func(other state.Variable) bool { return other.Name == v.Name }), v)
}

// keepAgain changes what this effect keeps.
func (m *Machine) keepAgain(v state.Variable) {
	bearer, e := m.this()
	if e == nil || !m.playing() {
		return
	}
	key := e.KeyOn(bearer)
	bearer.SetEffects(slices.Clone(bearer.Effects))
	e = m.Fight.Effect(key)
	e.Kept = withKept(e.Kept, v)
}

// keeping compiles the values that an effect is to keep. The entry's choice is always one.
func (s scope) keeping(n *gamefile.Node) func(*Machine) []state.Variable {
	var values []func(*Machine) state.Variable
	for _, p := range s.pairs(n) {
		name, want := s.checkName(p.Key), faulty
		if p.Value != nil && isDiceNotation(p.Value.Text) {
			want = Dice
		}
		e := s.formula(p.Value, want)
		switch e.typ {
		case faulty:
			continue
		case Roll:
			e = s.as(e, Number, "")
		case Entry:
			s.in(p.Value).wrong("an effect keeps its own entry, as “entry”, and no other. Keep the fields that it needs.")
		default:
		}
		s.declare(keptPrefix+name, e.typ).kept = true
		value := e.value()
		values = append(values, func(m *Machine) state.Variable { return keep(name, e.typ, value(m)) })
	}
	return func(m *Machine) (kept []state.Variable) {
		kept = m.keptChoice(kept)
		for _, value := range values {
			kept = withKept(kept, value(m))
		}
		return kept
	}
}

func (m *Machine) keptChoice(kept []state.Variable) []state.Variable {
	if !m.has(m.std.choice) {
		return kept
	}
	return withKept(kept, keep("choice", Word, *m.get(m.std.choice)))
}
