package rules

import (
	"math/bits"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file surveys the squares at which an area could be aimed. It works outward from those whom the area could reach,
// so that neither the size of the map nor those who stand far off add to the cost.

// A group says who of a list is caught, a bit for each.
type group [(state.MaxCombatants + 63) / 64]uint64

func (g *group) add(i int) { g[i/64] |= 1 << (i % 64) }

// groupOf is those of a list that match.
func groupOf(all []*state.Combatant, match func(*state.Combatant) bool) (g group) {
	for i, c := range all {
		if match(c) {
			g.add(i)
		}
	}
	return g
}

// shared counts those who are in both groups.
func (g *group) shared(other group) (n int) {
	for i, word := range g {
		n += bits.OnesCount64(word & other[i])
	}
	return n
}

func (g *group) members(all []*state.Combatant) []*state.Combatant {
	members := make([]*state.Combatant, 0, g.shared(*g))
	for i, word := range g {
		for ; word != 0; word &= word - 1 {
			members = append(members, all[i*64+bits.TrailingZeros64(word)])
		}
	}
	return members
}

// A catch is whom an area catches when it is aimed at a square.
type catch struct {
	square grid.Square
	caught group
	spread int // the less, the more nearly the square lies amid them
}

func (k *catch) add(i int, at grid.Square) {
	cols, rows := at.Col-k.square.Col, at.Row-k.square.Row
	k.caught.add(i)
	k.spread += cols*cols + rows*rows
}

// A block is a rectangle of squares, which is empty if last comes before first.
type block struct{ first, last grid.Square }

func blockAround(c *state.Combatant, within grid.Length) block {
	at, n, more := c.At, int(within/grid.Squares(1)), max(c.Span, 1)-1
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

func (b block) width() int { return max(b.last.Col-b.first.Col+1, 0) }

func (b block) size() int { return b.width() * max(b.last.Row-b.first.Row+1, 0) }

// index counts in reading order.
func (b block) index(at grid.Square) int {
	return (at.Row-b.first.Row)*b.width() + at.Col - b.first.Col
}

// AimBySquare finds for each group the square that lies most nearly amid it. With clean, it passes over those with a friend.
func (f *Fight) AimBySquare(c *state.Combatant, choice Choice, e sheet.Entry, clean bool) []Aim {
	near := f.withinReach(c, e)
	friends := groupOf(near, func(other *state.Combatant) bool { return other.Side == c.Side })
	if clean && friends.shared(friends) == len(near) {
		return nil
	}
	var best []catch
	found := map[group]int{}
	for _, k := range f.survey(c, e, near) {
		if clean && k.caught.shared(friends) > 0 {
			continue
		}
		i, known := found[k.caught]
		if !known {
			found[k.caught] = len(best)
			best = append(best, k)
		} else if k.spread < best[i].spread {
			best[i] = k
		}
	}
	aims := make([]Aim, len(best))
	for i, k := range best {
		choice.Square = k.square
		aims[i] = newAim(c, choice, k.caught.members(near))
	}
	return aims
}

// withinReach lists those known to an area's user whom it might catch, however it is aimed.
func (f *Fight) withinReach(c *state.Combatant, e sheet.Entry) []*state.Combatant {
	shape, size := e.Area()
	diagonal := f.System.Diagonal
	reach := max(f.length(size), grid.Length(diagonal))
	if shape == sheet.Burst {
		reach += max(f.length(e.Int(sheet.Range)), grid.Length(diagonal))
	}
	return lists.Without(f.State.Combatants, func(other *state.Combatant) bool {
		return other.At.IsZero() || f.System.Apart(c.Space(), other.Space()) > reach ||
			other.ID == c.ID && shape != sheet.Burst || !f.Knows(c, other) || !Reaches(e, other)
	})
}

// survey lists, in reading order, the aims in range that catch any of some combatants.
func (f *Fight) survey(c *state.Combatant, e sheet.Entry, near []*state.Combatant) []catch {
	if len(near) == 0 {
		return nil
	}
	shape, size := e.Area()
	m := f.State.Map
	diagonal := f.System.Diagonal
	length := f.length(size)
	margin := length // how far from someone an aim is worth trying
	if shape != sheet.Burst {
		margin = grid.Squares(2) + length/4
	}
	field := blockAround(near[0], margin)
	for _, other := range near {
		field = field.join(blockAround(other, margin))
	}
	field = field.clip(block{grid.Square{Col: 1, Row: 1}, grid.Square{Col: m.Width, Row: m.Height}})
	ranged := shape == sheet.Burst || e.Has(sheet.Range)
	if ranged {
		field = field.clip(blockAround(c, max(f.length(e.Int(sheet.Range)), grid.Squares(1))))
	}
	round, spreads := e.Has(sheet.Burst), e.Int(sheet.Corners) == 1
	tried := make([]catch, field.size())
	for i, other := range near {
		around := blockAround(other, margin).clip(field)
		for row := around.first.Row; row <= around.last.Row; row++ {
			for col := around.first.Col; col <= around.last.Col; col++ {
				square := grid.Square{Col: col, Row: row}
				if diagonal.Distance(square, other.Space().Nearest(square)) > margin {
					continue
				}
				k := &tried[field.index(square)]
				k.square = square
				burst := m.Burst(square, length, diagonal)
				if spreads {
					burst = burst.AroundCorners()
				}
				if round && other.Space().Any(burst.Covers) {
					k.add(i, other.At)
				}
			}
		}
	}
	catches := tried[:0]
	for _, k := range tried {
		if k.square.IsZero() || ranged && !f.inReach(c.Space().Nearest(k.square), e, k.square) {
			continue
		}
		if !round {
			area := f.area(c, e, k.square)
			for i, other := range near {
				if other.Space().Any(area.Covers) {
					k.add(i, other.At)
				}
			}
		}
		if k.caught != (group{}) {
			catches = append(catches, k)
		}
	}
	return catches
}
