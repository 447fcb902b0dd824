package fifth

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Advise has default tactics stand up and, with no movement left and nothing in reach, break free or dash.
func (g *game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	switch t := g.turnOf(c); {
	case t.canStand(f, c):
		return rules.Choice{Verb: rules.Move}, true
	case c.At.IsZero() || t.Acted || t.stride(f, c) > 0 || hasWork(f, c):
		return rules.Choice{}, false
	case checkEscape(f, c) == nil:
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
func (g *game) Price(_ *rules.Fight, d rules.Deed, e sheet.Entry) rules.Price {
	slot, _ := slotFor(d, e) // none, if none is left
	breaksFocus := e.Int(concentration) == 1 && d.Actor.Is(concentrating)
	return rules.Price{Slot: slot, Limited: e.Int(spellLevel) > 0 || e.Has(recharge) || breaksFocus}
}

func nearestEnemy(f *rules.Fight, c *state.Combatant) (nearest state.ID) {
	var least grid.Length
	for _, other := range f.Known(c) {
		if gap := f.Gap(c, other); other.Side != c.Side && other.Able() && !f.Spares(c, other.Side) && gap.Known && (nearest == 0 || gap.Length < least) {
			nearest, least = other.ID, gap.Length
		}
	}
	return nearest
}

// hasWork reports whether a combatant could harm an enemy, or heal a fallen friend, from where it stands.
func hasWork(f *rules.Fight, c *state.Combatant) bool {
	return slices.ContainsFunc(f.Known(c), func(other *state.Combatant) bool {
		enemy := other.Side != c.Side && other.Able() && !f.Spares(c, other.Side)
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
	if choice.Entry == "" {
		choice.Entry = c.Holding
	}
	target := f.Combatant(choice.Target)
	e, armed := c.Entry(choice.Entry)
	if !armed {
		e = unarmedStrike(f, c)
	}
	worth := g.expect(f, c, target, e)
	if e.Kind != sheet.Weapon || partOf(e) != action || g.turnOf(c).Acted {
		return choice, worth
	}
	worth *= float64(max(f.Int(c, attacks), 1))
	for _, r := range routinesOf(c) {
		if r.holds([]string{e.Name}) {
			worth = max(worth, g.expectAll(f, c, target, r))
		}
	}
	return choice, worth
}

func (g *game) expectAll(f *rules.Fight, c, target *state.Combatant, r routine) (worth float64) {
	for _, s := range r {
		best := 0.0
		for _, e := range c.Entries {
			if e.Kind == sheet.Weapon && slices.ContainsFunc(s.with, func(name string) bool { return strings.EqualFold(name, e.Name) }) {
				best = max(best, g.expect(f, c, target, e))
			}
		}
		worth += best * float64(s.count)
	}
	return worth
}

// expect is an entry's mean damage to a target, by its chance to land.
func (g *game) expect(f *rules.Fight, c, target *state.Combatant, e sheet.Entry) float64 {
	damage := 0.0
	for _, part := range damageParts {
		damage += part.mean(target, e)
	}
	if e.Kind == sheet.Weapon || e.Has(attackBonus) && !e.Has(sheet.Save) {
		return (damage + damagePart{saveDamage, saveType}.mean(target, e)/2) * g.chanceToHit(f, c, target, e)
	} else if !e.Has(sheet.Save) {
		return damage
	}
	field, dc := e.Save()
	_, save := scoreOf(field)
	saves := chanceOf(dc - f.Int(target, save))
	return damage * (1 - saves + saves*float64(e.Int(sheet.Half))/2)
}

// chanceToHit takes a melee weapon to have closed in.
func (g *game) chanceToHit(f *rules.Fight, c, target *state.Combatant, e sheet.Entry) float64 {
	gap := f.Gap(c, target)
	a := aimAt(gap, e)
	a.near = a.near || !a.ranged
	chance := min(max(chanceOf(f.Int(target, ac)-e.Int(attackBonus)), 0.05), 0.95)
	switch g.attackEdge(f, rules.Deed{Actor: c}, target, a).net() {
	case 1:
		return 1 - (1-chance)*(1-chance)
	case -1:
		return chance * chance
	}
	return chance
}

// chanceOf is the chance that a d20 reaches a number.
func chanceOf(need int) float64 { return float64(min(max(21-need, 0), 20)) / 20 }

// means spares a forecast reading the same dice for each choice.
var means, _ = lru.New[string, float64](1024) // it fails only for a size of 0

func (p damagePart) mean(target *state.Combatant, e sheet.Entry) float64 {
	notation := e.Word(p.dice)
	if notation == "" {
		return 0
	}
	mean, known := means.Peek(notation)
	if !known {
		expr, _ := dice.Parse(notation) // checked when it was written
		mean = max(expr.Mean(), 0)
		means.Add(notation, mean)
	}
	hit, kind := rules.Hit{Target: target, With: e.Kind, Entry: e}, rules.DamageType(e.Word(p.kind))
	switch {
	case guarded(hit, immune, kind):
		return 0
	case guarded(hit, resistant, kind):
		return mean / 2
	case guarded(hit, vulnerable, kind):
		return mean * 2
	}
	return mean
}
