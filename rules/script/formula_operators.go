package script

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func (s scope) operator(n *formula.Node, want Type) expr {
	switch n.Text {
	case "not", "and", "or":
		return s.logic(n)
	case "is":
		return s.is(s.compile(n.Args[0], described), n.Args[1])
	case "has":
		return s.has(s.compile(n.Args[0], described), n.Args[1])
	case "in":
		who, group := s.typed(n.Args[0], Combatant).combatant, s.typed(n.Args[1], Group).group
		return truthExpr(func(m *Machine) bool { return slices.Contains(group(m), who(m)) })
	case "=", "!=":
		s.deciding = true
		return s.equality(n)
	case "<", "<=", ">", ">=":
		s.deciding = true
		return s.compare(n.Text, s.factor(n.Args[0]), s.factor(n.Args[1]))
	case "*", "/":
		return s.product(n)
	}
	if len(n.Args) == 1 {
		return negation(s.factor(n.Args[0]))
	}
	left := s.compile(n.Args[0], want)
	if left.typ == Group || left.typ == Combatant {
		return joinGroups(n.Text, s.as(left, Group, "").group, s.typed(n.Args[1], Group).group)
	}
	sign := 1
	if n.Text == "-" {
		sign = -1
	}
	return sum(s.as(left, Number, n.Args[0].Source), s.typed(n.Args[1], Number), sign)
}

func (s scope) logic(n *formula.Node) expr {
	left := s.typed(n.Args[0], Truth)
	if a := left.truth; n.Text == "not" {
		return truthExpr(func(m *Machine) bool { return !a(m) })
	}
	decisive, parts := n.Text == "or", []func(*Machine) bool{left.truth}
	if left.chain != nil && left.chain.operator == n.Text {
		parts = left.chain.truths
	}
	parts = lists.With(parts, s.typed(n.Args[1], Truth).truth)
	e := truthExpr(func(m *Machine) bool {
		for _, part := range parts {
			if part(m) == decisive {
				return decisive
			}
		}
		return !decisive
	})
	if a, b := parts[0], parts[1]; len(parts) == 2 && decisive {
		e.truth = func(m *Machine) bool { return a(m) || b(m) }
	} else if len(parts) == 2 {
		e.truth = func(m *Machine) bool { return a(m) && b(m) }
	}
	if len(parts) < longestChain {
		e.chain = &chain{operator: n.Text, truths: parts}
	}
	return e
}

// A chain is the operands of "a and b and c", or of a sum, which are quicker to go through in one loop.
type chain struct {
	operator string
	truths   []func(*Machine) bool
	numbers  []func(*Machine) float64
}

// longestChain keeps a long formula from being copied at each of its operators.
const longestChain = 12

func (s scope) compare(operator string, left, right expr) expr {
	s.reads.dice = s.reads.dice || left.random || right.random
	a, b := left.number, right.number
	if right.fixed && !right.random {
		return compareWith(operator, a, b(nil))
	}
	switch operator {
	case "<":
		return truthExpr(func(m *Machine) bool { return a(m) < b(m) })
	case "<=":
		return truthExpr(func(m *Machine) bool { return a(m) <= b(m) })
	case ">":
		return truthExpr(func(m *Machine) bool { return a(m) > b(m) })
	case ">=":
		return truthExpr(func(m *Machine) bool { return a(m) >= b(m) })
	}
	return truthExpr(func(m *Machine) bool { return a(m) == b(m) })
}

func compareWith(operator string, a func(*Machine) float64, b float64) expr {
	switch operator {
	case "<":
		return truthExpr(func(m *Machine) bool { return a(m) < b })
	case "<=":
		return truthExpr(func(m *Machine) bool { return a(m) <= b })
	case ">":
		return truthExpr(func(m *Machine) bool { return a(m) > b })
	case ">=":
		return truthExpr(func(m *Machine) bool { return a(m) >= b })
	}
	return truthExpr(func(m *Machine) bool { return a(m) == b })
}

func (s scope) equality(n *formula.Node) expr {
	equal := s.equal(s.compile(n.Args[0], faulty), n.Args[1])
	if n.Text == "=" || equal.typ == faulty {
		return equal
	}
	holds := equal.truth
	return truthExpr(func(m *Machine) bool { return !holds(m) })
}

