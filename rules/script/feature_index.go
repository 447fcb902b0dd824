package script

import (
	"maps"
	"math/bits"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A game with a library has thousands of handlers and modifiers, of which a combatant has a few. Each has a number, those of
// one moment or stat in a row, and the machine remembers which numbers each combatant's entries, effects and conditions bring.

// fewEnough handlers or modifiers are quicker to try one by one.
const fewEnough = 8

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }

func (b bitset) set(n int)      { b[uint(n)/64] |= 1 << (uint(n) % 64) }
func (b bitset) has(n int) bool { return b[uint(n)/64]&(1<<(uint(n)%64)) != 0 }

func (b bitset) add(numbers []int) {
	for _, n := range numbers {
		b.set(n)
	}
}

// next is the first member from some number on, or else the limit.
func (b bitset) next(from, limit int) int {
	for from < limit {
		if word := b[from/64] >> (from % 64); word != 0 {
			return min(from+bits.TrailingZeros64(word), limit)
		}
		from += 64 - from%64
	}
	return limit
}

// numberFeatures numbers all handlers and modifiers.
func (c *compiler) numberFeatures() {
	count := 0
	number := func(f *feature) {
		f.numbers = append(f.numbers, count)
		count++
	}
	for _, name := range slices.Sorted(maps.Keys(c.moments)) {
		mo := c.moments[name]
		mo.first, c.handlers = count, append(c.handlers, mo.handlers...)
		for i, h := range mo.handlers {
			number(h.feature)
			h.pathKey = mo.keys.add(h.feature.name, i)
		}
	}
	for _, stat := range slices.Sorted(maps.Keys(c.modifiers)) {
		for _, mod := range c.modifiers[stat] {
			mod.number = count
			number(mod.feature)
		}
	}
	c.anyones = newBitset(count)
	c.featuresByName = make(map[string]*feature, len(c.features))
	for key, f := range c.features {
		if keyOf(f.name) == key {
			c.featuresByName[f.name] = f
		}
		if f.holders != forBearers || f.tag != "" {
			c.anyones.add(f.numbers)
		}
	}
}

// featureCalled finds the feature that an entry or an effect of some name may give, or nil.
func (p *program) featureCalled(name string) *feature {
	if f := p.featuresByName[name]; f != nil {
		return f
	}
	return p.features[keyOf(name)]
}

// borne is the numbers that a combatant may have. Its lists are replaced and never written to, so they tell when that is stale.
type borne struct {
	entries    []sheet.Entry
	effects    []state.Effect
	conditions []state.Condition
	byEntries  bitset
	all        bitset
}

func (m *Machine) borneBy(c *state.Combatant) bitset {
	if m.borne == nil {
		m.borne = make([]borne, state.MaxCombatants+1)
	}
	return m.borne[int(c.ID)%len(m.borne)].of(m.game.program, c)
}

func (b *borne) of(p *program, c *state.Combatant) bitset {
	switch {
	case b.all == nil || !lists.Identical(b.entries, c.Entries):
		b.entries, b.byEntries = c.Entries, append(b.byEntries[:0], p.anyones...)
		for i := range c.Entries {
			b.byEntries.include(p.featureCalled(c.Entries[i].Name))
			if ready := p.ready(&c.Entries[i]); ready != nil {
				b.byEntries.include(ready.passive)
				b.byEntries.include(p.featureCalled(ready.name))
			}
		}
	case lists.Identical(b.effects, c.Effects) && lists.Identical(b.conditions, c.Conditions):
		return b.all
	}
	b.effects, b.conditions, b.all = c.Effects, c.Conditions, append(b.all[:0], b.byEntries...)
	for _, condition := range c.Conditions {
		b.all.include(p.features[string(condition)])
	}
	for i := range c.Effects {
		b.all.include(p.featureCalled(c.Effects[i].Name))
		for _, condition := range c.Effects[i].Conditions() {
			b.all.include(p.features[string(condition)])
		}
	}
	return b.all
}

func (b bitset) include(f *feature) {
	if f != nil {
		b.add(f.numbers)
	}
}

// skip gives the first of a moment's handlers, from some place on, that anyone who hears of it may have.
func (mo *moment) skip(m *Machine, subject *state.Combatant, from int) int {
	if len(mo.handlers) <= fewEnough {
		return from
	}
	limit := m.borneBy(subject).next(mo.first+from, mo.first+len(mo.handlers))
	if mo.watched {
		for _, c := range m.Fight.State.Combatants {
			limit = m.borneBy(c).next(mo.first+from, limit)
		}
	}
	return limit - mo.first
}

// skipModifiers is skip for the modifiers of a stat.
func (g *Game) skipModifiers(who *state.Combatant, mods []*modifier, from int) int {
	if len(mods) <= fewEnough {
		return from
	}
	m := g.machine
	if m == nil {
		m = g.program.machines.Get().(*Machine)
		m.game = g
		defer m.release()
	}
	first := mods[0].number
	return m.borneBy(who).next(first+from, first+len(mods)) - first
}
