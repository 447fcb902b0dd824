package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A publicCount is what a number, a flag or a word among the counters would be with nobody secret. The table reads that.
type publicCount struct {
	N     float64    `json:"n,omitempty"`
	Word  string     `json:"word,omitempty"`
	While []state.ID `json:"while"` // it holds while any of these is secret
}

// A counterRef is a counter that may have a publicCount, as a formula names it.
type counterRef struct {
	*counter
	owner func(*Machine) state.ID
}

// seen is a count as the table knows it.
func (c count) seen(f *rules.Fight) count {
	if c.public != nil && slices.ContainsFunc(f.Present(c.public.While), rules.IsSecret) {
		c.n, c.word = c.public.N, c.public.Word
	}
	c.public = nil
	return c
}

// public is a copy of the counters as the table knows them.
func (cs *counts) public(f *rules.Fight) counts {
	seen := cs.clone()
	for i, c := range seen.values {
		seen.values[i] = c.seen(f)
	}
	return seen
}

// showCount has the table know one counter as some count, whatever it holds.
func (m *Machine) showCount(who state.ID, ct *counter, seen count) {
	if !ct.hasPublic || isSecret(m.Fight.Combatant(who)) {
		return
	}
	c := *m.game.Counts.find(who, ct)
	c.of, c.public = ct, nil
	if c.n != seen.n || c.word != seen.word {
		c.public = &publicCount{seen.n, seen.word, state.IDs(lists.Only(m.Fight.State.Combatants, rules.IsSecret))}
	}
	m.game.Counts.put(who, c)
}

// showCounts is showCount for them all.
func (m *Machine) showCounts(seen *counts) {
	for _, cs := range []counts{m.game.Counts.clone(), *seen} {
		for i, key := range cs.keys {
			m.showCount(key.owner(), cs.values[i].of, *seen.find(key.owner(), cs.values[i].of))
		}
	}
}

// changing is the step for a change to what a formula gives.
func (ref *counterRef) changing(to *expr, change func(*Machine)) step {
	return func(m *Machine) signal {
		if m.secrets {
			m.countBothWays(ref, to, change)
		} else {
			change(m)
		}
		return next
	}
}

// countBothWays also keeps up what the table knows. What a secret one does to another's own counter, the table may see.
func (m *Machine) countBothWays(ref *counterRef, to *expr, change func(*Machine)) {
	who := ref.owner(m)
	if !m.playing() || who == nobodysID {
		change(m)
		return
	}
	seen := m.game.Counts.find(who, ref.counter).seen(m.Fight)
	public, differs := m.publicValue(to, nil)
	gap := public.N - m.dry(to).N
	change(m)
	now := m.game.Counts.find(who, ref.counter)
	switch bySecret := isSecret(m.Me()) || isSecret(m.get(m.std.actor).Combatant); {
	case bySecret && !ref.shared:
	case bySecret || m.Step.DeedIsSecret():
		m.showCount(who, ref.counter, seen)
	case differs:
		m.showCount(who, ref.counter, count{n: float64(whole(now.n + gap)), word: public.Word})
	}
}
