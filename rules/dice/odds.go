package dice

import (
	"cmp"
	"slices"
)

const (
	maxTotals = 2000
	// maxSteps is about a millisecond of multiplying and adding, and mapSteps is what a use of a map costs.
	maxSteps = 750_000
	mapSteps = 40
	// An estimate takes maxTotals rolls. Rolls of many dice stop at sampleDice, but not before minSamples.
	sampleDice = 50_000
	minSamples = 50
)

// A Chance is how likely one total is.
type Chance struct {
	Total int
	P     float64
}

// Odds returns the chance of each total, from the lowest. They are exact, but that explosions are followed until
// under 1e-12 is left. A roll that has over 2,000 totals, would take over a millisecond or so, or keeps some
// of a pool whose lower faces explode is estimated from a fixed seed. Rolls that would fail, as by dividing by zero,
// are left out.
func (e Expr) Odds() []Chance {
	c := calculation{steps: maxSteps}
	odds := c.odds(e.tree())
	switch {
	case c.dice > maxDice:
		return nil
	case c.abandoned():
		return e.estimate()
	}
	return slices.DeleteFunc(odds, func(c Chance) bool { return c.Total < -maxNumber || c.Total > maxNumber })
}

func (e Expr) estimate() []Chance {
	src, counts := Seeded(1), tally{}
	samples := 0
	for drawn := 0; samples < maxTotals && (drawn < sampleDice || samples < minSamples); samples++ {
		c := cup{src: src}
		total, err := bounded(c.total(e.tree()))
		if err == nil {
			counts[total]++
		}
		drawn += c.drawn
	}
	odds := counts.odds()
	for i := range odds {
		odds[i].P /= float64(samples)
	}
	return odds
}

// A tally adds up chances by their total.
type tally map[int]float64

func (t tally) odds() []Chance {
	odds := make([]Chance, 0, len(t))
	for total, p := range t {
		odds = append(odds, Chance{total, p})
	}
	slices.SortFunc(odds, func(a, b Chance) int { return cmp.Compare(a.Total, b.Total) })
	return odds
}

// listOdds is tally.odds for the chances of every total from low up.
func listOdds(low int, chances []float64) []Chance {
	odds := make([]Chance, 0, len(chances))
	for i, p := range chances {
		if p > 0 {
			odds = append(odds, Chance{low + i, p})
		}
	}
	return odds
}

// A calculation works out exact odds until its steps run out. After that, what it returns means nothing.
type calculation struct{ steps, dice int }

func (c *calculation) abandon()        { c.steps = -1 }
func (c *calculation) abandoned() bool { return c.steps < 0 }

func (c *calculation) spend(steps int) bool {
	c.steps -= steps
	return !c.abandoned()
}

func (c *calculation) odds(n node) (odds []Chance) {
	switch n := n.(type) {
	case number:
		odds = []Chance{{int(n), 1}}
	case parentheses:
		odds = c.odds(n.around)
	case negation:
		odds = negated(c.odds(n.of))
	case *operation:
		odds = c.operate(n, c.odds(n.left), c.odds(n.right))
	case *pool:
		odds = c.pool(n)
	}
	if len(odds) > maxTotals {
		c.abandon()
	}
	return odds
}

func negated(odds []Chance) []Chance {
	slices.Reverse(odds)
	for i := range odds {
		odds[i].Total *= -1
	}
	return odds
}

func (c *calculation) operate(o *operation, a, b []Chance) []Chance {
	switch o.operator {
	case '+':
		return c.add(a, b)
	case '-':
		return c.add(a, negated(b))
	}
	return c.combine(o, a, b)
}

// combine tries every pair of totals.
func (c *calculation) combine(o *operation, a, b []Chance) []Chance {
	if !c.spend(len(a) * len(b) * mapSteps) {
		return nil
	}
	totals := tally{}
	for _, x := range a {
		for _, y := range b {
			total, err := o.apply(int64(x.Total), int64(y.Total))
			if err == nil {
				totals[int(total)] += x.P * y.P
			}
		}
	}
	return totals.odds()
}

// add is combine for a sum, with no map if the totals lie close together.
func (c *calculation) add(a, b []Chance) []Chance {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	low, high := a[0].Total+b[0].Total, a[len(a)-1].Total+b[len(b)-1].Total
	if high-low > 2*maxTotals || max(-low, high) > maxPartial {
		return c.combine(&operation{operator: '+'}, a, b)
	}
	if !c.spend(len(a)*len(b) + 8*(high-low) + mapSteps) {
		return nil
	}
	chances := make([]float64, high-low+1)
	for _, x := range a {
		for _, y := range b {
			chances[x.Total+y.Total-low] += x.P * y.P
		}
	}
	return listOdds(low, chances)
}
