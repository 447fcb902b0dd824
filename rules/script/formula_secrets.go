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
	counts bool // it is how many there are in a group, so the players may be shown it
}

// unseeing does something in the fight as it would be with no secret combatant but own, which may be nil.
func (m *Machine) unseeing(own *state.Combatant, do func()) {
	f, latest := m.Fight, m.latest
	unseen := func(c *state.Combatant) bool { return c != nil && c.Secret && !same(c, own) }
	m.Fight, m.latest = f.Hiding(unseen), slices.Clone(latest)
	for slot, b := range latest {
		if b == nil {
			continue
		}
		seen := *b
		if c, ok := m.publicOf(b); ok {
			seen.Value = c.value
		}
		if unseen(seen.Combatant) {
			seen.Combatant = nil
		}
		seen.Group = lists.Without(seen.Group, unseen)
		m.latest[slot] = &seen
	}
	do()
	m.Fight, m.latest = f, latest
}

// publicValue is what a formula comes to for the players, and whether that is anything but the truth.
func (m *Machine) publicValue(e *expr, own *state.Combatant) (public Value, differs bool) {
	get := e.value()
	dry := func() Value { // dice count as their mean, and a fault is left for the real working to find
		task, concealed := m.taskState, m.concealed
		m.Step, m.telling = nil, false
		value := get(m)
		m.taskState, m.concealed = task, concealed
		return value.only(e.typ)
	}
	m.unseeing(own, func() { public = dry() })
	return public, public.read() != new(dry()).read()
}

// storeBothWays works a formula out into a variable, and notes its public value if that differs. A rule may know all about its own me.
func (m *Machine) storeBothWays(e *expr, v *variable, outer bool) signal {
	public, differs := none, false
	if m.guess == nil && !m.unread() {
		public, differs = m.publicValue(e, m.Me())
	}
	value := e.value()(m)
	*m.overwrite(v, m.overwritesFrom(outer)) = value
	if differs {
		m.keepPublic(v, public, e.counts)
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

// isCount reports whether a formula gives how many there are in a group, or is a variable that holds that now.
func (m *Machine) isCount(e *expr) bool {
	if e.variable == nil || m.latest[e.variable.slot] == nil {
		return e.counts
	}
	c, differs := m.publicOf(m.latest[e.variable.slot])
	return differs && c.counts
}
