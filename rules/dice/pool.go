package dice

import (
	"cmp"
	"slices"
	"strconv"
)

// A pool is a handful of like dice and their modifiers, such as 4d6kh3.
// Each die is rerolled, exploded and clamped, in that order; then dice are kept and dropped.
type pool struct {
	count, sides int
	symbol       byte // '%' or 'f' when written in place of the sides
	modifiers    []modifier
	success      *modifier // if set, the total is how many dice match it
}

// handful is how many dice are thrown without an allocation.
const handful = 12

// A thrown die is one entry in a pool's working.
type thrown struct {
	Die
	natural, value    int // before and after clamping
	exploded, dropped bool
}

// faces returns the least and greatest values of one die.
func (p *pool) faces() (low, high int) {
	if p.symbol == 'f' {
		return -1, 1
	}
	return 1, p.sides
}

// triggers reports whether a die showing value sets off a modifier of that effect.
func (p *pool) triggers(e effect, value int) bool {
	for i := range p.modifiers {
		if m := &p.modifiers[i]; m.effect == e && m.matches(value) {
			return true
		}
	}
	return false
}

// endless reports whether every face calls for another die.
func (p *pool) endless() bool {
	low, high := p.faces()
	settles := func(value int) bool {
		return low <= value && value <= high && !p.triggers(reroll, value) && !p.triggers(explode, value)
	}
	// The least face that settles is the die's least, or lies at the edge of a modifier's range.
	return !settles(low) && !slices.ContainsFunc(p.modifiers, func(m modifier) bool {
		return settles(m.number) || settles(m.number+1)
	})
}

func (p *pool) roll(r *roller) (int64, error) {
	dice, err := p.throw(&r.cup, make([]thrown, 0, handful))
	if err != nil {
		return 0, err
	}
	return p.tally(r, dice), nil
}

// throw appends the pool's dice, with every modifier applied.
func (p *pool) throw(c *cup, dice []thrown) ([]thrown, error) {
	low, _ := p.faces()
	for owed, rerolled := p.count, false; owed > 0; {
		c.drawn++
		if c.drawn > maxDice {
			return nil, errDice
		}
		d := thrown{Die: c.src.Roll(p.sides)}
		d.natural = d.Face + low - 1
		d.value = d.natural
		switch {
		case p.triggers(reroll, d.natural):
			d.dropped = true
		case !rerolled && p.triggers(rerollOnce, d.natural):
			d.dropped, rerolled = true, true
		default:
			d.value, rerolled = p.clamp(d.natural), false
			d.exploded = p.triggers(explode, d.natural)
			if !d.exploded {
				owed--
			}
		}
		dice = append(dice, d)
	}
	for _, m := range p.modifiers {
		if m.effect.selects() {
			drop(dice, m)
		}
	}
	return dice, nil
}

func (p *pool) clamp(value int) int {
	for _, m := range p.modifiers {
		if m.effect == minimum {
			value = max(value, m.number)
		}
		if m.effect == maximum {
			value = min(value, m.number)
		}
	}
	return value
}

// score is what a kept die adds to the total.
func (p *pool) score(value int) int {
	switch {
	case p.success == nil:
		return value
	case p.success.matches(value):
		return 1
	}
	return 0
}

func (p *pool) selects() bool {
	return slices.ContainsFunc(p.modifiers, func(m modifier) bool { return m.effect.selects() })
}

// ranks returns which dice are kept if none explodes, counting from 1 for the lowest. There are none if last < first.
func (p *pool) ranks() (first, last int) {
	first, last = 1, p.count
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
	return first, max(last, first-1)
}

// drop applies a keep or a drop to the dice that still count.
func drop(dice []thrown, m modifier) {
	ranked := make([]int, 0, handful) // the dice the modifier names come first
	for i, d := range dice {
		if !d.dropped {
			ranked = append(ranked, i)
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int {
		if m.effect == keepHighest || m.effect == dropHighest {
			a, b = b, a
		}
		return cmp.Compare(dice[a].value, dice[b].value)
	})
	keeping := m.effect == keepHighest || m.effect == keepLowest
	for rank, i := range ranked {
		dice[i].dropped = (rank < m.number) != keeping
	}
}

// tally shows every die, and adds up those that count.
func (p *pool) tally(r *roller, dice []thrown) (total int64) {
	r.working = p.spell(r.working, shown)
	r.write(" (")
	for i, d := range dice {
		if i > 0 {
			r.write(", ")
		}
		mark := ""
		if d.dropped {
			mark = "~~"
		} else if p.success != nil && p.success.matches(d.value) {
			mark = "**"
		}
		r.write(mark)
		p.show(r, d)
		r.write(mark)
		if !d.dropped {
			total += int64(p.score(d.value))
		}
	}
	r.write(")")
	return total
}

func (p *pool) show(r *roller, d thrown) {
	p.showValue(r, d.natural)
	if d.Entered {
		r.write(EnteredMark)
	}
	if d.exploded {
		r.write("!")
	}
	if d.value != d.natural {
		r.write("→")
		p.showValue(r, d.value)
	}
}

func (p *pool) showValue(r *roller, value int) {
	if value < 0 {
		r.write("−")
	} else if value > 0 && p.symbol == 'f' {
		r.write("+")
	}
	r.working = strconv.AppendInt(r.working, int64(max(value, -value)), 10)
}

func (p *pool) spell(text []byte, s spelling) []byte {
	if s != shortest || p.count != 1 {
		text = number(p.count).spell(text, s)
	}
	text = append(text, 'd')
	switch {
	case p.symbol == 0:
		text = number(p.sides).spell(text, s)
	case p.symbol == 'f' && s == shown:
		text = append(text, 'F')
	default:
		text = append(text, p.symbol)
	}
	for _, m := range p.modifiers {
		text = m.spell(text, s)
	}
	if p.success == nil {
		return text
	}
	if len(p.modifiers) > 0 {
		text = append(text, " counting "...) // 5d6!≥5 would explode on a 5
	}
	text = append(text, cmp.Or(shortComparisons.Replace(string(p.success.comparison)), "=")...)
	return number(p.success.number).spell(text, s)
}
