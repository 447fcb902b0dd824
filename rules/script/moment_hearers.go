package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file spares a Run the handlers that are for nobody in the fight.

// watching says which moments anyone in a Run hears of when they are another's.
type watching struct {
	changes int // the Fight.BuildChanges of which it holds
	roster  []*state.Combatant

	unknown bool   // someone has no Build
	moments bitset // or else those
}

// mayBeWatched is false if a Run knows that nobody hears of others' moments of a kind.
func (m *Machine) mayBeWatched(f *rules.Fight, mo *moment) bool {
	w := &m.watching
	if w.changes != f.BuildChanges || !lists.Identical(w.roster, f.State.Combatants) {
		w.update(m.game.program, f)
	}
	return w.unknown || w.moments.has(mo.index)
}

func (w *watching) update(p *program, f *rules.Fight) {
	w.changes, w.roster, w.unknown = f.BuildChanges, f.State.Combatants, false
	if w.moments == nil {
		w.moments = newBitset(len(p.moments))
	}
	clear(w.moments)
	for _, c := range w.roster {
		known := p.derived(c)
		if known == nil {
			w.unknown = true
			return
		}
		for _, mo := range known.watches {
			w.moments.set(mo.index)
		}
	}
}

func (mo *moment) bit() uint64 { return 1 << (uint(mo.index) % 64) }

// surelyUnheard is the quick part of nextHandler, which settles most moments of a Run.
func (mo *moment) surelyUnheard(m *Machine, subject *state.Combatant) bool {
	if subject == nil || subject.Built == nil {
		return false
	}
	known, ok := subject.Built.Game.(*derived)
	return ok && known.hears&mo.bit() == 0 && (!mo.watched || m.trail == nil && !m.mayBeWatched(m.Fight, mo))
}

// nextHandler passes over the handlers, from some place on, that are known to be for nobody.
func (mo *moment) nextHandler(m *Machine, subject *state.Combatant, from int) int {
	if subject == nil || m.resuming() || from >= len(mo.handlers) {
		return from
	}
	if mo.watched && from == 0 && m.noting() {
		mo.noteWatchers(m)
	}
	known := m.game.program.derived(subject)
	if known == nil {
		return mo.skip(m, subject, from)
	}
	first := len(mo.handlers)
	if list := known.handlers[mo.index]; list != nil {
		first = firstFrom(list.own, from, first)
	}
	if !mo.watched || !m.mayBeWatched(m.Fight, mo) {
		return first
	}
	if m.watching.unknown {
		return mo.skip(m, subject, from)
	}
	for _, c := range m.Fight.State.Combatants {
		if list := m.game.program.derived(c).handlers[mo.index]; list != nil {
			first = firstFrom(list.others, from, first)
		}
	}
	return first
}

// unheard reports whether no feature would act on someone's moment, as far as a Run knows.
func (g *Game) unheard(f *rules.Fight, mo *moment, subject *state.Combatant) bool {
	if len(mo.handlers) == 0 || subject == nil {
		return len(mo.handlers) == 0
	}
	known := g.program.derived(subject)
	if known == nil || known.handlers[mo.index] != nil {
		return false
	}
	return !mo.watched || g.machine != nil && g.machine.trail == nil && !g.machine.mayBeWatched(f, mo)
}

func firstFrom(places []int, from, limit int) int {
	for _, place := range places {
		if place >= from {
			return min(place, limit)
		}
	}
	return limit
}

// noteWatchers has an appraisal depend on who can hear of others' moments of this kind.
func (mo *moment) noteWatchers(m *Machine) {
	if !m.mayBeWatched(m.Fight, mo) { // one probe does for all such moments
		m.trail.add(m.memory.probe(probeKey{&m.watching, 0}, probe{plain: true, ask: func(m *Machine) reading {
			m.mayBeWatched(m.Fight, mo)
			return m.watching.read()
		}}))
		return
	}
	m.note(mo, nil, func(m *Machine) reading { return readGroup(mo.watchers(m, make([]*state.Combatant, 0, 16))) })
	for _, c := range mo.watchers(m, nil) {
		m.noteCombatant(c.ID)
	}
}

func (w *watching) read() reading {
	r := readTruth(w.unknown)
	for _, word := range w.moments {
		r = r.and(reading(word))
	}
	return r
}

func (mo *moment) watchers(m *Machine, all []*state.Combatant) []*state.Combatant {
	for _, c := range m.Fight.State.Combatants {
		known := m.game.program.derived(c)
		if known == nil {
			known = m.game.program.derive(c)
		}
		if list := known.handlers[mo.index]; list != nil && list.others != nil {
			all = append(all, c)
		}
	}
	return all
}

// placesFor lists in order those of the handlers that may be someone's.
func (mo *moment) placesFor(p *program, c *state.Combatant) (places []int) {
	known := p.derived(c)
	if known == nil {
		for i := range mo.handlers {
			places = append(places, i)
		}
	} else if list := known.handlers[mo.index]; list != nil {
		places = slices.Concat(list.own, list.others)
		slices.Sort(places)
	}
	return places
}
