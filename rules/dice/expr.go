package dice

import (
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
	errLength   refusal = "The roll is longer than the limit of 200 characters."
	errDivision refusal = "The roll divides by zero."
	errDice     refusal = "The roll needs more than the limit of 1,000 dice, rerolls included."
	errTotal    refusal = "The total is past the limit of ±1,000,000."
)

// An Expr is a parsed roll. It never changes, and the zero Expr is the number 0.
type Expr struct {
	root    node
	random  bool
	comment string
	ignored string
}

// A Result is one roll of an Expr.
type Result struct {
	Total   int
	Working string // every die, as Discord Markdown that holds no user text
}

// Roll draws dice from src, left to right.
func (e Expr) Roll(src Source) (Result, error) {
	r := roller{cup: cup{src: src}}
	r.working = r.room[:0]
	total, err := bounded(e.tree().roll(&r))
	if err != nil {
		return Result{}, err
	}
	return Result{Total: total, Working: string(r.working)}, nil
}

// Total is Roll with no working. It draws the same dice, and allocates nothing for an everyday roll.
func (e Expr) Total(src Source) (int, error) {
	c := cup{src: src}
	return bounded(c.total(e.tree()))
}

func bounded(total int64, err error) (int, error) {
	if err != nil {
		return 0, err
	} else if total < -maxNumber || total > maxNumber {
		return 0, errTotal
	}
	return int(total), nil
}

// Mean estimates the average total. It is exact for sums and products of plain dice.
func (e Expr) Mean() float64 { return e.tree().mean() }

// String returns the roll in lower case with no spaces or comment. It parses back to the same roll, unless Counting made it.
func (e Expr) String() string {
	text := e.tree().spell(nil, canonical)
	if utf8.RuneCount(text) > maxLength {
		text = e.tree().spell(nil, shortest)
	}
	return string(text)
}

// Comment returns the tags, with their brackets, and the trailing words. It is raw user text.
func (e Expr) Comment() string { return e.comment }

// NotCounted returns what looked like part of the roll and had no effect, such as the +5 of
// "1d20 to hit +5", or "". An answer must own up to it. It is raw user text.
func (e Expr) NotCounted() string { return e.ignored }

// Constant returns the value of a roll that has no dice.
func (e Expr) Constant() (int, bool) {
	if e.random {
		return 0, false
	}
	total, err := e.Total(nil)
	return total, err == nil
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
	cup
	working []byte
	room    [64]byte // saves most rolls an allocation
}

func (r *roller) write(text string) { r.working = append(r.working, text...) }
