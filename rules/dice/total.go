package dice

// A cup draws the dice of one roll, and counts them against the limit.
type cup struct {
	src   Source
	drawn int
}

// total is roll with no working. It switches on the node, because a cup passed through an interface would be allocated.
func (c *cup) total(n node) (int64, error) {
	switch n := n.(type) {
	case *pool:
		return c.sum(n)
	case *operation:
		a, err := c.total(n.left)
		if err != nil {
			return 0, err
		}
		b, err := c.total(n.right)
		if err != nil {
			return 0, err
		}
		return n.apply(a, b)
	case parentheses:
		return c.total(n.around)
	case negation:
		value, err := c.total(n.of)
		return -value, err
	}
	value, _ := n.(number)
	return int64(value), nil
}

// sum adds plain and simply exploding dice as they fall, and leaves the rest to throw.
func (c *cup) sum(p *pool) (total int64, _ error) {
	explodes := len(p.modifiers) == 1 && p.modifiers[0].bare
	if len(p.modifiers) > 0 && !explodes {
		return c.sumThrown(p)
	}
	low, _ := p.faces()
	for owed := p.count; owed > 0; {
		c.drawn++
		if c.drawn > maxDice {
			return 0, errDice
		}
		face := c.src.Roll(p.sides).Face
		total += int64(p.score(face + low - 1))
		if !explodes || face != p.sides {
			owed--
		}
	}
	return total, nil
}

func (c *cup) sumThrown(p *pool) (total int64, _ error) {
	dice, err := p.throw(c, make([]thrown, 0, handful))
	for _, d := range dice {
		if !d.dropped {
			total += int64(p.score(d.value))
		}
	}
	return total, err
}
