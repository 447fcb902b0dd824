package fifth

import (
	"iter"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// A lamp is an effect or an area that keeps how many feet of `bright` light it sheds, and of `dim` beyond that.
type lamp struct {
	effect      *state.Effect
	bearer      *state.Combatant // or else it has an area
	area        *state.Area
	bright, dim int
}

// lamps leaves out those that would give a secret combatant away.
func lamps(f *rules.Fight) iter.Seq[lamp] {
	return func(yield func(lamp) bool) {
		offer := func(l lamp) bool {
			bright, _ := keptBy(l.effect, "bright")
			dim, _ := keptBy(l.effect, "dim")
			l.bright, l.dim = int(bright.N), int(dim.N)
			return l.bright+l.dim == 0 || yield(l)
		}
		for i := range f.State.Areas {
			if a := &f.State.Areas[i]; !f.AreaIsSecret(a) && !offer(lamp{effect: &a.Effect, area: a, bearer: f.Combatant(a.Follows)}) {
				return
			}
		}
		for _, c := range f.State.Combatants {
			for i := range c.Effects {
				if e := &c.Effects[i]; !e.Inside && !c.Secret && !offer(lamp{effect: e, bearer: c}) {
					return
				}
			}
		}
	}
}

func (l lamp) space() grid.Space {
	if l.bearer != nil {
		return l.bearer.Space()
	}
	return grid.Space{At: l.area.Center}
}

// ownLightFeet is the most that lights only its bearer, or those in its area, with no map. More reaches everyone (H).
const ownLightFeet = 10

// reaches reports whether so many feet of the light fall on someone.
func (l lamp) reaches(f *rules.Fight, c *state.Combatant, feet int) bool {
	if feet == 0 {
		return false
	}
	if l.space().At.IsZero() || c.At.IsZero() {
		return feet > ownLightFeet || l.holds(c)
	}
	return c.Space().Any(f.Around(l.space(), grid.Squares(feet/feetInSquare)))
}

func (l lamp) holds(c *state.Combatant) bool {
	return l.bearer != nil && l.bearer.ID == c.ID || l.area != nil && rules.IsInside(c, l.area)
}

// lampLight is the light on someone in a dim or dark place.
func lampLight(f *rules.Fight, c *state.Combatant, around light) light {
	for l := range lamps(f) {
		if l.reaches(f, c, l.bright) {
			return brightLight
		}
		if l.reaches(f, c, l.bright+l.dim) {
			around = dimLight
		}
	}
	return around
}

// fallsOn reports whether any of the light is in an area. With no map, the lamp itself must be.
func (l lamp) fallsOn(f *rules.Fight, a *state.Area) bool {
	if squares := f.AreaSquares(a); squares != nil && !l.space().At.IsZero() {
		return slices.ContainsFunc(squares, f.Around(l.space(), grid.Squares((l.bright+l.dim)/feetInSquare)))
	}
	return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return l.holds(c) && rules.IsInside(c, a) })
}

// douse ends the spells up to some level whose light falls on my entry's area.
func douse(a asked, s *rules.Step) {
	dark := a.ownArea()
	if dark == nil || s.AreaIsSecret(dark) {
		return
	}
	var lit []casting
	for l := range lamps(s.Fight) {
		if spell := castingOf(s.Fight, l.effect); spell.level <= int(a.args[0].N) && l.fallsOn(s.Fight, dark) {
			lit = withCasting(lit, spell)
		}
	}
	name := dark.Effect.Name
	for _, spell := range lit {
		s.Note("%s dispels %s.", name, spell.spell.Name)
		ownEntry{spell.caster, spell.spell.Name}.end(s)
	}
}
