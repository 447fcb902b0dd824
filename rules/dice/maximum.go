package dice

import "math"

// Maximum returns the highest total, as if no die exploded.
func (e Expr) Maximum() int { return int(min(max(spanOf(e.tree()).high, -maxNumber), maxNumber)) }

// A span is the least and the greatest of some values.
type span struct{ low, high int64 }

var noSpan = span{math.MaxInt64, math.MinInt64}

func (s span) with(value int64) span {
	value = min(max(value, -maxPartial), maxPartial)
	return span{min(s.low, value), max(s.high, value)}
}

func spanOf(n node) span {
	switch n := n.(type) {
	case *pool:
		return n.span()
	case *operation:
		return n.span()
	case parentheses:
		return spanOf(n.around)
	case negation:
		s := spanOf(n.of)
		return span{-s.high, -s.low}
	}
	value, _ := n.(number)
	return noSpan.with(int64(value))
}

// span tries the ends of each side, and the divisors next to 0.
func (o *operation) span() span {
	left, right, s := spanOf(o.left), spanOf(o.right), noSpan
	for _, a := range [...]int64{left.low, left.high} {
		for _, b := range [...]int64{right.low, right.high, -1, 1} {
			if right.low <= b && b <= right.high && (b != 0 || o.operator != '/') {
				s = s.with(o.calculate(a, b))
			}
		}
	}
	if s == noSpan {
		return span{}
	}
	return s
}

// span tries a die's ends and the faces at the edge of each modifier's range, as a die may have a million.
func (p *pool) span() span {
	low, high := p.faces()
	die := noSpan
	tryAround := func(edge int) {
		for _, face := range [...]int{edge - 1, edge, edge + 1} {
			if low <= face && face <= high && !p.triggers(reroll, face) {
				die = die.with(int64(p.score(p.clamp(face))))
			}
		}
	}
	tryAround(low)
	tryAround(high)
	for _, m := range p.modifiers {
		tryAround(m.number)
	}
	if p.success != nil {
		tryAround(p.success.number)
	}
	first, last := p.ranks()
	kept := int64(last - first + 1)
	return noSpan.with(kept * die.low).with(kept * die.high)
}
