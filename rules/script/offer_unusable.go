package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/sheet"
)

// checkUsable refuses an entry that does nothing by itself, and is there only for its feature to be offered.
func (a *action) checkUsable(m *Machine) {
	e := a.entryInUse(m)
	if e == nil || e.Is(sheet.Scripted|sheet.Summons) || e.Harmful() || e.Helpful() || e.Lasting() || e.Has(sheet.Summon) || m.has(m.std.free) {
		return
	}
	f := m.game.program.featureCalled(cmp.Or(e.From, e.Name))
	if ready := m.game.program.ready(e); ready != nil && ready.passive != nil {
		f = ready.passive
	}
	switch {
	case f == nil || f.offer == nil:
	case f.offer.rider:
		m.Fail(rules.Refuse("%s rides on another action. %v", e.Name, rules.Hint("Name it with that one's add:.")))
	default:
		m.Fail(rules.Refuse("%s is not used by itself. It is offered when its moment comes.", e.Name))
	}
}
