package fifth

import (
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// IgnoresRough holds for Land's Stride, and for whoever goes by a flying speed.
func (g *game) IgnoresRough(c *state.Combatant) bool {
	return c.Stats[fly].N >= max(c.Stats[speed].N, 1) && !c.Is(prone) || g.Tagged(c, "strides")
}

// SlipsPast lets anyone through an enemy two sizes larger or smaller, and the nimble through any who are larger.
func (g *game) SlipsPast(f *rules.Fight, c, enemy *state.Combatant) bool {
	larger := sizeRank(f, enemy) - sizeRank(f, c)
	return larger >= 2 || larger <= -2 || larger == 1 && g.Tagged(c, "nimble")
}

// IgnoresArea goes by a tag that names it, such as ignores-web.
func (g *game) IgnoresArea(c *state.Combatant, a *state.Area) bool {
	return g.Tagged(c, "ignores-"+strings.ReplaceAll(strings.ToLower(a.Effect.Name), " ", "-"))
}
