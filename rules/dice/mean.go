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
	if p.success != nil && p.selects() {
		return meanOf(Expr{root: p}.Odds())
	}
	first, last := p.ranks()
	lean := float64(first+last)/float64(2*(p.count+1)) - 0.5
	return float64(last-first+1) * (p.dieMean() + lean*float64(p.sides))
}

// dieMean is the average of one die with its rerolls, explosions and bounds. A huge die's faces are sampled.
func (p *pool) dieMean() float64 {
	low, high := p.faces()
	if len(p.modifiers) == 0 && p.success == nil {
		return float64(low+high) / 2
	}
	type faces struct{ count, sum, exploding float64 }
	var all, standing faces // standing leaves out those that are rerolled once
	add := func(f *faces, value int) {
		f.count, f.sum = f.count+1, f.sum+float64(p.score(p.clamp(value)))
		if p.triggers(explode, value) {
			f.exploding++
		}
	}
	for value := low; value <= high; value += 1 + p.sides/1000 {
		if p.triggers(reroll, value) {
			continue
		}
		add(&all, value)
		if !p.triggers(rerollOnce, value) {
			add(&standing, value)
		}
	}
	again := 1 - standing.count/max(all.count, 1)
	settling := all.count - standing.exploding - again*all.exploding
	if settling <= 0 {
		return float64(p.score(high))
	}
	return (standing.sum + again*all.sum) / settling
}

func meanOf(odds []Chance) (mean float64) {
	for _, c := range odds {
		mean += float64(c.Total) * c.P
	}
	return mean
}
