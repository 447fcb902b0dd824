package script

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Summarizer is a Host that says what its Go reads, so that a Run can remember its checks and appraisals of weapons
// and powers. Beyond this they may read only Builds, and the file's formulas.
type Summarizer interface {
	// Summary covers all that they read of someone's turn, counters, pools and surroundings.
	Summary(f *rules.Fight, c *state.Combatant) Summary
	// Band is the same for two gaps only if they make no difference to an entry.
	Band(f *rules.Fight, gap rules.Gap, e *sheet.Entry) int
	// ReadsMore reports whether checking an entry reads what neither covers.
	ReadsMore(e *sheet.Entry) bool
}

// A Summary is a hash of some facts, in their order.
type Summary reading

// Number adds a fact.
func (s Summary) Number(n int) Summary { return Summary(reading(s).and(reading(n))) }

// Truths adds up to 64.
func (s Summary) Truths(all ...bool) Summary {
	bits := 0
	for _, holds := range all {
		bits <<= 1
		if holds {
			bits++
		}
	}
	return s.Number(bits)
}

// Words adds a list.
func (s Summary) Words(all ...string) Summary {
	for _, word := range all {
		s = s.Number(int(readWord(word)))
	}
	return s.Number(len(all))
}

// summarized is the latest Summary, which holds while the fight is still.
type summarized struct {
	who     *state.Combatant
	still   int
	reading reading
}

// summaryOf is 0 in a game with no Go.
func (m *Machine) summaryOf(c *state.Combatant) reading {
	last := &m.memory.summarized
	if m.game.hosted() && (last.who != c || last.still != m.Fight.Still || last.still == 0) {
		t := m.trail
		m.trail = nil
		*last = summarized{c, m.Fight.Still, reading(m.game.host.(Summarizer).Summary(m.Fight, c))}
		m.trail = t
	}
	return last.reading
}

// NoteBand is for a plain word that reads how far someone is from a target, for an entry.
func (m *Machine) NoteBand(c, target *state.Combatant, e *sheet.Entry) {
	if !m.noting() {
		return
	}
	if own, owned := c.Entry(e.Name); owned && readEntry(&own) == readEntry(e) || e.Unarmed() {
		m.noteCombatant(c.ID)
		m.noteBand(c, target)
	} else {
		m.forgetTrail()
	}
}

// noteBand has an answer depend on a target's band for each of someone's entries, and on whether it is in sight.
func (m *Machine) noteBand(c, target *state.Combatant) {
	if !m.noting() || !m.game.hosted() {
		return
	}
	m.notePair(pairQuestion{word: "band", other: target.ID}, c, target, func(m *Machine, c *state.Combatant) reading {
		gap := m.Fight.Gap(c, target)
		if !gap.Known {
			return 0
		}
		return m.bandsAt(c, gap) + readTruth(m.Fight.InLine(c, target))
	})
}

func (m *Machine) bandsAt(c *state.Combatant, gap rules.Gap) reading {
	known := m.game.program.derived(c)
	if missing := int(gap.Length) + 1 - len(known.bands); missing > 0 {
		known.bands = append(known.bands, make([]reading, missing)...)
	}
	bands := &known.bands[gap.Length]
	if *bands == 0 {
		*bands = readTruth(gap.Adjacent).and(readTruth(gap.Length <= grid.Squares(1)))
		for i := range c.Entries {
			e := &c.Entries[i]
			*bands = bands.and(reading(m.game.host.(Summarizer).Band(m.Fight, gap, e))).and(readTruth(m.Fight.Spans(gap, m.Fight.Farthest(e))))
		}
	}
	return *bands
}
