package rules

import (
	"math/bits"
	"slices"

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

// AimBySquare finds for each group the square that lies most nearly amid it. With clean, it passes over those with a friend whom it affects.
func (f *Fight) AimBySquare(c *state.Combatant, choice Choice, e sheet.Entry, clean bool) []Aim {
	near := f.withinReach(c, e)
	if clean {
		near = f.withoutSafeFriends(c, e, near)
	}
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
		aims[i] = NewAim(c, choice, k.caught.members(near))
	}
	return aims
}

// An Exempter is a game in which an area does nothing to some whom it covers, such as those of the wrong kind.
type Exempter interface {
	Unaffected(f *Fight, user *state.Combatant, e sheet.Entry, covered *state.Combatant) bool
}

// withoutSafeFriends leaves out those of its user's side to whom an area would do nothing.
func (f *Fight) withoutSafeFriends(c *state.Combatant, e sheet.Entry, covered []*state.Combatant) []*state.Combatant {
	game, ok := f.Game.(Exempter)
	if !ok || !slices.ContainsFunc(covered, func(other *state.Combatant) bool { return other.Side != c.Side }) {
		return covered
	}
	return lists.Without(covered, func(other *state.Combatant) bool { return other.Side == c.Side && game.Unaffected(f, c, e, other) })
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
	f.surveys.tried = append(f.surveys.tried[:0], make([]catch, field.size())...)
	tried := f.surveys.tried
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
	return catches
}
