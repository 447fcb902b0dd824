package dice

import (
	"slices"
	"strconv"
)

// A node is a part of a roll.
type node interface {
	roll(r *roller) (int64, error)
	spell(text []byte, s spelling) []byte
	mean() float64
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
	return o.apply(a, b)
}

func (o *operation) apply(a, b int64) (int64, error) {
	if o.operator == '/' && b == 0 {
		return 0, errDivision
	}
	value := o.calculate(a, b)
	if value < -maxPartial || value > maxPartial {
		return 0, errTotal
	}
	return value, nil
}

func (o *operation) calculate(a, b int64) int64 {
	switch o.operator {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	}
	return divideDown(a, b)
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

// parts lists a node and all within it, left to right.
func parts(n node) []node {
	switch inner := n.(type) {
	case *operation:
		return slices.Concat(parts(inner.left), []node{n}, parts(inner.right))
	case parentheses:
		return append([]node{n}, parts(inner.around)...)
	case negation:
		return append([]node{n}, parts(inner.of)...)
	}
	return []node{n}
}

func pools(n node) (found []*pool) {
	for _, part := range parts(n) {
		if p, ok := part.(*pool); ok {
			found = append(found, p)
		}
	}
	return found
}
