package script

import (
	"riposte/rules/state"
)

// derived is what a Run has worked out from one combatant's Build.
type derived struct {
	handlers []*heard       // by moment
	tags     []string       // nil until they are wanted
	features []borneFeature // that have been asked after
	memos    [][]*memo      // by target

	side    state.Side // that its owner was last on
	reading reading    // of the Build and that side
}

type borneFeature struct {
	*feature
	borne bool
}

// heard lists the handlers of one moment whose features someone has, by their places.
type heard struct {
	own, others []int // for its own moment, and for another's
}

func (p *program) derived(b *state.Build) *derived {
	known, ok := b.Game.(*derived)
	if !ok {
		known = &derived{handlers: make([]*heard, len(p.moments))}
		b.Game = known
	}
	return known
}

// heardBy is nil if the combatant has no Build.
func (mo *moment) heardBy(p *program, c *state.Combatant) *heard {
	b := c.Build()
	if b == nil {
		return nil
	}
	known := &p.derived(b).handlers[mo.index]
	if *known == nil {
		*known = mo.listFor(p, c)
	}
	return *known
}

func (mo *moment) listFor(p *program, c *state.Combatant) *heard {
	list, numbers, limit := new(heard), new(borne).of(p, c), mo.first+len(mo.handlers)
	for n := numbers.next(mo.first, limit); n < limit; n = numbers.next(n+1, limit) {
		i := n - mo.first
		switch h := mo.handlers[i]; {
		case !h.borneBy(c):
		case h.of == ofMe:
			list.own = append(list.own, i)
		default:
			list.others = append(list.others, i)
		}
	}
	return list
}

// nextHandler passes over the handlers, from some place on, that a Run knows to be for nobody.
func (mo *moment) nextHandler(m *Machine, subject *state.Combatant, from int) int {
	if subject == nil || m.resuming() || from >= len(mo.handlers) {
		return from
	}
	if mo.watched && from == 0 && m.noting() {
		mo.noteWatchers(m)
	}
	list := mo.heardBy(m.game.program, subject)
	if list == nil {
		return mo.skip(m, subject, from)
	}
	first := firstFrom(list.own, from, len(mo.handlers))
	still := m.Fight.Still
	if !mo.watched || still != 0 && m.ofRun && m.unwatched[mo.index] == still {
		return first
	}
	for _, c := range m.Fight.State.Combatants {
		list := mo.heardBy(m.game.program, c)
		if list == nil {
			return mo.skip(m, subject, from)
		}
		if list.others != nil {
			first, still = firstFrom(list.others, from, first), 0
		}
	}
	if m.ofRun {
		m.unwatched[mo.index] = still
	}
	return first
}

// unheard reports whether a Run knows that no feature would act on someone's moment.
func (mo *moment) unheard(p *program, subject *state.Combatant) bool {
	if len(mo.handlers) == 0 || mo.watched || subject == nil {
		return len(mo.handlers) == 0
	}
	list := mo.heardBy(p, subject)
	return list != nil && list.own == nil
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
	m.note(mo, nil, func(m *Machine) reading { return readGroup(mo.watchers(m, make([]*state.Combatant, 0, 16))) })
	for _, c := range mo.watchers(m, nil) {
		m.noteCombatant(c.ID)
	}
}

func (mo *moment) watchers(m *Machine, all []*state.Combatant) []*state.Combatant {
	for _, c := range m.Fight.State.Combatants {
		list := mo.heardBy(m.game.program, c)
		if list == nil {
			list = mo.listFor(m.game.program, c)
		}
		if list.others != nil {
			all = append(all, c)
		}
	}
	return all
}

// bears is feature.givenTo, once for a Build.
func (known *derived) bears(f *feature, c *state.Combatant) bool {
	for _, asked := range known.features {
		if asked.feature == f {
			return asked.borne
		}
	}
	known.features = append(known.features, borneFeature{f, f.givenTo(c)})
	return known.features[len(known.features)-1].borne
}
