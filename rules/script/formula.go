package script

import (
	"strconv"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/grid"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An expr is a compiled formula. Of its first functions, those of its type are set.
type expr struct {
	typ       Type
	number    func(*Machine) float64 // also of Dice, which it rolls, and of a Roll
	truth     func(*Machine) bool
	word      func(*Machine) string // also of a Roll: its outcome
	combatant func(*Machine) *state.Combatant
	group     func(*Machine) []*state.Combatant
	entry     func(*Machine) *sheet.Entry
	dice      func(*Machine) *DiceRoll
	square    func(*Machine) grid.Square
	roll      func(*Machine) *Value

	working func(*Machine) *state.Sum // is number, with its terms in a Sum of the caller's own
	label   string                    // what it is called as one term of a longer sum, unless it rolls dice
	random  bool                      // it rolls dice
	literal bool                      // its number is a constant, though its working may not be
	counts  bool                      // it is how many there are in a group
	fixed   bool                      // it is the same everywhere, so it can be worked out with no machine

	given    func(*Machine) bool   // of what may be absent
	assign   func(*Machine, Value) // of what set can change
	named    func(*Machine) string // of a number that a text may show as a word
	choices  []string              // of a word that has only some values
	stat     *statRef              // of a stat
	tally    *tally                // of a stat that is no pool, or of a combatant's counter
	counter  *counterRef           // of a counter that may read otherwise to the table
	variable *variable             // if it is no more than that
	chain    *chain                // if it is no more than that
	held     *variable             // where a combatant or an entry is mostly found
	weight   int                   // of an argument of a named formula, at each use
}

func (c *compiler) isKnown(name string) bool { return c.known[keyOf(name)] }

// formula compiles a value of the file. With want, the result is of that type; without, of any.
func (s scope) formula(n *gamefile.Node, want Type) expr {
	s = s.in(n)
	faults := len(s.faults)
	text := s.text(n)
	if len(s.faults) > faults {
		return s.as(expr{}, want, "")
	}
	if want == Dice && isDiceNotation(text) { // such as 1d8+2, which would otherwise be a sum
		d, _ := literalDice(text)
		return constantDice(d)
	}
	tree, err := formula.Parse(text, s.isKnown)
	if err != nil {
		return s.as(s.wrong("in “%s”, %v.%s", markdown.Shorten(text, 60), err, s.formulaAdvice(text)), want, "")
	}
	return s.typed(tree, want)
}

// optional compiles a value that may be absent, and then is another formula.
func (s scope) optional(n *gamefile.Node, want Type, otherwise string) expr {
	if absent(n) {
		n, s.supplied = scalar(otherwise, s.at), true
	}
	return s.formula(n, want)
}

func (s scope) typed(n *formula.Node, want Type) expr {
	return s.as(s.compile(n, want), want, n.Source)
}

// compile makes an expr of a tree. want only settles what a name means, where it could be several things.
func (s scope) compile(n *formula.Node, want Type) expr {
	s.parts++
	if s.parts > maxParts {
		return s.tooLarge()
	}
	from := s.weight
	return s.weigh(s.part(n, want), n, from)
}

func (s scope) part(n *formula.Node, want Type) expr {
	switch n.Kind {
	case formula.Number:
		return s.numeral(n.Text)
	case formula.Dice:
		return s.diceLiteral(n)
	case formula.Name:
		return s.name(n, want)
	case formula.Member:
		return s.member(n, want)
	case formula.Call:
		return s.call(n, want)
	case formula.Tagged:
		return s.tagged(n)
	case formula.Operator:
		return s.operator(n, want)
	case formula.Literal:
		return constantWord(s.shared(n.Text))
	}
	return s.template(n).expr()
}

func (s scope) tooLarge() expr {
	if s.parts > maxParts+1 {
		return expr{}
	}
	return s.wrong("the file's formulas, written out wherever they are used, have more than the limit of %d parts.", maxParts)
}

func (s scope) numeral(digits string) expr {
	n, _ := strconv.ParseFloat(digits, 64) // the scanner has seen that it is one
	if n > sheet.MaxNumber {
		return s.wrong("%s is past the limit of 1,000,000.", markdown.Shorten(digits, 20))
	}
	return constant(n)
}

func (s scope) diceLiteral(n *formula.Node) expr {
	d, err := literalDice(n.Text)
	if err != nil {
		return s.wrong("%v", err)
	}
	if n.Args == nil {
		return constantDice(d)
	}
	count := s.typed(n.Args[0], Number).number
	return diceExpr(func(m *Machine) *DiceRoll { return d.times(whole(count(m))) })
}

// as converts a formula to a type, or notes that it cannot be.
func (s scope) as(e expr, want Type, source string) expr {
	switch number, combatant := e.number, e.combatant; { // a closure over e would put every formula's on the heap
	case isFraction(e):
		s.wrong("every figure is a whole number, so %v can only multiply, divide or be compared, as in “damage * 1.5”.", e.number(nil))
	case want == faulty || want == e.typ:
		return e
	case want == Number && (e.typ == Dice || e.typ == Roll):
		e.typ = Number
		return e
	case want == Dice && e.typ == Number && !e.random:
		return diceExpr(func(m *Machine) *DiceRoll { return m.dice(strconv.Itoa(whole(number(m)))) })
	case want == Truth && e.typ == Number && e.stat != nil && e.stat.field.Max == 1:
		return truthExpr(func(m *Machine) bool { return number(m) > 0 })
	case want == Group && e.typ == Combatant:
		return groupExpr(func(m *Machine) []*state.Combatant { return alone(combatant(m)) })
	case want == Word && e.typ == Roll:
		return wordExpr(e.word)
	case e.typ != faulty:
		s.fault(s.at, "expected %s, and “%s” is %s.%s", article(want), markdown.Shorten(source, 60), article(e.typ), hint(want, e.typ, source))
	}
	standIn := valueExpr(want, func(*Machine) *Value { return &none })
	standIn.typ = faulty
	return standIn
}

func article(typ Type) string {
	switch typ {
	case Dice:
		return "dice"
	case Truth:
		return "a condition that is yes or no"
	case Entry:
		return "an entry"
	}
	return "a " + string(typ)
}

func hint(want, got Type, source string) string {
	if want == Truth && got == Number {
		return " Compare it, as in “" + markdown.Shorten(source, 30) + " > 0”."
	}
	if want == Combatant && got == Group {
		return " For all of them, put “each: " + markdown.Shorten(source, 30) + "” before the step; for one, take first(…)."
	}
	return ""
}

func alone(c *state.Combatant) []*state.Combatant {
	if c == nil {
		return nil
	}
	return c.AsList()
}

func constant(n float64) expr {
	e := numberExpr("", func(*Machine) float64 { return n })
	e.fixed, e.literal = true, true
	return e
}

// numberExpr is a number with no dice, which a working shows as one term.
func numberExpr(label string, number func(*Machine) float64) expr {
	return expr{typ: Number, number: number, label: label,
		working: func(m *Machine) *state.Sum { return state.Base(label, whole(number(m))) }}
}

func diceExpr(dice func(*Machine) *DiceRoll) expr {
	return expr{typ: Dice, dice: dice, random: true,
		number:  func(m *Machine) float64 { return m.throw(dice(m)) },
		working: func(m *Machine) *state.Sum { return m.throwShown(dice(m)) }}
}

func constantDice(d *DiceRoll) expr {
	e := diceExpr(func(*Machine) *DiceRoll { return d })
	e.number, e.fixed = func(m *Machine) float64 { return m.throw(d) }, true
	return e
}

func constantWord(word string) expr {
	return expr{typ: Word, word: func(*Machine) string { return word }, fixed: true}
}

func truthExpr(truth func(*Machine) bool) expr { return expr{typ: Truth, truth: truth} }
func wordExpr(word func(*Machine) string) expr { return expr{typ: Word, word: word} }

func groupExpr(group func(*Machine) []*state.Combatant) expr { return expr{typ: Group, group: group} }

func combatantExpr(combatant func(*Machine) *state.Combatant) expr {
	return expr{typ: Combatant, combatant: combatant, given: func(m *Machine) bool { return combatant(m) != nil }}
}

func entryExpr(entry func(*Machine) *sheet.Entry) expr {
	return expr{typ: Entry, entry: entry, given: func(m *Machine) bool { return entry(m) != nil }}
}

// valueExpr reads a Value that is kept somewhere.
func valueExpr(typ Type, get func(*Machine) *Value) expr {
	switch typ {
	case Truth:
		return truthExpr(func(m *Machine) bool { return get(m).N != 0 })
	case Word:
		return wordExpr(func(m *Machine) string { return get(m).Word })
	case Combatant:
		return combatantExpr(func(m *Machine) *state.Combatant { return get(m).Combatant })
	case Group:
		return groupExpr(func(m *Machine) []*state.Combatant { return get(m).Group })
	case Entry:
		return entryExpr(func(m *Machine) *sheet.Entry { return get(m).Entry })
	case Dice:
		return diceExpr(func(m *Machine) *DiceRoll { return m.dice(get(m).Word) })
	case Square:
		return expr{typ: Square, square: func(m *Machine) grid.Square { return get(m).Square }, given: func(m *Machine) bool { return !get(m).Square.IsZero() }}
	}
	e := expr{typ: typ, number: func(m *Machine) float64 { return get(m).N }}
	e.working = func(m *Machine) *state.Sum {
		v := get(m)
		m.concealed = m.concealed || v.Concealed
		return v.working()
	}
	if typ == Roll {
		e.roll, e.word = get, func(m *Machine) string { return get(m).Word }
	}
	return e
}

// value works a formula out, to be kept. Dice stay unrolled.
func (e expr) value() func(*Machine) Value {
	switch truth, word, combatant, group, entry, dice, square, roll := e.truth, e.word, e.combatant, e.group, e.entry, e.dice, e.square, e.roll; e.typ {
	case Number:
		kept := new(e)
		return func(m *Machine) Value { return m.work(kept) }
	case Truth:
		return func(m *Machine) Value { return Yes(truth(m)) }
	case Word:
		return func(m *Machine) Value { return Value{Word: word(m)} }
	case Combatant:
		return func(m *Machine) Value { return Value{Combatant: combatant(m)} }
	case Group:
		return func(m *Machine) Value { return Value{Group: group(m)} }
	case Entry:
		return func(m *Machine) Value { return Value{Entry: entry(m)} }
	case Dice:
		return func(m *Machine) Value { return Value{Word: dice(m).written} }
	case Square:
		return func(m *Machine) Value { return Value{Square: square(m)} }
	case Roll:
		return func(m *Machine) Value { return *roll(m) }
	}
	return func(*Machine) Value { return none }
}

// work rolls a number, with its working if the table will see it.
func (m *Machine) work(e *expr) (v Value) {
	m.workOut(e, &v)
	return v
}

// workOut is work into a Value that is empty, and no variable's.
func (m *Machine) workOut(e *expr, v *Value) {
	if !m.telling {
		v.N = e.number(m)
		return
	}
	m.concealed = false
	v.Working = e.working(m)
	v.N, v.Concealed = float64(v.Working.Total), m.concealed
}

// pick is whichever of some formulas of one type an index names, or nothing for -1.
func pick(typ Type, options []expr, index func(*Machine) int) expr {
	options = append([]expr{valueExpr(typ, func(*Machine) *Value { return &none })}, options...)
	at := func(m *Machine) *expr { return &options[index(m)+1] }
	e := expr{typ: typ,
		number:    func(m *Machine) float64 { return at(m).number(m) },
		working:   func(m *Machine) *state.Sum { return at(m).working(m) },
		truth:     func(m *Machine) bool { return at(m).truth(m) },
		word:      func(m *Machine) string { return at(m).word(m) },
		combatant: func(m *Machine) *state.Combatant { return at(m).combatant(m) },
		group:     func(m *Machine) []*state.Combatant { return at(m).group(m) },
		entry:     func(m *Machine) *sheet.Entry { return at(m).entry(m) },
		dice:      func(m *Machine) *DiceRoll { return at(m).dice(m) },
		square:    func(m *Machine) grid.Square { return at(m).square(m) },
		roll:      func(m *Machine) *Value { return at(m).roll(m) },
	}
	for _, option := range options[1:] {
		e.random = e.random || option.random
	}
	return e
}

// unify converts alternatives to the one type that suits them all. sources name them for a fault.
func (s scope) unify(options []expr, want Type, source string) (Type, []expr) {
	typ := options[0].typ
	for _, e := range options {
		switch {
		case e.typ == faulty:
			return faulty, nil
		case e.typ == typ:
		case e.typ == Group || typ == Group:
			typ = Group
		case want == Dice:
			typ = Dice
		case e.number != nil && options[0].number != nil:
			typ = Number
		}
	}
	converted := make([]expr, len(options))
	for i, e := range options {
		converted[i] = s.as(e, typ, source)
	}
	return typ, converted
}

func lower(text string) string { return strings.ToLower(text) }
