package fifth

import (
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// flying holds for whoever goes by a flying speed, and is neither prone nor held still (H).
func flying(f *rules.Fight, c *state.Combatant) bool {
	feet := figure(f, c, flightFigure, func(f *rules.Fight, c *state.Combatant) int { return f.Int(c, fly) })
	return feet > 0 && feet >= f.Int(c, speed) && !c.Down && firstOf(c, prone, paralyzed, petrified, stunned, unconscious, grappled, restrained) == ""
}

const groundRule state.RuleName = "ground"

// submerged takes whoever flies to keep above the water (H).
func submerged(f *rules.Fight, c *state.Combatant) bool {
	return strings.HasSuffix(f.Rule(groundRule), "water") && !flying(f, c) && !f.HasEffect(c, "Water Walk")
}

// IgnoresRough holds for Land's Stride, and for whoever is flying.
func (g *game) IgnoresRough(f *rules.Fight, c *state.Combatant) bool {
	return flying(f, c) || g.Tagged(c, "strides")
}

// SlipsPast lets anyone through an enemy two sizes larger or smaller, and the nimble through any who are larger.
func (g *game) SlipsPast(f *rules.Fight, c, enemy *state.Combatant) bool {
	larger := sizeRank(f, enemy) - sizeRank(f, c)
	return larger >= 2 || larger <= -2 || larger == 1 && g.Tagged(c, "nimble")
}

// IgnoresArea goes by a tag that names it, such as ignores-web. Whoever is flying is above an area with the tag ground.
func (g *game) IgnoresArea(f *rules.Fight, c *state.Combatant, a *state.Area) bool {
	return flying(f, c) && g.AreaTagged(a, "ground") || g.Tagged(c, "ignores-"+strings.ReplaceAll(strings.ToLower(a.Effect.Name), " ", "-"))
}

// KeptFrom gives the squares of each globe that is of a higher slot than an area's spell, and that its caster is outside.
func (g *game) KeptFrom(f *rules.Fight, a *state.Area) (squares []grid.Square) {
	spell, caster := a.Effect.Origin, f.Combatant(a.Effect.Source)
	if spell == nil || spell.Kind != sheet.Spell {
		return nil
	}
	for i := range f.State.Areas {
		globe := &f.State.Areas[i]
		if g.AreaTagged(globe, "globe") && !f.AreaIsSecret(globe) && spell.Int(spellLevel) < castingOf(f, &globe.Effect).level &&
			(caster == nil || !rules.IsInside(caster, globe)) {
			squares = append(squares, f.AreaSquares(globe)...)
		}
	}
	return squares
}
