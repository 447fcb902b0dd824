package dice

import "slices"

// Doubled returns the roll with twice as many of each die, as for a critical hit. Twice as many are kept or dropped.
func (e Expr) Doubled() Expr {
	e.root = changePools(e.tree(), func(p pool) *pool {
		p.count, p.modifiers = 2*p.count, slices.Clone(p.modifiers)
		for i, m := range p.modifiers {
			if m.effect.selects() {
				p.modifiers[i].number *= 2
			}
		}
		return &p
	})
	return e
}

// WithCount returns a roll of one pool, such as 1d6!, with n dice. With none it is the constant 0.
func (e Expr) WithCount(n int) Expr {
	if n <= 0 {
		return Expr{}
	}
	e.root = changePools(e.tree(), func(p pool) *pool {
		p.count = min(n, maxNumber)
		return &p
	})
	return e
}

// Counting returns the roll in which each pool's total is how many of its kept dice compare so with n.
// The comparison is one of = < <= > >=.
func (e Expr) Counting(comparison string, n int) Expr {
	success := &modifier{comparison: comparisons[comparison], number: n}
	e.root = changePools(e.tree(), func(p pool) *pool {
		p.success = success
		return &p
	})
	return e
}

var comparisons = map[string]comparison{"=": exactly, "<": below, "<=": atMost, ">": above, ">=": atLeast}

// changePools copies a roll, with a change to each of its pools.
func changePools(n node, change func(pool) *pool) node {
	switch n := n.(type) {
	case *pool:
		return change(*n)
	case *operation:
		return &operation{changePools(n.left, change), changePools(n.right, change), n.operator}
	case parentheses:
		return parentheses{changePools(n.around, change)}
	case negation:
		return negation{changePools(n.of, change)}
	}
	return n
}
