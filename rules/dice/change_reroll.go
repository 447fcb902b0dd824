package dice

import (
	"cmp"
)

// Rerolling returns the roll in which each die that shows a face or less is rolled again, once. Dice that have modifiers stay as they are.
func (e Expr) Rerolling(face int) Expr {
	e.root = changePools(e.tree(), func(p pool) *pool {
		if len(p.modifiers) == 0 {
			p.modifiers = []modifier{{effect: rerollOnce, comparison: atMost, number: face}}
		}
		return &p
	})
	return e
}

// Sides returns those of the first die, or 0 if there is none.
func (e Expr) Sides() (sides int) {
	changePools(e.tree(), func(p pool) *pool {
		sides = cmp.Or(sides, p.sides)
		return &p
	})
	return sides
}
