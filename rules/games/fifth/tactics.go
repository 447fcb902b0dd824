package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Advise has default tactics let go of the fallen, stand up and, with no movement left and nothing in reach, break free or dash.
func (g *game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	if urgent, ok := g.Game.Advise(f, c); ok {
		return urgent, true
	}
	if holdsOnlyFallen(f, c) {
		return rules.Choice{Verb: release}, true
	}
	if instinct, ok := g.instinct(f, c); ok {
		return instinct, true
	}
	if quick, ok := g.bonusAttack(f, c); ok {
		return quick, true
	}
	if second, ok := g.offHandAttack(f, c); ok {
		return second, true
	}
	switch t := g.turnOf(c); {
	case t.canStand(f, c):
		return rules.Choice{Verb: rules.Move}, true
	case c.At.IsZero() || t.Acted || t.stride(f, c) > 0 || hasWork(f, c):
		return rules.Choice{}, false
	case isHeld(f, c):
		return rules.Choice{Verb: escape}, true
	case speedOf(f, c) == 0:
		return rules.Choice{Verb: rules.Dodge}, true
	}
	enemy := nearestEnemy(f, c)
	return rules.Choice{Verb: dash, Target: enemy}, enemy != 0
}

// Hasten is a Dash.
func (g *game) Hasten(target *state.Combatant) (rules.Choice, bool) {
	return rules.Choice{Verb: dash, Target: target.ID}, true
}

// Price counts as limited a slot, a recharge, and the concentration that another power is holding.
func (g *game) Price(f *rules.Fight, d rules.Deed, e sheet.Entry) rules.Price {
	e = asPlayed(f, d, e)
	slot, _ := slotFor(d, e) // none, if none is left
	breaksFocus := e.Int(concentration) == 1 && d.Actor.Is(concentrating)
	price := g.Game.Price(f, d, e)
	price.Slot, price.Cancels = slot, breaksFocus
	price.Limited = price.Limited || e.Int(spellLevel) > 0 || e.Has(recharge) || breaksFocus
	return price
}

func nearestEnemy(f *rules.Fight, c *state.Combatant) (nearest state.ID) {
	var least grid.Length
	for _, other := range f.Known(c) {
		if gap := f.Gap(c, other); f.IsFairGame(c, other) && gap.Known && (nearest == 0 || gap.Length < least) {
			nearest, least = other.ID, gap.Length
		}
	}
	return nearest
}

// hasWork reports whether a combatant could harm an enemy, or heal a fallen friend, from where it stands.
func hasWork(f *rules.Fight, c *state.Combatant) bool {
	return slices.ContainsFunc(f.Known(c), func(other *state.Combatant) bool {
		enemy := f.IsFairGame(c, other)
		if enemy && f.PassesCheck(c, rules.Choice{Verb: rules.Attack, Target: other.ID}) {
			return true
		}
		return slices.ContainsFunc(c.Entries, func(e sheet.Entry) bool {
			suits := enemy && e.Has(sheet.Damage) || other.Side == c.Side && other.Down && e.Has(sheet.Healing)
			return suits && e.Kind != sheet.Weapon && f.MaySpend(c, e) && f.PassesCheck(c, rules.Choice{Verb: verbFor(e), Entry: e.Name, Target: other.ID})
		})
	})
}

// Appraise is the damage to be expected from a choice. The first of several attacks is worth them all.
func (g *game) Appraise(f *rules.Fight, c *state.Combatant, choice rules.Choice, _ float64) (rules.Choice, float64) {
	if choice.Verb == rules.Attack && choice.Entry == "" {
		choice.Entry = c.Holding
	}
	if target := f.Combatant(choice.Target); target != nil && target.Is(petrified) { // it is out of the fight already
		return choice, 0
	}
	_, worth := g.Game.Appraise(f, c, choice, 0)
	if leavesMelee(f, c, choice) { // it would take an opportunity attack, or shoot at a disadvantage
		return choice, worth / 10
	}
	e, _ := c.Entry(choice.Entry)
	if choice.Verb != rules.Attack || partOf(e) != action || g.turnOf(c).Acted {
		return choice, worth
	}
	all := worth * float64(attacksOf(f, c))
	for _, r := range routinesOf(c) {
		if r.holds([]string{e.Name}) && (r.barred == 0 || r.barred&mannerOf(f, f.DeedOf(c, choice), e) == 0 || r.barred == atRange && g.Stride(f, c) > 0) {
			all = max(all, g.appraiseRoutine(f, c, choice, worth, r))
		}
	}
	return choice, all
}

// appraiseRoutine takes the best weapon for each stroke. The choice's own is known to be worth so much.
func (g *game) appraiseRoutine(f *rules.Fight, c *state.Combatant, choice rules.Choice, own float64, r routine) (sum float64) {
	for _, s := range r.strokes {
		best := 0.0
		for _, e := range c.Entries {
			if e.Kind != sheet.Weapon || !slices.ContainsFunc(s.with, func(name string) bool { return strings.EqualFold(name, e.Name) }) {
				continue
			}
			worth := own
			if e.Name != choice.Entry {
				_, worth = g.Game.Appraise(f, c, rules.Choice{Verb: rules.Attack, Entry: e.Name, Target: choice.Target}, 0)
			}
			best = max(best, worth)
		}
		sum += best * float64(s.count)
	}
	return sum
}
