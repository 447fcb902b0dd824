package rules

import "riposte/rules/state"

// Sum starts an empty Sum. It is new(Sum), but costs a Run no memory.
func (f *Fight) Sum() *state.Sum {
	pool := f.Sums
	if pool == nil || pool.Used == maxPooledSums {
		return new(state.Sum)
	} else if pool.Used == len(pool.sums) {
		pool.sums = append(pool.sums, new(state.Sum))
	}
	m := pool.sums[pool.Used]
	m.Total, m.Terms, pool.Used = 0, m.Terms[:0], pool.Used+1
	return m
}

// A SumPool hands out the same Sums again after each Reset of a Run, when nothing is left that holds one.
type SumPool struct {
	sums []*state.Sum
	Used int
}

const maxPooledSums = 1 << 12

// Base is the function Base, but costs a Run no memory.
func (f *Fight) Base(name string, n int) *state.Sum {
	return f.Sum().AddTerm(state.Term{Name: name, Value: n})
}
