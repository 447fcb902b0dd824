package script

import (
	"hash/maphash"
	"math"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A probe asks the fight one thing that an appraisal has read. All choices that read the same thing share one.
type probe struct {
	reading reading
	askedAt int  // the Fight.Still of that reading
	unsound bool // it has read a variable that it was not given, and another must take its place

	ask       func(*Machine) reading
	plain     bool            // that runs none of the game's formulas
	formula   *watchedFormula // that it works out, if any
	variables []givenVariable // for that
}

type givenVariable struct {
	slot    int
	binding *binding // unset, if the formula may read it and it had no value
}

// A probeKey tells what a probe asks, and about whom or with which variables.
type probeKey struct {
	what  any // a pointer to part of the program, or a name
	about reading
}

// A reading is a hash of an answer. Two that differ are as good as never alike.
type reading uint64

func (r reading) and(more reading) reading {
	r = (r ^ more) * 0x9E3779B97F4A7C15
	return (r^r>>32)*0xD6E8FEB86659FD93 + 1
}

var wordSeed = maphash.MakeSeed()

func readTruth(holds bool) reading { return reading(truthValue(holds)) }
func readNumber(n float64) reading {
	return reading(math.Float64bits(n) >> 32).and(reading(math.Float64bits(n)))
}

func readWord(word string) reading {
	if word == "" {
		return 0
	}
	return reading(maphash.String(wordSeed, word))
}

func readWho(c *state.Combatant) reading {
	if c == nil {
		return 0
	}
	return reading(c.ID)
}

func readGroup(group []*state.Combatant) (r reading) {
	for _, c := range group {
		r = r.and(readWho(c))
	}
	return r
}

func readIDs(ids []state.ID) (r reading) {
	for _, id := range ids {
		r = r.and(reading(id))
	}
	return r
}

func readStat(v sheet.Value) reading {
	return reading(uint32(v.N))<<32 ^ reading(uint32(v.Max)) ^ readWord(v.Word)
}

// readEntry reads all that an entry holds, as features may have altered it.
func readEntry(e *sheet.Entry) (r reading) {
	if e == nil {
		return 0
	}
	for stat, v := range e.Stats { // a sum is the same in any order
		r += readWord(string(stat)).and(0).and(readStat(v))
	}
	for stat, by := range e.Mods {
		r += readWord(string(stat)).and(1).and(reading(by))
	}
	return r.and(readWord(e.Name)).and(readWord(string(e.Kind))).and(readWord(e.From)).and(readTruth(e.Off))
}

func (v *Value) read() reading {
	r := readNumber(v.N).and(readWord(v.Word)).and(readWho(v.Combatant)).and(readGroup(v.Group)).and(readEntry(v.Entry))
	r = r.and(reading(v.Square.Col)).and(reading(v.Square.Row)).and(readNumber(v.Natural)).and(readNumber(v.Against))
	for _, part := range v.Parts {
		r = r.and(readWord(part.Type)).and(readNumber(part.N))
	}
	return r
}

// ask has a probe read the fight as an appraisal would, with none of the machine's variables but its own.
func (m *Machine) ask(p *probe) {
	if p.unsound {
		return
	}
	t, g, err, silent, deed := m.trail, m.guess, m.err, m.silent, m.deed
	m.trail, m.guess, m.err, m.silent, m.deed = nil, &m.memory.guess, nil, true, nil
	if p.formula == nil {
		p.reading = p.ask(m)
	} else {
		m.askFormula(p)
	}
	if m.err != nil {
		p.reading = p.reading.and(1)
	}
	m.trail, m.guess, m.err, m.silent, m.deed, p.askedAt = t, g, err, silent, deed, m.Fight.Still
}

// note has an appraisal depend on a question about someone, which reads no variables.
func (m *Machine) note(what any, who *state.Combatant, ask func(*Machine) reading) {
	if m.noting() {
		m.trail.add(m.memory.probe(probeKey{what, readWho(who)}, probe{ask: ask}))
	}
}

// probe finds the one of a key, or keeps a new one. It gives nil past the limit.
func (mem *memory) probe(key probeKey, fresh probe) *probe {
	p := mem.probes[key]
	if p == nil && len(mem.probes) < mostProbes {
		p = new(fresh)
		mem.probes[key] = p
	}
	return p
}

// noteCombatant has an appraisal depend on whether someone is in the fight, and on their Build, side and standing.
func (m *Machine) noteCombatant(id state.ID) {
	if !m.noting() || id == 0 {
		return
	}
	ask := probe{ask: func(m *Machine) reading { return m.readCombatant(m.Fight.Combatant(id)) }, plain: true}
	m.trail.add(m.memory.probe(probeKey{nil, reading(id)}, ask))
}

func (m *Machine) readCombatant(c *state.Combatant) reading {
	if c == nil {
		return 0
	}
	b := c.Build()
	if b == nil || !b.Kept { // it will not be met again
		m.memory.seeds++
		return m.memory.seeds.and(1)
	}
	known := m.game.program.derived(c)
	if known.side != c.Side || known.reading == 0 {
		known.side, known.reading = c.Side, readWord(string(c.Side)).and(reading(b.Number))
	}
	return known.reading ^ readTruth(c.Down) ^ readTruth(c.Secret)<<1 ^ readTruth(c.At.IsZero())<<2
}

// noteStat has an appraisal depend on a stat that does not follow from a Build alone.
func (m *Machine) noteStat(c *state.Combatant, f *sheet.Field) {
	switch {
	case !m.noting():
	case c.Build().Bare(f):
		m.noteCombatant(c.ID)
		m.notePool(c, f.Name)
	default:
		m.noteCombatant(c.ID)
		m.noteOf(f, c, func(m *Machine, c *state.Combatant) reading { return readStat(m.Fight.StatOf(c, f)) })
	}
}

// notePool has it depend on a pool as that is written down.
func (m *Machine) notePool(c *state.Combatant, pool sheet.Stat) {
	m.notePlainly(pool, c, func(_ *Machine, c *state.Combatant) reading { return reading(c.Pool(pool).N) })
}

// notePlainly is noteOf for a question that runs none of the game's formulas, and so is quicker to ask.
func (m *Machine) notePlainly(what any, c *state.Combatant, ask func(*Machine, *state.Combatant) reading) {
	c = c.Original()
	if c == nil {
		m.forgetTrail()
		return
	}
	m.trail.add(m.memory.probe(probeKey{what, readWho(c)}, probe{ask: func(m *Machine) reading { return ask(m, c) }, plain: true}))
}

// noteOf is note for a question that holds on to someone. A latecomer is another in each fight, though its id is the same.
func (m *Machine) noteOf(what any, c *state.Combatant, ask func(*Machine, *state.Combatant) reading) {
	if !c.Cached() {
		m.forgetTrail()
	}
	m.note(what, c, func(m *Machine) reading { return ask(m, c) })
}

// holding is what a pool holds, before any modifier.
func (m *Machine) holding(c *state.Combatant, pool sheet.Stat) int {
	if m.noting() {
		m.notePool(c, pool)
	}
	return c.Pool(pool).N
}

// A pairQuestion is about where someone stands from another.
type pairQuestion struct {
	word  string
	other state.ID
	reach int
}

// notePair is notePlainly for such a question. Whether each is on the map at all is noted with its Build.
func (m *Machine) notePair(what pairQuestion, c, other *state.Combatant, ask func(*Machine, *state.Combatant) reading) {
	switch {
	case c.At.IsZero() || other.At.IsZero():
	case other.Cached():
		m.notePlainly(what, c, ask)
	default:
		m.forgetTrail()
	}
}
