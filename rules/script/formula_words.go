package script

import (
	"maps"
	"slices"

	"riposte/rules/formula"
	"riposte/rules/state"
)

// A word is a name or a function that every game's formulas have.
type word struct {
	name, form, help string
	args             int  // the fewest that it takes; a name takes none
	most             int  // the most, if that is more
	personal         bool // it may follow a combatant and a dot
	reserved         bool // no variable or stat hides it
	compile          func(s scope, n *formula.Node, want Type) expr
}

// anyNumber of arguments may follow.
const anyNumber = 100

func vocabulary() []word {
	return slices.Concat(numberWords(), rollWords(), diceWords(), riderWords(), groupWords(), fightWords(), effectWords(), areaWords(), shapeWords(), alterWords(), delayWords())
}

func (s scope) wordOf(name string) (word, bool) {
	i := slices.IndexFunc(s.vocabulary, func(w word) bool { return w.name == name })
	if i < 0 {
		return word{}, false
	}
	return s.vocabulary[i], true
}

func (s scope) call(n *formula.Node, want Type) expr {
	name := keyOf(n.Text)
	if f := s.formulas[name]; f != nil {
		return s.expand(f, n.Args, want)
	}
	if t := s.tables[name]; t != nil {
		s.deciding = true
		return s.lookUp(t, n)
	}
	for i := range s.vocabulary {
		switch w := &s.vocabulary[i]; {
		case w.args == 0 || w.name != name:
		case len(n.Args) < w.args || len(n.Args) > max(w.args, w.most):
			return s.wrong("%s is written %s.", w.name, w.form)
		default:
			return w.compile(s, n, want)
		}
	}
	expected := slices.AppendSeq(slices.Collect(maps.Keys(s.tables)), maps.Keys(s.formulas))
	for _, w := range s.vocabulary {
		if w.args > 0 {
			expected = append(expected, w.name)
		}
	}
	s.unknown(s.at, "function or table", n.Text, expected)
	return expr{}
}

// inFight makes a word's compile function that a sheet's defaults cannot use.
func inFight(compile func(s scope, n *formula.Node) expr) func(scope, *formula.Node, Type) expr {
	return func(s scope, n *formula.Node, _ Type) expr {
		if !s.needsFight(n.Text) {
			return expr{}
		}
		return s.watchedWord(keyOf(n.Text), func() expr { return compile(s, n) })
	}
}

// aboutMe is inFight for a word that reads one combatant, and is nothing for nobody.
func aboutMe(typ Type, read func(m *Machine, me *state.Combatant) Value) func(scope, *formula.Node, Type) expr {
	return inFight(func(s scope, n *formula.Node) expr {
		me := s.self()
		e := computed(typ, func(m *Machine) Value {
			if c := me(m); c != nil {
				return read(m, c)
			}
			return none
		})
		e.label = n.Text
		return e
	})
}

// computed reads a Value that is worked out each time.
func computed(typ Type, get func(*Machine) Value) expr {
	e := valueExpr(typ, func(m *Machine) *Value {
		m.scratch = get(m)
		return &m.scratch
	})
	switch typ {
	case Number:
		e.number = func(m *Machine) float64 { return get(m).N }
	case Truth:
		e.truth = func(m *Machine) bool { return get(m).N != 0 }
	case Word:
		e.word = func(m *Machine) string { return get(m).Word }
	default:
	}
	return e
}
