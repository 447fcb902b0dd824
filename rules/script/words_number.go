package script

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/rules/formula"
	"riposte/rules/state"
)

func numberWords() []word {
	yes := func(holds bool) func(scope, *formula.Node, Type) expr {
		return func(scope, *formula.Node, Type) expr { return truthExpr(func(*Machine) bool { return holds }) }
	}
	return append(grantWords(), []word{
		{name: "yes", help: "always holds", compile: yes(true)},
		{name: "true", help: "the same as `yes`", compile: yes(true)},
		{name: "otherwise", help: "the same as `yes`, for a last outcome", compile: yes(true)},
		{name: "no", help: "never holds", compile: yes(false)},
		{name: "false", help: "the same as `no`", compile: yes(false)},
		{name: "if", form: "if(condition, value, …, otherwise)", args: 2, most: anyNumber, compile: compileIf,
			help: "the value after the first condition that holds; without the last, 0 or nothing"},
		{name: "max", form: "max(a, b, …)", args: 2, most: anyNumber, compile: extreme(1), help: "the highest, by its name; the first of equals"},
		{name: "min", form: "min(a, b, …)", args: 2, most: anyNumber, compile: extreme(-1), help: "the lowest"},
		{name: "abs", form: "abs(number)", args: 1, help: "without its sign", compile: func(s scope, n *formula.Node, _ Type) expr {
			e := s.typed(n.Args[0], Number)
			return worked(e, n.Source, math.Abs)
		}},
		{name: "given", form: "given(thing)", args: 1, help: "whether an option was typed, or a variable, a field or a counter is set",
			compile: func(s scope, n *formula.Node, _ Type) expr {
				return s.givenOf(s.compile(n.Args[0], described), n.Args[0].Source)
			}},
		{name: "declared", form: "declared(number)", args: 1, help: "the number, marked in the working as resting on a player's word", compile: compileDeclared},
		{name: "title", form: "title(word)", args: 1, help: "with a capital", compile: func(s scope, n *formula.Node, _ Type) expr {
			e := s.typed(n.Args[0], Word)
			return wordExpr(func(m *Machine) string { return title(e.word(m)) })
		}},
		{name: "working", form: "working(number)", args: 1, help: "as a text with its dice, of a number that `let` has named", compile: inFight(func(s scope, n *formula.Node) expr {
			e := s.typed(n.Args[0], Number)
			return wordExpr(func(m *Machine) string { return inline(new(m.work(&e)).working()) })
		})},
		{name: "signed", form: "signed(number)", args: 1, help: "as a text with its + or −", compile: func(s scope, n *formula.Node, _ Type) expr {
			e := s.typed(n.Args[0], Number)
			return wordExpr(func(m *Machine) string { return fmt.Sprintf("%+d", whole(e.number(m))) })
		}},
	}...)
}

func title(word string) string {
	if word == "" {
		return ""
	}
	first, width := utf8.DecodeRuneInString(word)
	return string(unicode.ToTitle(first)) + word[width:]
}

// worked changes a number, and keeps its dice in sight.
func worked(e expr, label string, change func(float64) float64) expr {
	changed := numberExpr(label, func(m *Machine) float64 { return change(e.number(m)) })
	if e.random {
		changed.random, changed.label = true, ""
		changed.working = func(m *Machine) *state.Sum {
			sum := e.working(m)
			sum.Total = whole(change(float64(sum.Total)))
			return sum
		}
	}
	return changed
}