func (s scope) equal(left expr, n *formula.Node) expr {
	switch left.typ {
	case faulty:
		return left
	case Number, Dice, Roll:
		return s.compare("=", left, s.typed(n, Number))
	case Combatant:
		right := s.typed(n, Combatant)
		a, inA, b, inB := left.combatant, left.held, right.combatant, right.held
		return truthExpr(func(m *Machine) bool { return same(m.combatantIn(inA, a), m.combatantIn(inB, b)) })
	case Truth:
		left, right := left.truth, s.typed(n, Truth).truth
		return truthExpr(func(m *Machine) bool { return left(m) == right(m) })
	case Entry:
		left, right := left.entry, s.typed(n, Entry).entry
		return truthExpr(func(m *Machine) bool { return nameOf(left(m)) == nameOf(right(m)) })
	case Word:
		return s.sameWord(left, s.typed(n, Word))
	}
	return s.wrong("%s cannot be compared with =.", article(left.typ))
}

// same holds for a copy too, such as tactics try out on another square.
func same(a, b *state.Combatant) bool { return a == b || a != nil && b != nil && a.ID == b.ID }

func nameOf(e *sheet.Entry) string {
	if e == nil {
		return ""
	}
	return e.Name
}

func (s scope) sameWord(left, right expr) expr {
	if right.fixed && left.choices != nil {
		word := right.word(nil)
		if !slices.ContainsFunc(left.choices, func(choice string) bool { return sameWords(choice, word) }) {
			s.unknown(s.at, "value", word, slices.Clone(left.choices))
		}
	}
	a, b := left.word, right.word
	if right.fixed {
		word := b(nil)
		if left.variable == s.std.answer {
			s.checkAnswer(word)
		}
		if v := left.variable; v != nil {
			return truthExpr(func(m *Machine) bool { return sameWords(m.get(v).Word, word) })
		}
		return truthExpr(func(m *Machine) bool { return sameWords(a(m), word) })
	}
	return truthExpr(func(m *Machine) bool { return sameWords(a(m), b(m)) })
}

// sameWords ignores case and takes a space for a hyphen, as names do. It is quick where the words are the very same or plainly differ.
func sameWords(a, b string) bool {
	return len(a) == len(b) && (lists.IdenticalText(a, b) || equalFold(a, b))
}

func equalFold(a, b string) bool {
	return a == "" || (a[0]|' ' == b[0]|' ' || a[0] >= utf8.RuneSelf) && (a == b || strings.EqualFold(a, b) || strings.Contains(a, "-") != strings.Contains(b, "-") && keyOf(a) == keyOf(b))
}

func joinGroups(operator string, a, b func(*Machine) []*state.Combatant) expr {
	return groupExpr(func(m *Machine) []*state.Combatant {
		left, right := a(m), b(m)
		if len(right) == 0 {
			return left
		}
		rest := slices.DeleteFunc(slices.Clone(left), func(c *state.Combatant) bool { return slices.Contains(right, c) })
		if operator == "+" {
			return append(rest, right...)
		}
		return rest
	})
}

func negation(e expr) expr {
	if e.fixed && !e.random {
		return constant(-e.number(nil))
	}
	return expr{typ: Number, random: e.random, label: e.label,
		number: func(m *Machine) float64 { return -e.number(m) },
		working: func(m *Machine) *state.Sum {
			negated := addTerms(new(state.Sum), e.working(m), e.label, -1)
			if negated.Terms == nil {
				return state.Base(e.label, 0)
			}
			return negated
		}}
}

