package fifth

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

const (
	advantage    = "advantage"
	disadvantage = "disadvantage"
)

// An edge is a d20's advantage and disadvantage, each by its first cause. Any of one cancels any number of the other.
type edge struct{ up, down cause }

// A cause is told as its two parts together, which are kept apart so that a forecast joins no text.
type cause struct{ whose, what string }

func (c *cause) when(holds bool, what string) {
	if holds {
		*c = cmp.Or(*c, cause{what: what})
	}
}

// from takes the first of some conditions that a combatant has.
func (c *cause) from(whose string, who *state.Combatant, among ...state.Condition) {
	if condition := firstOf(who, among...); condition != "" {
		*c = cmp.Or(*c, cause{whose, string(condition)})
	}
}

// declaredEdge is what a deed's roll: option says.
func declaredEdge(d rules.Deed) (e edge) {
	e.up.when(d.Given(rollOption, advantage), "declared")
	e.down.when(d.Given(rollOption, disadvantage), "declared")
	return e
}

// net is 1 for advantage, -1 for disadvantage, and 0 for neither or both.
func (e edge) net() int { return min(len(e.up.what), 1) - min(len(e.down.what), 1) }

func (e edge) roll(s *rules.Step) *state.Sum {
	switch e.net() {
	case 1:
		return s.Dice("2d20kh1")
	case -1:
		return s.Dice("2d20kl1")
	}
	return s.Die(20)
}

func (e edge) explain(s *rules.Step, c *state.Combatant) {
	switch {
	case e.net() > 0:
		s.Note("%s has advantage: %s%s.", c, e.up.whose, e.up.what)
	case e.net() < 0:
		s.Note("%s has disadvantage: %s%s.", c, e.down.whose, e.down.what)
	case e != edge{}:
		s.Note("%s's advantage (%s%s) and disadvantage (%s%s) cancel.", c, e.up.whose, e.up.what, e.down.whose, e.down.what)
	}
}

// attackEdge gathers every cause that bears on an attack roll.
func (g *game) attackEdge(f *rules.Fight, d rules.Deed, target *state.Combatant, a aim) edge {
	const attacker, defender = "the attacker is ", "the target is "
	c, e := d.Actor, declaredEdge(d)
	e.up.when(target.Down, defender+"unconscious")
	e.up.from(defender, target, blinded, paralyzed, petrified, restrained, stunned, unconscious)
	e.up.from(attacker, c, invisible)
	e.up.when(a.near && lying(target), defender+"prone")
	e.up.when(slices.ContainsFunc(g.Helping, helps(f, c, target)), "an ally helps")
	e.up.when(has(c, packTactics) && g.allyBeside(f, c, target), "Pack Tactics")

	e.down.from(attacker, c, blinded, poisoned, prone, restrained)
	e.down.when(afraid(f, c), attacker+"frightened")
	e.down.when(exhaustionOf(f, c) >= 3, "exhaustion")
	e.down.from(defender, target, invisible)
	e.down.when(!a.near && lying(target), defender+"prone, and not within 5 feet")
	e.down.when(dodges(f, target) && sees(target, c), defender+"dodging")
	e.down.when(a.far, "long range")
	e.down.when(a.ranged && crowded(f, c, target, a), "an enemy is within 5 feet")
	return e
}

func lying(c *state.Combatant) bool { return c.Down || c.Is(prone) || c.Is(unconscious) }

// crowded reports whether a shooter has an enemy within 5 feet that can see it and is not incapacitated.
func crowded(f *rules.Fight, c, target *state.Combatant, a aim) bool {
	return slices.ContainsFunc(f.State.Combatants, func(enemy *state.Combatant) bool {
		return enemy.Side != c.Side && enemy.Able() && !enemy.Secret && (enemy == target && a.near || f.Gap(c, enemy).Adjacent) &&
			incapacity(enemy) == "" && sees(enemy, c)
	})
}