func compileIf(s scope, n *formula.Node, want Type) expr {
	var conditions []func(*Machine) bool
	var values []expr
	for i, arg := range n.Args {
		if i%2 == 0 && i+1 < len(n.Args) {
			conditions = append(conditions, s.typed(arg, Truth).truth)
			continue
		}
		values = append(values, s.compile(arg, want))
		if want == faulty && values[0].typ == Word {
			want = Word
		}
	}
	otherwise := -1
	if len(values) > len(conditions) {
		otherwise = len(conditions)
	}
	typ, values := s.unify(values, want, n.Source)
	if typ == faulty {
		return expr{}
	}
	e := pick(typ, values, func(m *Machine) int {
		for i, holds := range conditions {
			if holds(m) {
				return i
			}
		}
		return otherwise
	})
	rest := valueExpr(typ, func(*Machine) *Value { return &none })
	if otherwise >= 0 {
		rest = values[otherwise]
	}
	e.number, e.word, e.truth, e.combatant = rest.number, rest.word, rest.truth, rest.combatant
	literal := rest.literal || otherwise < 0
	for i, holds := range slices.Backward(conditions) { // the usual types are spared the search
		v := &values[i]
		switch typ {
		case Number, Dice, Roll:
			e.number, literal = eitherNumber(holds, v, e.number, literal), false
			e.word = either(holds, v.word, e.word)
		case Word:
			e.word = either(holds, v.word, e.word)
		case Truth:
			e.truth = either(holds, v.truth, e.truth)
		case Combatant:
			e.combatant = either(holds, v.combatant, e.combatant)
		default:
		}
	}
	return e
}

// eitherNumber is either, and spares calling a literal.
func eitherNumber(holds func(*Machine) bool, then *expr, otherwise func(*Machine) float64, literal bool) func(*Machine) float64 {
	if !literal {
		return either(holds, then.number, otherwise)
	}
	a, b := then.number, otherwise(nil)
	return func(m *Machine) float64 {
		if holds(m) {
			return a(m)
		}
		return b
	}
}

func either[T any](holds func(*Machine) bool, a, b func(*Machine) T) func(*Machine) T {
	return func(m *Machine) T {
		if holds(m) {
			return a(m)
		}
		return b(m)
	}
}

// extreme is max for a sign of 1, and min for -1. A stat that is absent takes no part, unless it is the first.
func extreme(sign float64) func(scope, *formula.Node, Type) expr {
	return func(s scope, n *formula.Node, _ Type) expr {
		e := expr{typ: Number}
		var parts []expr
		for _, arg := range n.Args {
			part := s.typed(arg, Number)
			if parts == nil || part.stat == nil || !part.stat.field.Optional {
				part.given = nil
			}
			parts, e.random = append(parts, part), e.random || part.random
		}
		e.number = func(m *Machine) float64 {
			best := parts[0].number(m)
			for i := 1; i < len(parts); i++ {
				if p := &parts[i]; p.given == nil || p.given(m) {
					best = sign * max(sign*best, sign*p.number(m))
				}
			}
			return best
		}
		e.working = func(m *Machine) *state.Sum { return extremeWorking(m, parts, int(sign)) }
		return e
	}
}

// extremeWorking shows the winner. Dice that lost stay in sight: struck out beside other dice, or else under the bound that they met.
func extremeWorking(m *Machine, parts []expr, sign int) *state.Sum {
	var best *state.Sum
	var rolled []*state.Sum
	for i := range parts {
		if p := &parts[i]; p.given == nil || p.given(m) {
			sum := p.working(m)
			if best == nil || sign*sum.Total > sign*best.Total {
				best = sum
			}
			if hasDice(sum) {
				rolled = append(rolled, sum)
			}
		}
	}
	switch len(rolled) {
	case 0:
		return best
	case 1:
		rolled[0].Total = best.Total
		return rolled[0]
	}
	shown := make([]string, len(rolled))
	for i, sum := range rolled {
		shown[i] = inline(sum)
		if sum != best {
			shown[i] = "~~" + shown[i] + "~~"
		}
	}
	return state.Rolled(strings.Join(shown, ", "), best.Total)
}

func compileDeclared(s scope, n *formula.Node, _ Type) expr {
	e := s.typed(n.Args[0], Number)
	inner, label := e.working, e.label
	e.label = ""
	e.working = func(m *Machine) *state.Sum {
		sum := inner(m)
		term := oneTerm(sum, label)
		term.Declared = true
		return &state.Sum{Total: sum.Total, Terms: []state.Term{term}}
	}
	return e
}