func sum(left, right expr, sign int) expr {
	a, b, first, second, label := left.number, right.number, left.working, right.working, right.label
	e := expr{typ: Number, random: left.random || right.random,
		number:  func(m *Machine) float64 { return a(m) + b(m) },
		working: func(m *Machine) *state.Sum { return addTerms(first(m), second(m), label, sign) }}
	switch {
	case right.fixed && !right.random:
		n := float64(sign) * b(nil)
		e.number = func(m *Machine) float64 { return a(m) + n }
	case sign < 0:
		e.number = func(m *Machine) float64 { return a(m) - b(m) }
	case left.chain != nil && len(left.chain.numbers) < longestChain:
		terms := lists.With(left.chain.numbers, b)
		e.chain, e.number = &chain{numbers: terms}, func(m *Machine) (total float64) {
			for _, term := range terms {
				total += term(m)
			}
			return total
		}
	default:
		e.chain = &chain{numbers: []func(*Machine) float64{a, b}}
	}
	return e
}

func (s scope) product(n *formula.Node) expr {
	left, right := s.compile(n.Args[0], Number), s.compile(n.Args[1], Number)
	if n.Text == "*" && left.typ == Dice && right.typ == Dice && left.fixed && right.fixed {
		if a, b := left.dice(nil), right.dice(nil); len(a.odds())*len(b.odds()) <= maxCombinations {
			return constantDice(combine(a.text+" * "+b.text, a, b, func(x, y int) int { return x * y }, func(x, y *state.Sum) string { return inline(x) + " × " + inline(y) }))
		}
	}
	op := state.Times
	if n.Text == "/" {
		op = state.Over
	}
	e := s.scale(op, s.asFactor(left, n.Args[0].Source), s.asFactor(right, n.Args[1].Source))
	if !e.random && !strings.Contains(n.Source, "[") {
		e.label = n.Source
	}
	return e
}

// scale takes x * 1.5 for x * 3 / 2, as a working holds only whole numbers.
func (s scope) scale(op state.Op, left, right expr) expr {
	switch {
	case isFraction(right):
		above, below := s.ratio(right)
		if op == state.Over {
			above, below = below, above
		}
		return scaled(state.Over, s.scale(state.Times, left, above), below)
	case isFraction(left):
		above, below := s.ratio(left)
		return scaled(state.Over, scaled(op, above, right), below)
	}
	return scaled(op, left, right)
}

func isFraction(e expr) bool {
	return e.typ == Number && e.fixed && !e.random && e.number(nil) != math.Floor(e.number(nil))
}

// factor compiles a number that, unlike any other, may be a fraction.
func (s scope) factor(n *formula.Node) expr { return s.asFactor(s.compile(n, Number), n.Source) }

func (s scope) asFactor(e expr, source string) expr {
	if isFraction(e) {
		return e
	}
	return s.as(e, Number, source)
}

// ratio gives a fraction in its lowest terms.
func (s scope) ratio(fraction expr) (above, below expr) {
	const finest, slack = 100, 1e-9
	n := fraction.number(nil)
	for parts := 2.0; parts <= finest; parts++ {
		if math.Abs(n*parts-math.Round(n*parts)) < slack {
			return constant(math.Round(n * parts)), constant(parts)
		}
	}
	s.wrong("%v has more than two decimals. Write it with whole numbers, as in “damage * 2 / 3”.", n)
	return constant(1), constant(1)
}

func scaled(op state.Op, left, right expr) expr {
	apply := multiply
	if op == state.Over {
		apply = divide
	}
	e := expr{typ: Number, random: left.random || right.random}
	a, b, first, second, label := left.number, right.number, left.working, right.working, right.label
	e.number = func(m *Machine) float64 { return apply(m, a(m), b(m)) }
	e.working = func(m *Machine) *state.Sum {
		sum, term := first(m), oneTerm(second(m), label)
		term.Op = op
		sum.Terms, sum.Total = append(sum.Terms, term), whole(apply(m, float64(sum.Total), float64(term.Value)))
		return bounded(sum)
	}
	return e
}

func multiply(_ *Machine, a, b float64) float64 {
	return min(max(a*b, -sheet.MaxNumber), sheet.MaxNumber)
}

// divide rounds down, but leaves alone the mean of some dice.
func divide(m *Machine, a, b float64) float64 {
	switch {
	case b == 0:
		m.Fail(rules.Refuse("A formula of the game divides by zero, so nothing was done. Its file needs mending."))
		return 0
	case a != math.Floor(a) && m.Step == nil:
		return a / b
	}
	return math.Floor(a / b)
}
