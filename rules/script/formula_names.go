package script

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// described is wanted of what stands before a dot, "is" or "has": a variable there hides a stat of its name.
const described Type = "described"

// name looks a bare name up: first what was set nearby, then the character's own, then the rest of the game's.
func (s scope) name(n *formula.Node, want Type) expr {
	name := keyOf(n.Text)
	if e, ok := s.args[name]; ok {
		s.weight += e.weight
		return e
	}
	word, isWord := s.words[name]
	own, isOwn := s.ownName(name)
	isOwn = isOwn && (want != Word || !isWord || own == Word || own == faulty) && !s.predates(name)
	shared := s.variables[name]
	builtIn, isBuiltIn := s.wordOf(name)
	switch {
	case isBuiltIn && builtIn.reserved:
		return builtIn.compile(s, n, want)
	case s.locals[name] != nil && (want != Word || !isWord || s.locals[name].typ != Number && s.locals[name].typ != Roll):
		return s.variable(s.locals[name], n.Text)
	case want == described && len(shared) > 0 && shared[0].typ != Number && !s.sheet && own != Word && (!isBuiltIn || builtIn.args > 0):
		return s.variable(shared[0], n.Text)
	case isOwn:
		return s.own(s.me, n, want)
	case want == Word && isWord && (len(shared) == 0 || shared[0].typ != Word):
		return constantWord(word)
	case s.dice[name] != nil:
		return constantDice(s.dice[name])
	case isBuiltIn && builtIn.args == 0:
		return builtIn.compile(s, n, want)
	case len(shared) > 0:
		return s.variable(shared[0], n.Text)
	case isWord:
		return constantWord(word)
	}
	var expected []string
	if !s.hasty { // or the fault is not worded yet
		expected = s.allNames()
	}
	s.unknown(s.at, "name", n.Text, expected)
	return expr{}
}

// predates reports whether a formula was written before the game had a stat or a counter of some name, and means something else by it.
func (s scope) predates(name string) bool {
	_, isBuiltIn := s.wordOf(name)
	if s.supplied || s.at.File == baseName {
		return isBuiltIn || slices.ContainsFunc(s.variables[name], func(v *variable) bool { return v.slot < s.standardSlots })
	}
	for book := s.book.Base; book != nil && !s.wrote(s.at); book = book.Base {
		if p := book.program; book.Source.Name == s.at.File || book.Source.Files != nil {
			return s.formulas[name] == nil && p.fields[name] == nil && p.counters[name] == nil && (isBuiltIn || p.variables[name] != nil)
		}
	}
	return false
}

func (s scope) allNames() []string {
	all := slices.Concat(s.ownNames(), slices.Collect(maps.Keys(s.args)), slices.Collect(maps.Keys(s.dice)), slices.Collect(maps.Keys(s.words)))
	for name := range s.variables {
		if !strings.ContainsAny(name, "(.") {
			all = append(all, name)
		}
	}
	for _, w := range s.vocabulary {
		if w.args == 0 {
			all = append(all, w.name)
		}
	}
	return all
}

// needsFight notes that a formula reads the fight, and refuses it where there is only a sheet.
func (s scope) needsFight(what string) (ok bool) {
	s.reads.fight = true
	if s.sheet {
		s.wrong("a stat's default can read only other stats, and “%s” belongs to a fight. Use a feature with modify.", what)
	}
	return !s.sheet
}

func (s scope) variable(v *variable, written string) expr {
	if v.typ == faulty || (v != s.std.roll || s.sheet) && !s.needsFight(written) {
		return expr{}
	}
	v.decides = v.decides || s.deciding && v.slot >= s.standardSlots
	e := valueExpr(v.typ, func(m *Machine) *Value { return m.get(v) })
	switch v.typ {
	case Number:
		e.number, e.label = func(m *Machine) float64 { return m.get(v).N }, written
	case Combatant:
		e.combatant = func(m *Machine) *state.Combatant { return m.get(v).Combatant }
	case Truth:
		e.truth = func(m *Machine) bool { return m.get(v).N != 0 }
	case Word:
		e.word = func(m *Machine) string { return m.get(v).Word }
	case Group:
		e.group = func(m *Machine) []*state.Combatant { return m.get(v).Group }
	case Entry:
		e.entry = func(m *Machine) *sheet.Entry { return m.get(v).Entry }
	}
	if v == s.std.stat {
		e.label = "" // its term has the name of the stat that it is
	}
	if e.given == nil {
		e.given = func(m *Machine) bool { return m.has(v) }
	}
	e.held = v
	e.variable, e.assign, e.choices = v, func(m *Machine, value Value) { m.set(v, value) }, s.choicesOf[v]
	return e
}

// ownName reports whether each combatant has something of a name, and its type if that is plain from the start.
func (s scope) ownName(name string) (Type, bool) {
	switch {
	case s.fields[name] != nil:
		return typeOfField(s.fields[name]), true
	case s.counters[name] != nil:
		return s.counters[name].typ, true
	}
	return faulty, s.formulas[name] != nil && s.formulas[name].params == nil
}

func (s scope) ownNames() []string {
	return slices.Concat(slices.Collect(maps.Keys(s.fields)), slices.Collect(maps.Keys(s.counters)), slices.Collect(maps.Keys(s.formulas)))
}

