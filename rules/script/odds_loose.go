package script

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/rules/gamefile"
)

// An appraisal takes dice at their mean, which will not do where a decision hangs on them. This file has it follow
// those that are no roll with outcomes: in a condition, in a variable, or in a roll whose total later steps compare.

// eachFall calls visit for each way that some dice can fall, with the totals of as many of them as are gone through.
func eachFall(dice [3]*DiceRoll, visit func(totals [3]float64, given int, p float64)) {
	var totals [3]float64
	var each func(i, combinations int, p float64)
	each = func(i, combinations int, p float64) {
		switch {
		case i == 0 && dice[0] == nil && dice[1] != nil: // only the other side rolls
			each(1, combinations, p)
		case i < len(dice) && dice[i] != nil && combinations*len(dice[i].odds()) <= maxCombinations:
			for _, chance := range dice[i].odds() {
				totals[i] = float64(chance.Total)
				each(i+1, combinations*len(dice[i].odds()), p*chance.P)
			}
		default:
			visit(totals, i, p)
		}
	}
	each(0, 1, 1)
}

// followed is what a formula with dice comes to on the way that the appraisal is following.
func (m *Machine) followed(number func(*Machine) float64) float64 {
	outer := m.throws
	m.throws = throws{}
	number(m)
	var prospects []prospect
	eachFall(m.throws.seen, func(totals [3]float64, given int, p float64) {
		if m.count() {
			m.throws = throws{totals: totals, given: given}
			n := number(m)
			prospects = addProspect(prospects, totalName(n), p, &Value{N: n})
		}
	})
	m.throws = outer
	return m.guess.follow(m.guess.fewer(averaged(prospects))).total
}

// totalName tells apart the prospects of what has no outcomes.
func totalName(n float64) string { return strconv.Itoa(whole(n)) }

// fewer joins neighboring totals, where there are so many that the appraisal would never get to the last.
func (g *guess) fewer(totals []prospect) (joined []prospect) {
	most := g.ways / 3
	if len(totals) <= most {
		return totals
	}
	sorted := slices.SortedFunc(slices.Values(totals), func(a, b prospect) int { return cmp.Compare(a.total, b.total) })
	for neighbors := range slices.Chunk(sorted, (len(sorted)+most-1)/most) {
		all := neighbors[len(neighbors)/2]
		all.p = 0
		for _, o := range neighbors {
			all.p += o.p
		}
		joined = append(joined, all)
	}
	return joined
}

// condition compiles that of a step, which may roll dice.
func (s scope) condition(n *gamefile.Node) func(*Machine) bool {
	watched := s.watching()
	holds := watched.formula(n, Truth).truth
	rolls := watched.reads.dice
	s.reads.include(watched.reads)
	if !rolls {
		return holds
	}
	number := func(m *Machine) float64 { return truthValue(holds(m)) }
	return func(m *Machine) bool {
		if m.guess == nil {
			return holds(m)
		}
		return m.followed(number) != 0
	}
}

// keptIn is a number that is to be kept in a variable. Tactics make do with its mean, unless a decision hangs on it.
func keptIn(v *variable, e expr) expr {
	if number := e.number; e.typ == Number && e.random {
		e.number = func(m *Machine) float64 {
			if m.guess == nil || m.guess.precision != forChances && !v.decides {
				return number(m)
			}
			return m.followed(number)
		}
	}
	return e
}
