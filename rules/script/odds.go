package script

import (
	"math"
	"slices"
	"sync/atomic"
)

// maxCombinations bounds the totals of several dice that are gone through. Further dice count as their mean.
const maxCombinations = 4000

// A prospect is one outcome of a roll: its chance, and the roll's figures on average when it comes.
type prospect struct {
	name                    string
	p                       float64
	total, natural, against float64
	faces                   string // see facesVariable
}

// An oddsKey tells apart the rolls of one step whose odds differ.
type oddsKey struct {
	dice           [3]*DiceRoll
	total, against float64 // with the dice at their means
}

type knownOdds struct {
	oddsKey
	prospects []prospect
	steps     int // that they took, which each use counts, so that no count depends on the cache
}

// An oddsCache is shared by the cores of a forecast. Keys that come to the same place only push each other out.
type oddsCache struct {
	places atomic.Pointer[[256]atomic.Pointer[knownOdds]]
}

func (c *oddsCache) place(key oddsKey) *atomic.Pointer[knownOdds] {
	if c.places.Load() == nil {
		c.places.CompareAndSwap(nil, new([256]atomic.Pointer[knownOdds]))
	}
	hash := (math.Float64bits(key.total)>>32*31 + math.Float64bits(key.against)>>32) * 0x9E3779B97F4A7C15
	return &c.places.Load()[hash>>56]
}

// prospects gives the outcomes of the roll that has just been worked out with its dice at their means.
func (r *roll) prospects(m *Machine) []prospect {
	result := m.get(m.std.roll)
	key := oddsKey{m.guess.thrown.seen, result.N, result.Against}
	if !r.steady {
		return r.reckon(m, key)
	}
	place := r.odds.place(key)
	known := place.Load()
	if known != nil && known.oddsKey == key {
		m.steps += known.steps
		return known.prospects
	}
	t, from := m.trail, m.steps // what an appraisal reads must not depend on what this cache holds
	m.trail = nil
	prospects := r.reckon(m, key)
	m.trail = t
	if m.err == nil {
		place.Store(&knownOdds{key, prospects, m.steps - from})
	}
	return prospects
}

// figures works the roll out with its first dice at some totals.
func (r *roll) figures(m *Machine, totals [3]float64, given int) (v Value) {
	m.throws = throws{lean: m.guess.thrown.lean, totals: totals, given: given}
	v.N = r.total.number(m)
	v.Natural, m.throws.count = m.throws.natural, max(m.throws.count, 1)
	if r.against != nil {
		v.Against = r.against.number(m)
	}
	m.throws = throws{}
	return v
}

// enumerate goes through the totals of the roll's dice, and judges each.
func (r *roll) enumerate(m *Machine, key oddsKey) (prospects []prospect) {
	mean, tested := r.figures(m, [3]float64{}, 0), 0
	eachFall(key.dice, func(totals [3]float64, given int, p float64) {
		r.judgeWay(m, key, &mean, r.figures(m, totals, given), p, &prospects)
		tested += max(len(r.outcomes), 1)
	})
	m.steps += tested / weightOfStep
	return averaged(prospects)
}

// judgeWay adds one way for the dice to fall to the prospect of its outcome, and names that.
func (r *roll) judgeWay(m *Machine, key oddsKey, mean *Value, v Value, p float64, prospects *[]prospect) string {
	v.N, v.Against = v.N+key.total-mean.N, v.Against+key.against-mean.Against // what features have added
	m.set(m.std.roll, v)
	name := r.outcome(m).name
	if len(r.outcomes) == 0 {
		name = totalName(v.N - v.Against)
	}
	*prospects = addProspect(*prospects, name, p, &v)
	return name
}

func averaged(prospects []prospect) []prospect {
	for i := range prospects {
		o := &prospects[i]
		o.total, o.natural, o.against = o.total/o.p, o.natural/o.p, o.against/o.p
	}
	return prospects
}

func addProspect(prospects []prospect, name string, p float64, v *Value) []prospect {
	i := slices.IndexFunc(prospects, func(o prospect) bool { return o.name == name })
	if p == 0 {
		return prospects
	} else if i < 0 {
		i, prospects = len(prospects), append(prospects, prospect{name: name})
	}
	o := &prospects[i]
	o.p, o.total, o.natural, o.against = o.p+p, o.total+p*v.N, o.natural+p*v.Natural, o.against+p*v.Against
	return prospects
}

// guess gives the roll the outcome that the appraisal is following, or the total if it has no outcomes.
func (r *roll) guess(m *Machine) {
	m.touch(m.Target()) // among many targets, not every outcome is followed
	var o prospect
	if len(r.outcomes) > 0 {
		o = m.guess.follow(r.prospects(m))
		m.guess.passed = o.name == r.outcomes[0].name
	} else {
		o = m.guess.follow(m.guess.fewer(r.prospects(m)))
		o.name = ""
	}
	if r.faces != nil {
		m.let(r.faces, Value{Word: o.faces})
	}
	m.set(m.std.roll, Value{N: o.total, Word: o.name, Natural: o.natural, Against: o.against})
}
