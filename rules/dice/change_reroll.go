package dice

import (
	"cmp"
	"slices"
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

// Exploding returns the roll in which each die that shows its highest face adds another. Dice that explode already, or always would, stay as they are.
func (e Expr) Exploding() Expr {
	e.root = changePools(e.tree(), func(p pool) *pool {
		_, high := p.faces()
		aced := p
		aced.modifiers = append([]modifier{{effect: explode, number: high, bare: true}}, p.modifiers...)
		if aced.endless() || slices.ContainsFunc(p.modifiers, func(m modifier) bool { return m.effect == explode }) {
			return &p
		}
		return &aced
	})
	return e
}
