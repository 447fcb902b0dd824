package script

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// A formula tells of a secret combatant if it would come to something else in a fight without them. So in a fight that
// has some, what a text shows or a variable keeps is worked out both ways. A Run tells nothing, and pays nothing for this.

// A publicBinding is what a variable would hold, were there no secret combatants.
type publicBinding struct {
	slot   int
	of     reading // what it does hold: once that is overwritten, this counts no more
	value  Value
	counts bool // it holds no fact of a secret one, as a count does not, so the players may be shown it
}

// unseeing does something in the fight as it would be with no secret combatant but own, which may be nil.
func (m *Machine) unseeing(own *state.Combatant, do func()) {
	m.supposing(func(c *state.Combatant) bool { return isSecret(c) && !same(c, own) }, true, do)
}

// supposing does something without some combatants, and with the public values of counters and counts. With facts, other variables have theirs too.
func (m *Machine) supposing(unseen func(*state.Combatant) bool, facts bool, do func()) {
	f, latest, counts := m.Fight, m.latest, m.game.Counts
	m.Fight, m.latest, m.game.Counts = f.Hiding(unseen), slices.Clone(latest), counts.public(f)
	for slot, b := range latest {
		if b == nil {
			continue
		}
		seen := *b
		if c, ok := m.publicOf(b); ok && (facts || c.counts) {
			seen.Value = c.value
		}
		if unseen(seen.Combatant) {
			seen.Combatant = nil
		}
		seen.Group = lists.Without(seen.Group, unseen)
		m.latest[slot] = &seen
	}
	do()
	m.Fight, m.latest, m.game.Counts = f, latest, counts
}

// publicValue is what a formula comes to for the players, and whether that is anything but the truth.
func (m *Machine) publicValue(e *expr, own *state.Combatant) (public Value, differs bool) {
	m.unseeing(own, func() { public = m.dry(e) })
	return public, public.read() != new(m.dry(e)).read()
}

// dry works a formula out with dice as their mean. A fault is left for the real working to find.
func (m *Machine) dry(e *expr) Value {
	task, concealed, steps := m.taskState, m.concealed, m.steps
	m.Step, m.telling = nil, false
	value := e.value()(m)
	m.taskState, m.concealed, m.steps = task, concealed, steps
	return value.only(e.typ)
}

// storeBothWays works a formula out into a variable, and notes its public value if that differs. A rule may know all about its own me.
func (m *Machine) storeBothWays(e *expr, v *variable, outer bool) signal {
	public, differs := none, false
	if m.guess == nil && !m.unread() {
		public, differs = m.publicValue(e, m.Me())
	}
	counts := differs && m.isCount(e, &public)
	value := e.value()(m)
	*m.overwrite(v, m.overwritesFrom(outer)) = value
	if differs {
		m.keepPublic(v, public, counts)
	} else if m.guess == nil {
		delete(m.public, m.latest[v.slot])
	}
	return next
}

func (m *Machine) keepPublic(v *variable, public Value, counts bool) {
	if m.public == nil {
		m.public = map[*binding]publicBinding{}
	}
	b := m.latest[v.slot]
	m.public[b] = publicBinding{v.slot, new(b.only(v.typ)).read(), public, counts}
}

func (m *Machine) publicOf(b *binding) (publicBinding, bool) {
	c, ok := m.public[b]
	return c, ok && c.slot == b.slot && c.of == new(b.only(m.game.program.bySlot[b.slot].typ)).read()
}

// isCount reports whether a formula differs from its public value only by what has been counted, and by no fact of a secret one.
func (m *Machine) isCount(e *expr, public *Value) (is bool) {
	m.supposing(func(*state.Combatant) bool { return false }, false, func() { is = e.counts || new(m.dry(e)).read() == public.read() })
	return is
}
