package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
)

func (a *action) checkUsable(m *Machine) {
	if e := a.entryInUse(m); e != nil && !m.has(m.std.free) {
		m.Fail(m.game.CheckUsable(e))
	}
}

// CheckUsable refuses an entry that does nothing by itself, and is there only for its feature.
func (g *Game) CheckUsable(e *sheet.Entry) error {
	if e.Is(sheet.Scripted|sheet.Summons) || e.Harmful() || e.Helpful() || e.Lasting() || e.Has(sheet.Summon) {
		return nil
	}
	f, ready := g.program.featureCalled(cmp.Or(e.From, e.Name)), g.program.ready(e)
	if ready != nil && ready.passive != nil {
		f = ready.passive
	}
	switch {
	case f != nil && f.offer != nil && f.offer.rider:
		return rules.Refuse("%s rides on another action. %v", e.Name, rules.Hint("Name it with that one's add:."))
	case f != nil && f.offer != nil:
		return rules.Refuse("%s is not used by itself. It is offered when its moment comes.", e.Name)
	case ready != nil && ready.automatic && e.Typed == nil:
		return rules.Refuse("%s works by itself, and need not be used.", e.Name)
	}
	return nil
}

// isAutomatic reports whether an ability is nothing but a feature, and one that does not listen for its use.
func (e *libraryEntry) isAutomatic() bool {
	feature := []gamefile.Pair{{Key: e.key, Value: e.keys["feature"]}}
	return e.kind == sheet.Ability && e.passive != nil && e.stats == "" && !mentions(feature, "power")
}
