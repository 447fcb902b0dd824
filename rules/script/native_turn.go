package script

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An Economy is a host that keeps some of the file's kinds of action itself. It checks them in its own Check.
type Economy interface {
	Keeps(kind string) bool
	Left(f *rules.Fight, c *state.Combatant, kind string) int
	// Take pays a cost, such as that of an optional feature.
	Take(c *state.Combatant, kind string, n int)
	// Spend comes after the action's headline, and before its steps.
	Spend(m *Machine, kind string)
}

// An Armory is a host in which an attack need not be made with the weapon in hand.
type Armory interface {
	Weapon(*rules.Fight, rules.Deed) (sheet.Entry, error)
	Unarmed(*rules.Fight, *state.Combatant) sheet.Entry
}

// economyOf gives the host if it keeps a kind of action, and otherwise nil.
func (g *Game) economyOf(b *budget) Economy {
	if host, ok := g.host.(Economy); ok && b != nil && !b.whole && host.Keeps(b.name) {
		return host
	}
	return nil
}

// hostSpends is the step in which an Economy spends what an action takes.
func (s scope) hostSpends(a *action) []step {
	if s.native == nil || s.native.Host == nil {
		return nil
	}
	return []step{opens(func(m *Machine) {
		b := a.spends(m)
		if host := m.game.economyOf(b); host != nil {
			host.Spend(m, b.name)
		}
	})}
}

// Spends names the kind of action that a deed takes, if any.
func (g *Game) Spends(f *rules.Fight, d rules.Deed) string {
	if b := g.budgetOf(f, d); b != nil && !b.whole {
		return b.name
	}
	return ""
}

// Seat gives a place in the order to someone who has none.
func (g *Game) Seat(s *rules.Step, c *state.Combatant) {
	g.program.turns.order.react(g, s, rules.Change{Kind: rules.Rose, Who: c})
}

// Power is the one being used, if any.
func (m *Machine) Power() *sheet.Entry { return m.get(m.std.power).Entry }

// Let gives a variable of the file's a value, until the rule or the action ends.
func (m *Machine) Let(b Binding) { m.let(m.game.program.variable(b.Name, b.Type), b.Value) }

// Appraising reports whether tactics are only weighing the steps.
func (m *Machine) Appraising() bool { return m.guess != nil }

// Performed reports whether a step has set the action off, outside the turn, and whether that waives its cost.
func (m *Machine) Performed() (performed, free bool) {
	return m.has(m.std.free), m.get(m.std.free).N != 0
}
