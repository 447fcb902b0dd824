package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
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
	if g.Turn.Disengaged || c.Secret || g.Tagged(c, "provokes-none") {
		return opportunity{}, false
	}
	var at grid.Square
	for i := 1; i < len(path); i++ {
		from := path[i-1]
		// The mover cannot wait in a friend's square, so it is attacked in the last free one.
		if i == 1 || f.Sharing(c, from) == nil {
			at = from
		}
		for _, enemy := range f.State.Combatants {
			if enemy.Side == c.Side || enemy.At.IsZero() {
				continue
			}
			before, after := feetOf(f.System.Apart(enemy.Space(), c.SpaceAt(from))), feetOf(f.System.Apart(enemy.Space(), c.SpaceAt(path[i])))
			if after <= max(before, feetInSquare) {
				continue
			}
			if weapon, leaves := leavesReach(f, enemy, before, after); leaves && g.watches(f, enemy, c, from) {
				return opportunity{enemy, weapon, at}, true
			}
		}
	}
	return opportunity{}, false
}

// watches reports whether an enemy could react to a mover. A secret one lies in wait (H).
func (g *game) watches(f *rules.Fight, enemy, c *state.Combatant, at grid.Square) bool {
	if !g.canReact(enemy) || enemy.Secret || slices.Contains(g.Turn.Offered, enemy.ID) || charmedBy(enemy, c) || wrestles(c, enemy) {
		return false
	}
	there := *c
	there.At = at
	return g.sees(f, enemy, &there)
}

// keepsReaction reports whether someone has a better use for its reaction: a spell that it can pay for, unless it takes every hit.
func (g *game) keepsReaction(f *rules.Fight, c *state.Combatant) bool {
	if f.OrderAgainst(c, state.Melee) == state.Take {
		return false
	}
	return g.Tagged(c, "keeps-reaction") || slices.ContainsFunc(c.Entries, func(e sheet.Entry) bool {
		return e.Kind == sheet.Spell && e.Int(reaction) == 1 && (e.Mods[ac] > 0 || e.From == "Shield" || e.From == "Counterspell") &&
			f.NamedOrder(c, state.VerbName(strings.ToLower(e.From))) != state.Never && g.checkPay(f, rules.Deed{Actor: c}, e) == nil
	})
}

// leavesReach finds an enemy's first melee weapon whose reach a step leaves. Nothing limited is spent unasked (H).
func leavesReach(f *rules.Fight, enemy *state.Combatant, before, after int) (weapon sheet.Entry, leaves bool) {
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

// opportunityAttack leaves it to the enemy, who has one chance in a move.
func (g *game) opportunityAttack(s *rules.Step, chance opportunity, c *state.Combatant) {
	g.Turn.Offered = lists.With(g.Turn.Offered, chance.by.ID)
	s.SetActor(c, chance.by)
	s.Fail(g.Run(s, "opportunity-attack", chance.by, bindCombatant("target", c), bindEntry("weapon", chance.weapon)))
}
