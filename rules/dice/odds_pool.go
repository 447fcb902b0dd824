package dice

// negligible is how much chance a pool's explosions may lose at each of two cuts.
const negligible = 1e-13

func (c *calculation) pool(p *pool) []Chance {
	c.dice += p.count
	if !c.spend(p.sides * (mapSteps + 4*len(p.modifiers))) {
		return nil
	}
	settling, exploding := p.valueOdds()
	if p.selects() {
		return c.selected(p, settling, exploding)
	}
	cut := 0.0
	if len(exploding) > 0 {
		cut = negligible / float64(p.count+1)
	}
	die := c.explode(p.scores(settling), p.scores(exploding), cut)
	odds := []Chance{{0, 1}}
	for i := 0; i < p.count && !c.abandoned(); i++ {
		odds = trimmed(c.add(odds, die), cut)
	}
	return odds
}

// valueOdds returns the chances of one die's values once it is rerolled and clamped, by whether it then explodes.
func (p *pool) valueOdds() (settling, exploding []Chance) {
	low, high := p.faces()
	var possible, once float64
	for face := low; face <= high; face++ {
		if p.triggers(reroll, face) {
			continue
		}
		possible++
		if p.triggers(rerollOnce, face) {
			once++
		}
	}
	settles, explodes := tally{}, tally{}
	for face := low; face <= high; face++ {
		if p.triggers(reroll, face) {
			continue
		}
		chance := once / possible / possible
		if !p.triggers(rerollOnce, face) {
			chance += 1 / possible
		}
		if p.triggers(explode, face) {
			explodes[p.clamp(face)] += chance
		} else {
			settles[p.clamp(face)] += chance
		}
	}
	return settles.odds(), explodes.odds()
}

func (p *pool) scores(values []Chance) []Chance {
	if p.success == nil {
		return values
	}
	chances := make([]float64, 2)
	for _, value := range values {
		chances[p.score(value.Total)] += value.P
	}
	return listOdds(0, chances)
}

// explode returns the odds of a die with all the dice that it brings, until less than cut is left.
func (c *calculation) explode(settling, exploding []Chance, cut float64) []Chance {
	if len(exploding) == 0 {
		return settling
	}
	totals := tally{}
	for soFar := []Chance{{0, 1}}; sumOf(soFar) > cut; soFar = c.add(soFar, exploding) {
		ended := c.add(soFar, settling)
		c.spend(len(ended) * mapSteps)
		for _, end := range ended {
			totals[end.Total] += end.P
		}
	}
	return totals.odds()
}

func sumOf(odds []Chance) (p float64) {
	for _, c := range odds {
		p += c.P
	}
	return p
}

// trimmed drops the highest totals, whose chances come to less than cut.
func trimmed(odds []Chance, cut float64) []Chance {
	for len(odds) > 0 && odds[len(odds)-1].P < cut {
		cut -= odds[len(odds)-1].P
		odds = odds[:len(odds)-1]
	}
	return odds
}

// selected returns the odds of a pool that keeps some of its dice. Each explosion adds a die to those kept from.
func (c *calculation) selected(p *pool, settling, exploding []Chance) []Chance {
	if len(exploding) == 0 {
		first, last := p.ranks()
		return c.keep(p, settling, p.count, first, last)
	}
	if exploding[0].Total < settling[len(settling)-1].Total { // what follows ranks the exploded dice above the rest
		c.abandon()
	}
	totals, grown := tally{}, *p
	for left, orders := 1.0, 1.0; left > negligible && c.dice <= maxDice && !c.abandoned(); grown.count++ {
		extra := grown.count - p.count
		first, last := grown.ranks()
		odds := c.add(c.keep(p, settling, p.count, first, last), c.keep(p, exploding, extra, first-p.count, last-p.count))
		c.spend(len(odds) * mapSteps)
		for _, chance := range odds {
			totals[chance.Total] += chance.P * orders
			left -= chance.P * orders
		}
		orders *= float64(grown.count) / float64(extra+1)
	}
	return totals.odds()
}

// keep returns the odds of the dice ranked first to last among count. It gives the dice their values from the
// lowest up, so that how many have one already tells the rank of the next.
func (c *calculation) keep(p *pool, values []Chance, count, first, last int) []Chance {
	if c.dice > maxDice {
		return nil
	}
	first, last = max(first, 1), min(last, count)
	kept, scores := max(last-first+1, 0), p.scores(values)
	least := scores[0].Total
	width := kept*(scores[len(scores)-1].Total-least) + 1
	if !c.spend(len(values) * (count + 1) * (count + 2) / 2 * (width + 4)) {
		return nil
	}
	// sums[n][s] is the chance that the lowest n dice have their values, and the kept ones score s above their least.
	sums := make([][]float64, count+1)
	for n := range sums {
		sums[n] = make([]float64, width)
	}
	sums[0][0] = 1
	for _, value := range values {
		score := p.score(value.Total) - least
		for n := count - 1; n >= 0; n-- {
			chance := 1.0
			for more := 1; n+more <= count; more++ {
				chance *= value.P * float64(count-n-more+1) / float64(more)
				gain := score * max(min(n+more, last)-max(n+1, first)+1, 0)
				for s, before := range sums[n][:width-gain] {
					sums[n+more][s+gain] += before * chance
				}
			}
		}
	}
	return listOdds(kept*least, sums[count])
}
