package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/script"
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
	if !g.provokes(c) {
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
			if after <= before || before > 0 && after <= feetInSquare {
				continue
			}
			if weapon, leaves := g.leavesReach(f, enemy, c, before, after); leaves && g.watches(f, enemy, c, from) {
				return opportunity{enemy, weapon, at}, true
			}
		}
	}
	return opportunity{}, false
}

// untilAwaited cuts a path short where an enemy who has readied for an approach could strike, if it could not at the end.
func (g *game) untilAwaited(f *rules.Fight, c *state.Combatant, path []grid.Square) []grid.Square {
	for _, enemy := range f.State.Combatants {
		held := readiedForApproach(enemy)
		if held == "" || enemy.Side == c.Side || len(path) < 3 || c.Secret || enemy.Secret || !g.canReact(enemy) {
			continue
		}
		exposed := func(at grid.Square) bool {
			defer func(was grid.Square) { c.At = was }(c.At)
			c.At = at
			return f.Sharing(c, at) == nil && g.sees(f, enemy, c) && couldStrike(f, enemy, held, c)
		}
		if i := slices.IndexFunc(path[1:], exposed); i >= 0 && !exposed(path[len(path)-1]) {
			path = path[:i+2]
		}
	}
	return path
}

// readiedForApproach is the name of what someone holds for an enemy's approach, if anything.
func readiedForApproach(c *state.Combatant) string {
	for i := range c.Effects {
		if cue, _ := keptBy(&c.Effects[i], "cue"); cue.Word == "approaches" {
			held, _ := keptBy(&c.Effects[i], "held")
			return held.Word
		}
	}
	return ""
}

func (g *game) provokes(c *state.Combatant) bool {
	return !g.Turn.slips(c) && !c.Secret && !g.Tagged(c, "provokes-none")
}

// leaveMelee is for a move with no map. It leaves the reach of all whom the mover is fighting hand to hand, but the one whom it goes to (H).
func (g *game) leaveMelee(s *rules.Step, c, toward *state.Combatant) {
	breakOff := func(one, other *state.Combatant) bool {
		was := g.Counter(s.Fight, one.ID, engaged).Combatant == other
		if was {
			g.SetCounter(one.ID, engaged, script.Value{})
		}
		return was
	}
	for _, enemy := range s.State.Combatants {
		if enemy.Side == c.Side || enemy == toward {
			continue
		}
		mine, theirs := breakOff(c, enemy), breakOff(enemy, c)
		if (mine || theirs) && c.Able() && g.provokes(c) && g.watches(s.Fight, enemy, c, c.At) {
			weapon, leaves := g.leavesReach(s.Fight, enemy, c, feetInSquare, sheet.MaxNumber)
			if leaves {
				g.opportunityAttack(s, opportunity{by: enemy, weapon: weapon}, c)
			}
		}
	}
}

// watches reports whether an enemy could react to a mover. A secret one lies in wait (H).
func (g *game) watches(f *rules.Fight, enemy, c *state.Combatant, at grid.Square) bool {
	if !g.canReact(enemy) || enemy.Secret || slices.Contains(g.Turn.Offered, enemy.ID) || charmedBy(enemy, c) || isGripping(f, c, enemy) || isInside(enemy, c) {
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
func (g *game) leavesReach(f *rules.Fight, enemy, c *state.Combatant, before, after int) (weapon sheet.Entry, leaves bool) {
	armed := false
	for _, e := range enemy.Entries {
		if e.Kind != sheet.Weapon || reachOf(e) == 0 || e.Has(sheet.Uses) || e.Has(recharge) {
			continue
		}
		armed = true
		if listed(e.Word(victim), "sharing") { // it reaches only its own space
			if before == 0 || enemy.At.IsZero() {
				return e, true
			}
		} else if before <= reachOf(e) && after > reachOf(e) && g.mayStrike(f, rules.Deed{Actor: enemy, Targets: c.AsList()}, e) {
			return e, true
		}
	}
	if armed || before > feetInSquare || after <= feetInSquare {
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
