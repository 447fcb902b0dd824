package script

import (
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// This file has tactics weigh the harm that a game's steps do with set, add or hurt, in place of deal.

// weighsDirectHarm is false for a game with Go, whose steps change health only to keep its books.
func (c *compiler) weighsDirectHarm(n *gamefile.Node) bool {
	return c.native == nil || c.book.Source.Native == nil && c.wrote(n)
}

// woundsDirectly reports whether an action's steps may do so.
func (c *compiler) woundsDirectly(steps *gamefile.Node) bool {
	hurts := func(step *gamefile.Node) bool {
		pool, to := step.Get("pool"), step.Get("to")
		return hasKey(step, "hurt") && (pool == nil || keyOf(pool.Text) == string(c.vital)) && (to == nil || lower(to.Text) != "me")
	}
	return c.native == nil && (c.changesTarget(steps, string(c.vital), c.harm) || c.anywhereIn(steps, map[string]bool{}, hurts))
}

// weighingHarm has an appraisal count what a change takes from someone's health, or adds to their harm.
func (s scope) weighingHarm(place expr, n *gamefile.Node) expr {
	var owner func(*Machine) *state.Combatant
	sign := 1.0
	switch {
	case place.assign == nil || !s.weighsDirectHarm(n):
		return place
	case place.tally != nil && keyOf(place.tally.name) == s.harm:
		owner = place.tally.owner
	case place.stat != nil && place.stat.field.Name == s.vital:
		owner, sign = place.stat.owner, -1
	default:
		return place
	}
	assign, now := place.assign, place.number
	place.assign = func(m *Machine, to Value) {
		if m.guess != nil {
			m.countHarm(owner(m), sign*(to.N-now(m)))
		}
		assign(m, to)
	}
	return place
}

// countHarm adds to an appraisal what is done to another. What it costs its user is no blow, and is left out.
func (m *Machine) countHarm(to *state.Combatant, harm float64) {
	if to == nil || to == m.dealer() || harm <= 0 {
		return
	}
	if to.Side == m.guess.side {
		harm = -harm
	}
	m.guess.harm += harm
	m.touch(to)
}
