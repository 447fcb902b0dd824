package script

import (
	"riposte/rules"
	"riposte/rules/state"
)

// Permits reports whether one of the file's rules, run as a check, refuses nothing. If there is no such rule, it permits nothing.
func (g *Game) Permits(f *rules.Fight, rule string, me *state.Combatant, variables ...Binding) bool {
	r := g.program.rules[rule]
	if r == nil {
		return false
	}
	c := g.begin(f, nil)
	c.silent = true
	c.letCombatant(c.std.me, me)
	c.bind(variables)
	r.body(c.Machine)
	return c.end() == nil
}
