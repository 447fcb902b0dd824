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

// AimBySquare finds for each group the square that lies most nearly amid it. With clean, it passes over those with a friend.
func (f *Fight) AimBySquare(c *state.Combatant, choice Choice, e sheet.Entry, clean bool) []Aim {
	near := f.withinReach(c, e)
	friends := groupOf(near, func(other *state.Combatant) bool { return other.Side == c.Side })
	if clean && friends.shared(friends) == len(near) {
		return nil
	}
	if !clean {
		friends = group{}
	}
	best, found := make([]catch, 0, 16), map[group]int{}
	for _, k := range f.survey(c, &e, near, friends) {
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

// survey lists, in reading order, the aims in range that catch any of some combatants, and none who is spared.
// The list holds until the next survey.
func (f *Fight) survey(c *state.Combatant, e *sheet.Entry, near []*state.Combatant, spared group) []catch {
	if len(near) == 0 {
		return nil
	}
	shape, size := e.Area()
	m := f.State.Map
	length := f.length(size)
	margin := length // how far from someone an aim is worth trying
	if shape != sheet.Burst {
		margin = grid.Squares(2) + length/4
	}
	field := blockAround(near[0].Space(), margin)
	for _, other := range near {
		field = field.join(blockAround(other.Space(), margin))
	}
	field = field.clip(blockOf(m))
	ranged := shape == sheet.Burst || e.Has(sheet.Range)
	if ranged {
		field = field.clip(blockAround(c.Space(), max(f.length(e.Int(sheet.Range)), grid.Squares(1))))
	}
	round, spreads := e.Has(sheet.Burst), e.Int(sheet.Corners) == 1
	tried := append(f.surveys.tried[:0], make([]catch, field.size())...)
	for i, other := range near {
		for _, square := range f.aimsNear(vicinity{m, other.Space(), margin, round, spreads}) {
			if field.contains(square) {
				k := &tried[field.index(square)]
				k.square = square
				if round {
					k.add(i, other.At)
				}
			}
		}
	}
	catches := tried[:0]
	for j := range tried {
		k := &tried[j]
		if k.square.IsZero() || k.caught.shared(spared) > 0 || ranged && !f.inReach(c.Space().Nearest(k.square), e, k.square) {
			continue
		}
		if !round {
			area := f.areaOn(m, c, e, k.square)
			for i, other := range near {
				if other.Space().Any(area.Covers) {
					k.add(i, other.At)
				}
			}
		}
		if k.caught != (group{}) && k.caught.shared(spared) == 0 {
			catches = append(catches, *k)
		}
	}
	f.surveys.tried = tried
	return catches
}

// surveyMemory spares a survey what earlier ones have found.
type surveyMemory struct {
	near  map[vicinity][]grid.Square
	tried []catch
}

// A vicinity is the squares within a margin of a space. With round, it is those from which a burst of that radius covers it.
type vicinity struct {
	m              *grid.Map
	space          grid.Space
	margin         grid.Length
	round, spreads bool
}

// mostVicinities is how many are remembered before starting afresh.
const mostVicinities = 1024

func (f *Fight) aimsNear(v vicinity) []grid.Square {
	squares, known := f.surveys.near[v]
	if known {
		return squares
	}
	around := blockAround(v.space, v.margin).clip(blockOf(v.m))
	for row := around.first.Row; row <= around.last.Row; row++ {
		for col := around.first.Col; col <= around.last.Col; col++ {
			square := grid.Square{Col: col, Row: row}
			burst := v.m.Burst(square, v.margin, f.System.Diagonal)
			if v.spreads {
				burst = burst.AroundCorners()
			}
			if f.System.Diagonal.Distance(square, v.space.Nearest(square)) <= v.margin && (!v.round || v.space.Any(burst.Covers)) {
				squares = append(squares, square)
			}
		}
	}
	if f.surveys.near == nil || len(f.surveys.near) == mostVicinities {
		f.surveys.near = map[vicinity][]grid.Square{}
	}
	f.surveys.near[v] = squares
	return squares
}
