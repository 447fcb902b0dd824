package rules

import "riposte/rules/grid"

// A block is a rectangle of squares, which is empty if last comes before first.
type block struct{ first, last grid.Square }

func blockOf(m *grid.Map) block {
	return block{grid.Square{Col: 1, Row: 1}, grid.Square{Col: m.Width, Row: m.Height}}
}

func blockAround(s grid.Space, within grid.Length) block {
	at, n, more := s.At, int(within/grid.Squares(1)), max(s.Size, 1)-1
	return block{grid.Square{Col: at.Col - n, Row: at.Row - n}, grid.Square{Col: at.Col + more + n, Row: at.Row + more + n}}
}

func (b block) clip(to block) block {
	return block{
		grid.Square{Col: max(b.first.Col, to.first.Col), Row: max(b.first.Row, to.first.Row)},
		grid.Square{Col: min(b.last.Col, to.last.Col), Row: min(b.last.Row, to.last.Row)},
	}
}

func (b block) join(other block) block {
	return block{
		grid.Square{Col: min(b.first.Col, other.first.Col), Row: min(b.first.Row, other.first.Row)},
		grid.Square{Col: max(b.last.Col, other.last.Col), Row: max(b.last.Row, other.last.Row)},
	}
}

func (b block) contains(at grid.Square) bool {
	return at.Col >= b.first.Col && at.Col <= b.last.Col && at.Row >= b.first.Row && at.Row <= b.last.Row
}

func (b block) width() int { return max(b.last.Col-b.first.Col+1, 0) }

func (b block) size() int { return b.width() * max(b.last.Row-b.first.Row+1, 0) }

// index counts in reading order.
func (b block) index(at grid.Square) int {
	return (at.Row-b.first.Row)*b.width() + at.Col - b.first.Col
}
