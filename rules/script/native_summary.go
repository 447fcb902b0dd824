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
	// Summary covers all that a check reads of its actor's turn, counters, pools and surroundings. An appraisal may read none of it.
	Summary(f *rules.Fight, c *state.Combatant) Summary
	// RangeClass is the same for two gaps only if they make no difference to an entry.
	RangeClass(f *rules.Fight, gap rules.Gap, e *sheet.Entry) int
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

// NoteRangeClass is for a plain word that reads how far someone is from a target, for an entry.
func (m *Machine) NoteRangeClass(c, target *state.Combatant, e *sheet.Entry) {
	if !m.noting() {
		return
	}
	if own, owned := c.Entry(e.Name); owned && readEntry(&own) == readEntry(e) || e.Unarmed() {
		m.noteCombatant(c.ID)
		m.noteRangeClass(c, target)
	} else {
		m.forgetTrail()
	}
}

// noteRangeClass has an answer depend on a target's range class for each of someone's entries, and on whether it is in sight.
func (m *Machine) noteRangeClass(c, target *state.Combatant) {
	if !m.noting() || !m.game.hosted() {
		return
	}
	m.notePair(pairQuestion{word: "range class", other: target.ID}, c, target, func(m *Machine, c *state.Combatant) reading {
		gap := m.Fight.Gap(c, target)
		if !gap.Known {
			return 0
		}
		return m.rangeClassesAt(c, gap) + readTruth(m.Fight.InLine(c, target))
	})
}

func (m *Machine) rangeClassesAt(c *state.Combatant, gap rules.Gap) reading {
	known := m.game.program.derived(c)
	if missing := int(gap.Length) + 1 - len(known.rangeClasses); missing > 0 {
		known.rangeClasses = append(known.rangeClasses, make([]reading, missing)...)
	}
	classes := &known.rangeClasses[gap.Length]
	if *classes == 0 {
		*classes = readTruth(gap.Adjacent).and(readTruth(gap.Length <= grid.Squares(1)))
		for i := range c.Entries {
			e := &c.Entries[i]
			*classes = classes.and(reading(m.game.host.(Summarizer).RangeClass(m.Fight, gap, e))).and(readTruth(m.Fight.Spans(gap, m.Fight.Farthest(e))))
		}
	}
	return *classes
}
