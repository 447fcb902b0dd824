package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An opportunity is an enemy's attack on someone who is about to leave its reach.
type opportunity struct {
	by     *state.Combatant
	weapon sheet.Entry
	at     grid.Square // where the mover stands for it
}

// firstOpportunity finds the first attack that a path provokes. Enemies take theirs in the order they entered.
func (g *game) firstOpportunity(f *rules.Fight, c *state.Combatant, path []grid.Square) (opportunity, bool) {
	if g.Turn.Disengaged || c.Secret {
		return opportunity{}, false
	}
	var at grid.Square
	for i := 1; i < len(path); i++ {
		from := path[i-1]
		// The mover cannot wait in a friend's square, so it is attacked in the last free one.
		if i == 1 || !slices.ContainsFunc(f.State.Combatants, func(other *state.Combatant) bool { return other.At == from && !other.Down }) {
			at = from
		}
		for _, enemy := range f.State.Combatants {
			if enemy.Side == c.Side || enemy.At.IsZero() || feetBetween(f, enemy.At, path[i]) <= max(feetBetween(f, enemy.At, from), feetInSquare) {
				continue
			}
			if weapon, leaves := leavesReach(f, enemy, from, path[i]); leaves && g.watches(f, enemy, c, from) {
				return opportunity{enemy, weapon, at}, true
			}
		}
	}
	return opportunity{}, false
}

func feetBetween(f *rules.Fight, a, b grid.Square) int {
	return feetOf(f.System.Diagonal.Distance(a, b))
}

// watches reports whether an enemy could react to a mover. A secret one lies in wait (H).
func (g *game) watches(f *rules.Fight, enemy, c *state.Combatant, at grid.Square) bool {
	return g.canReact(enemy) && !enemy.Secret && sees(enemy, c) && f.State.Map.Sees(enemy.At, at) && !charmedBy(enemy, c)
}

// leavesReach finds an enemy's first melee weapon whose reach a step leaves. Nothing limited is spent unasked (H).
func leavesReach(f *rules.Fight, enemy *state.Combatant, from, to grid.Square) (weapon sheet.Entry, leaves bool) {
	before := feetBetween(f, enemy.At, from)
	after := feetBetween(f, enemy.At, to)
	armed := false
	for _, e := range enemy.Entries {
		if e.Kind != sheet.Weapon || reachOf(e) == 0 || e.Has(sheet.Uses) || e.Has(recharge) {
			continue
		}
		armed = true
		if before <= reachOf(e) && after > reachOf(e) {
			return e, true
		}
	}
	if armed || before > feetInSquare {
		return weapon, false
	}
	return unarmedStrike(f, enemy), true
}

func (g *game) opportunityAttack(s *rules.Step, chance opportunity, c *state.Combatant) {
	g.react(chance.by)
	c.Attacker = chance.by.ID
	s.SetActor(chance.by, c)
	s.Fail(g.Run(s, "opportunity-attack", chance.by, bindCombatant("target", c), bindEntry("weapon", chance.weapon)))
}