// own reads a stat, a counter or a named formula of someone's. nil is whoever the scope is about.
func (s scope) own(who *expr, n *formula.Node, want Type) expr {
	s.me = who
	name := keyOf(n.Text)
	switch {
	case s.fields[name] != nil:
		return s.stat(s.fields[name], n.Text)
	case s.counters[name] != nil:
		return s.counter(s.counters[name], n.Text)
	}
	return s.expand(s.formulas[name], nil, want)
}

// self is me in this scope.
func (s scope) self() func(*Machine) *state.Combatant {
	if s.me != nil {
		return s.me.combatant
	}
	return (*Machine).Me
}

// selfVariable is the variable that holds me in this scope, if one does.
func (s scope) selfVariable() *variable {
	if s.me != nil {
		return s.me.held
	}
	return s.std.me
}

func (s scope) member(n *formula.Node, want Type) expr {
	name := keyOf(n.Text)
	if owner := n.Args[0]; owner.Kind == formula.Name {
		switch lower(owner.Text) {
		case "rule":
			return s.switchValue(name)
		case "this":
			return s.ofThis(n, want)
		case "option":
			return s.option(name)
		}
	}
	of := s.compile(n.Args[0], described)
	switch {
	case of.typ == faulty:
		return of
	case of.typ == Combatant:
		return s.ofCombatant(of, n, want)
	case of.typ == Entry:
		return s.ofEntry(of, n)
	case of.typ == Roll:
		return s.ofRoll(of, keyOf(n.Text))
	case of.stat != nil:
		return s.ofStat(of, keyOf(n.Text))
	}
	return s.wrong("“%s” is %s, which has no “.%s”.", n.Args[0].Source, article(of.typ), n.Text)
}

func (s scope) ofCombatant(who expr, n *formula.Node, want Type) expr {
	if _, isOwn := s.ownName(keyOf(n.Text)); isOwn {
		return s.own(&who, n, want)
	}
	var expected []string
	for _, w := range s.vocabulary {
		if w.personal && w.name == keyOf(n.Text) {
			s.me = &who
			return w.compile(s, n, want)
		} else if w.personal {
			expected = append(expected, w.name)
		}
	}
	s.unknown(s.at, "stat", n.Text, append(expected, s.ownNames()...))
	return expr{}
}

func (s scope) ofEntry(of expr, n *formula.Node) expr {
	field, get := s.entryFields[keyOf(n.Text)], of.entry
	if field == nil && keyOf(n.Text) == "name" {
		return wordExpr(func(m *Machine) string { return nameOf(get(m)) })
	}
	if field == nil {
		s.unknown(s.at, "field of an entry", n.Text, slices.Collect(maps.Keys(s.entryFields)))
		return expr{}
	}
	held := of.held
	e := fieldExpr(field, n.Text, func(m *Machine) sheet.Value {
		if entry := m.entryIn(held, get); entry != nil {
			v, _ := entry.Field(field.Name)
			return v
		}
		return sheet.Value{}
	})
	if e.typ == Number {
		e.number = func(m *Machine) float64 {
			if entry := m.entryIn(held, get); entry != nil {
				return float64(entry.Int(field.Name))
			}
			return 0
		}
	}
	e.given = func(m *Machine) bool {
		entry := m.entryIn(held, get)
		return entry != nil && entry.Has(field.Name)
	}
	if field.Max == 1 {
		e.stat = &statRef{field: field}
	}
	return e
}

func (s scope) ofRoll(of expr, name string) expr {
	var part func(*Machine) float64
	var change func(roll *Value, to Value)
	roll, v := of.roll, of.variable
	switch name {
	case "total":
		part, change = func(m *Machine) float64 { return m.rollIn(v, roll).N }, func(roll *Value, to Value) { roll.N, roll.Working = to.N, to.Working }
	case "natural":
		part = func(m *Machine) float64 { return m.rollIn(v, roll).Natural }
	case "against":
		part, change = func(m *Machine) float64 { return m.rollIn(v, roll).Against }, func(roll *Value, to Value) { roll.Against = to.N }
	case "margin":
		part = func(m *Machine) float64 {
			r := roll(m)
			return r.N - r.Against
		}
	case "outcome":
		outcome := wordExpr(of.word)
		outcome.assign = changeRoll(of, func(roll *Value, to Value) { roll.Word = to.Word })
		return outcome
	default:
		s.unknown(s.at, "part of a roll", name, []string{"total", "natural", "against", "margin", "outcome"})
		return expr{}
	}
	e := numberExpr("", part)
	e.assign = changeRoll(of, change)
	return e
}

// rollIn reads a roll from its variable, which is quicker, if it has one.
func (m *Machine) rollIn(v *variable, get func(*Machine) *Value) *Value {
	if v == nil {
		return get(m)
	}
	return m.get(v)
}

func changeRoll(of expr, change func(roll *Value, to Value)) func(*Machine, Value) {
	if change == nil || of.assign == nil {
		return nil
	}
	return func(m *Machine, to Value) {
		roll := *of.roll(m)
		change(&roll, to)
		of.assign(m, roll)
	}
}

// option reads what was typed with the action.
func (s scope) option(name string) expr {
	if declared := s.variables["option."+name]; len(declared) > 0 {
		v := declared[len(declared)-1] // a game's own bonus hides the usual one
		e := s.variable(v, name)
		e.given = func(m *Machine) bool { return m.has(v) }
		return e
	}
	var expected []string
	for other := range s.variables {
		if option, ok := strings.CutPrefix(other, "option."); ok {
			expected = append(expected, option)
		}
	}
	s.unknown(s.at, "option", name, expected)
	return expr{}
}
