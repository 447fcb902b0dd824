// Package formula reads the formulas and texts of a game file into trees. It knows their grammar, and none of their names.
package formula

import (
	"fmt"
	"iter"
	"slices"
)

// The limits past which a formula is refused.
const (
	MaxLength = 2000 // bytes
	maxDepth  = 30
)

// Kind says what a Node is.
type Kind int

// The kinds of Node.
const (
	Number   Kind = iota // Text is its digits
	Dice                 // Text is the notation; Args has the number of dice, if a formula gives it
	Name                 // Text is the name as it was written
	Member               // Args[0].Text
	Call                 // Text(Args...)
	Operator             // Text is the operator, with one or two Args
	Tagged               // Args[0][Args[1]]
	Literal              // Text is plain words: a piece of a Template, or what follows "is" and "has"
	Template             // a text, whose Args are Literals and the formulas that stood in braces
)

// A Node is a formula, or a part of one.
type Node struct {
	Kind   Kind
	Text   string
	Args   []*Node
	Source string // all of it, as it was written
}

// All gives a formula and each of its parts, in the order written.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.stopsAt(yield) }
}

func (n *Node) stopsAt(yield func(*Node) bool) bool {
	return !yield(n) || slices.ContainsFunc(n.Args, func(part *Node) bool { return part.stopsAt(yield) })
}

// Known reports whether a game has a name. It tells the name dex-die from the difference str-dex.
type Known func(name string) bool

// Parse reads a formula such as "2d6 + might >= 7 + target.grace". Its errors are sentences for the file's author.
func Parse(text string, known Known) (*Node, error) {
	return parse(text, known, 0)
}

func parse(text string, known Known, depth int) (*Node, error) {
	if len(text) > MaxLength {
		return nil, fmt.Errorf("a formula has at most %d characters; name its parts under formulas", MaxLength)
	}
	p := &parser{scanner: scanner{text: text, known: known}, depth: depth}
	p.advance()
	node := p.either()
	if p.token.kind != end {
		p.expect("an operator such as +, or the end of the formula")
	}
	return node, p.err
}
