package dice

import (
	"strconv"
	"unicode/utf8"
)

const (
	maxLength = 200
	maxDepth  = 20
	maxDice   = 1000
	maxNumber = 1_000_000
	// maxPartial bounds every step of the arithmetic, so that a product of two fits in an int64.
	maxPartial = maxDice * maxNumber
)

// A refusal is a plain-text sentence for a player.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errDivision refusal = "The roll divides by zero."
	errDice     refusal = "The roll needs more than the limit of 1,000 dice, rerolls included."
	errTotal    refusal = "The total is past the limit of ±1,000,000."
)

// An Expr is a parsed roll. It never changes, and the zero Expr is the number 0.
type Expr struct {
	root    node
	random  bool
	comment string
}

// A Result is one roll of an Expr.
type Result struct {
	Total   int
	Working string // every die, as Discord Markdown that holds no user text
}

// Roll draws dice from src, left to right.
func (e Expr) Roll(src Source) (Result, error) {
	r := roller{src: src}
	r.working = r.room[:0]
	total, err := e.tree().roll(&r)
	if err != nil {
		return Result{}, err
	}
	if total < -maxNumber || total > maxNumber {
		return Result{}, errTotal
	}
	return Result{Total: int(total), Working: string(r.working)}, nil
}

// String returns the roll in lower case with no spaces or comment. It parses back to the same roll.
func (e Expr) String() string {
	text := e.tree().spell(nil, canonical)
	if utf8.RuneCount(text) > maxLength {
		text = e.tree().spell(nil, shortest)
	}
	return string(text)
}

// Comment returns the tags, with their brackets, and the trailing words. It is raw user text.
func (e Expr) Comment() string { return e.comment }

// Constant returns the value of a roll that has no dice.
func (e Expr) Constant() (int, bool) {
	if e.random {
		return 0, false
	}
	result, err := e.Roll(nil)
	return result.Total, err == nil
}

func (e Expr) tree() node {
	if e.root == nil {
		return number(0)
	}
	return e.root
}

// A spelling is one way to write the notation.
type spelling int

const (
	canonical spelling = iota // 1d20kh1
	shortest                  // d20kh: never longer than what was typed
	shown                     // canonical, but for the capital in dF
)

// A roller is the state of one roll.
type roller struct {
	src     Source
	drawn   int
	working []byte
	room    [64]byte // saves most rolls an allocation
}

func (r *roller) write(text string) { r.working = append(r.working, text...) }

// A node is a part of a roll.
type node interface {
	roll(r *roller) (int64, error)
	spell(text []byte, s spelling) []byte
}

type number int

func (n number) roll(r *roller) (int64, error) {
	r.working = n.spell(r.working, shown)
	return int64(n), nil
}

func (n number) spell(text []byte, _ spelling) []byte {
	return strconv.AppendInt(text, int64(n), 10)
}

type negation struct{ of node }

func (n negation) roll(r *roller) (int64, error) {
	r.write("−")
	value, err := n.of.roll(r)
	return -value, err
}

func (n negation) spell(text []byte, s spelling) []byte {
	return n.of.spell(append(text, '-'), s)
}

type parentheses struct{ around node }

func (p parentheses) roll(r *roller) (int64, error) {
	r.write("(")
	value, err := p.around.roll(r)
	r.write(")")
	return value, err
}

func (p parentheses) spell(text []byte, s spelling) []byte {
	return append(p.around.spell(append(text, '('), s), ')')
}

type operation struct {
	left, right node
	operator    byte
}

var shownOperators = [...]string{'+': " + ", '-': " − ", '*': " × ", '/': " ÷ "}

func (o *operation) roll(r *roller) (int64, error) {
	a, err := o.left.roll(r)
	if err != nil {
		return 0, err
	}
	r.write(shownOperators[o.operator])
	b, err := o.right.roll(r)
	if err != nil {
		return 0, err
	}
	switch o.operator {
	case '+':
		a += b
	case '-':
		a -= b
	case '*':
		a *= b
	case '/':
		if b == 0 {
			return 0, errDivision
		}
		a = divideDown(a, b)
	}
	if a < -maxPartial || a > maxPartial {
		return 0, errTotal
	}
	return a, nil
}

func (o *operation) spell(text []byte, s spelling) []byte {
	return o.right.spell(append(o.left.spell(text, s), o.operator), s)
}

func divideDown(a, b int64) int64 {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}
