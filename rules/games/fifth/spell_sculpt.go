package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const (
	school      sheet.Stat      = "school"
	spareOption state.ParamName = "spare"
)

// PassesOver gives those in an area who are of a kind that it does nothing to, and those whom it is sculpted around.
func (g *game) PassesOver(f *rules.Fight, p rules.Power, typed state.Args) []*state.Combatant {
	unaffected := lists.Only(p.Targets, func(c *state.Combatant) bool { return g.Unaffected(f, p.User, p.Entry, c) })
	return slices.Concat(unaffected, g.sculptedAround(f, p, typed))
}

// Unaffected is the file's is-unaffected.
func (g *game) Unaffected(f *rules.Fight, user *state.Combatant, e sheet.Entry, covered *state.Combatant) bool {
	return g.Permits(f, "is-unaffected", user, bindEntry("power", e), bindCombatant("target", covered))
}

// sculptedAround gives those whom an evoker has named, or else the allies in the area, if Sculpt Spells will spare them all at the spell's own level.
func (g *game) sculptedAround(f *rules.Fight, p rules.Power, typed state.Args) []*state.Combatant {
	if p.Kind != sheet.Spell || p.Word(school) != "evocation" || !p.Has(sheet.Save) || p.Is(sheet.Stays) || !g.Tagged(p.User, "sculpts") {
		return nil
	}
	if named := typed[spareOption]; named != "" {
		spared, _ := f.NamedBy(p.User, named) // Check has refused what this would
		return spared
	}
	allies := lists.Only(p.Targets, func(c *state.Combatant) bool { return c.Side == p.User.Side && c != p.User })
	unseen := func(c *state.Combatant) bool { return c.Secret || !g.sees(f, p.User, c) }
	if len(allies) > 1+p.Int(spellLevel) || slices.ContainsFunc(allies, unseen) {
		return nil
	}
	return allies
}
