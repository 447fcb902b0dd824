package script

import (
	"slices"
	"strings"

	"riposte/rules/dice"
)

// Totals do not tell the faces, so where a game reads those an appraisal throws the dice itself, the same way each time.

// keptThrows is how many throws of each outcome the steps after it read.
const keptThrows = 48

// An odometer gives each way for a roll's first dice to fall once. Dice that it has no room for fall at random.
type odometer struct {
	reading, room int
	rest          dice.Source
}

func (o *odometer) Roll(sides int) dice.Die {
	if o.room%sides != 0 {
		return o.rest.Roll(sides)
	}
	face := o.reading%sides + 1
	o.reading, o.room = o.reading/sides, o.room/sides
	return dice.Die{Face: face}
}

// turnsFor is how many throws give the most dice of some sides every way to fall.
func turnsFor(sides int) int {
	if sides < 2 || sides > maxCombinations {
		return maxCombinations
	}
	turns := sides
	for turns*sides <= maxCombinations {
		turns *= sides
	}
	return turns
}

// reckon gives a roll's prospects, each with some of its throws if the game reads faces.
func (r *roll) reckon(m *Machine, key oddsKey) []prospect {
	switch {
	case r.faces == nil:
		return r.enumerate(m, key)
	case (r.byFaces || len(r.outcomes) == 0) && key.dice[0] != nil:
		return r.tally(m, key, turnsFor(key.dice[0].sides()))
	}
	thrown, exact := r.tally(m, key, keptThrows), r.enumerate(m, key)
	for i := range exact {
		if at := slices.IndexFunc(thrown, func(o prospect) bool { return o.name == exact[i].name }); at >= 0 {
			exact[i].faces = thrown[at].faces
		}
	}
	return exact
}

// tally throws the roll's dice so many times, and judges each throw.
func (r *roll) tally(m *Machine, key oddsKey, turns int) (prospects []prospect) {
	const stride = 7919 // a prime, so that the first few throws are of every kind
	mean := r.figures(m, [3]float64{}, 0)
	r.total.number(m)
	own, source, kept := m.throws.count, &odometer{rest: dice.Seeded(1)}, map[string][]string{}
	for turn := 0; turn < turns && m.count(); turn++ {
		source.reading, source.room = turn*stride%turns, turns
		totals, given, faces := throwEach(m, key.dice, own, source)
		m.let(r.faces, Value{Word: faces})
		name := r.judgeWay(m, key, &mean, r.figures(m, totals, given), 1/float64(turns), &prospects)
		if len(kept[name]) < keptThrows {
			kept[name] = append(kept[name], faces)
		}
	}
	for i := range prospects {
		prospects[i].faces = strings.Join(kept[prospects[i].name], nextThrow)
	}
	return averaged(prospects)
}

// throwEach gives the totals of some dice, and the faces of those that are the roller's own.
func throwEach(m *Machine, all [3]*DiceRoll, own int, source dice.Source) (totals [3]float64, given int, faces string) {
	w := &witness{Source: source}
	for i, d := range all {
		if d == nil {
			continue
		}
		total, _ := d.total(w) // dice that cannot be rolled are refused in play
		totals[i], given = float64(total), i+1
		if i < own {
			faces = string(w.faces)
		}
	}
	m.steps += len(w.faces) / weightOfStep
	return totals, given, faces
}
