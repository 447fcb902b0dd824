package dice

import "slices"

func (n number) doubled() node      { return n }
func (n negation) doubled() node    { return negation{n.of.doubled()} }
func (p parentheses) doubled() node { return parentheses{p.around.doubled()} }

func (o *operation) doubled() node {
	return &operation{o.left.doubled(), o.right.doubled(), o.operator}
}

func (p *pool) doubled() node {
	twice := &pool{2 * p.count, p.sides, p.symbol, slices.Clone(p.modifiers)}
	for i, m := range twice.modifiers {
		if m.effect.selects() {
			twice.modifiers[i].number *= 2
		}
	}
	return twice
}
