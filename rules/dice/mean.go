package dice

func (n number) mean() float64      { return float64(n) }
func (n negation) mean() float64    { return -n.of.mean() }
func (p parentheses) mean() float64 { return p.around.mean() }

func (o *operation) mean() float64 {
	a, b := o.left.mean(), o.right.mean()
	switch {
	case o.operator == '+':
		return a + b
	case o.operator == '-':
		return a - b
	case o.operator == '*':
		return a * b
	case b == 0:
		return 0
	}
	return a / b
}

// mean takes the dice, ranked, to be evenly spread over their faces, which is close for keeps and drops.
func (p *pool) mean() float64 {
	first, last := 1, p.count // the ranks that count, from the lowest
	for _, m := range p.modifiers {
		switch m.effect {
		case keepHighest:
			first = max(first, last-m.number+1)
		case keepLowest:
			last = min(last, first+m.number-1)
		case dropHighest:
			last -= m.number
		case dropLowest:
			first += m.number
		default:
		}
	}
	lean := float64(first+last)/float64(2*(p.count+1)) - 0.5
	return float64(max(last-first+1, 0)) * (p.dieMean() + lean*float64(p.sides))
}

// dieMean is the average of one die with its rerolls, explosions and bounds. A huge die's faces are sampled.
func (p *pool) dieMean() float64 {
	low, high := p.faces()
	if len(p.modifiers) == 0 {
		return float64(low+high) / 2
	}
	type faces struct{ count, sum, exploding float64 }
	var all, standing faces // standing leaves out those that are rerolled once
	add := func(f *faces, value int) {
		f.count, f.sum = f.count+1, f.sum+float64(p.clamp(value))
		if p.triggers(explode, value) {
			f.exploding++
		}
	}
	for value := low; value <= high; value += 1 + p.sides/1000 {
		if p.triggers(reroll, value) {
			continue
		}
		if add(&all, value); !p.triggers(rerollOnce, value) {
			add(&standing, value)
		}
	}
	again := 1 - standing.count/max(all.count, 1)
	settling := all.count - standing.exploding - again*all.exploding
	if settling <= 0 {
		return float64(high)
	}
	return (standing.sum + again*all.sum) / settling
}
