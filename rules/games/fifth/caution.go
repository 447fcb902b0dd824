package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Cautions warns a declarer of lost concentration, of an opportunity attack, of a ward, and of more steps than a turn holds.
func (g *game) Cautions(f *rules.Fight, steps []rules.Deed, way []grid.Square) (all []string) {
	c := steps[0].Actor
	if c.Is(concentrating) && slices.ContainsFunc(steps, func(d rules.Deed) bool { return takesFocus(f, d) }) {
		all = append(all, "That ends "+c.Name+"'s concentration on "+g.Counter(f, c.ID, focusOf).Word+".")
	}
	if chance, provokes := g.firstOpportunity(f, c, way); provokes {
		all = append(all, "As things stand, getting within reach draws an opportunity attack from "+chance.by.Name+".")
	}
	if warded := g.wardedFrom(f, steps); len(warded) > 0 {
		all = append(all, "As things stand, a globe or an antimagic field keeps it from "+state.NameList(warded)+".")
	}
	if g.overfills(f, c, steps) {
		all = append(all, "That is more than one action holds. The last of it is done only if "+c.Name+" gains another.")
	}
	return all
}

// wardedFrom lists the targets that the first step's magic would not reach. Any later one may be taken from elsewhere.
func (g *game) wardedFrom(f *rules.Fight, steps []rules.Deed) []*state.Combatant {
	d := steps[0]
	if !takesPower(d.Verb) {
		return nil
	}
	e, err := f.PowerOf(d)
	return lists.Only(d.Targets, func(target *state.Combatant) bool {
		return err == nil && !g.Permits(f, "gets-through", d.Actor, bindEntry("power", e), bindCombatant("target", target))
	})
}

// takesFocus reports whether a deed needs concentration, as any readied spell does.
func takesFocus(f *rules.Fight, d rules.Deed) bool {
	if d.Verb == ready {
		e, _ := toReady(f, d)
		return e.Kind == sheet.Spell
	}
	return f.PriceOf(d).Cancels
}

// overfills reports whether some steps need a second action that nothing in sight would give.
func (g *game) overfills(f *rules.Fight, c *state.Combatant, steps []rules.Deed) bool {
	count := map[part]int{}
	var attacks []rules.Deed
	for _, d := range steps {
		if cost := g.Cost(f, d); !cost.Minor && (d.Verb == rules.Attack || replacesAttack(d.Verb)) {
			attacks = append(attacks, d)
		} else if part(cost.Name) != freePart || takesPower(d.Verb) {
			count[part(cost.Name)]++
		}
	}
	if count[freePart] > 0 || routinesOf(c) != nil || slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Name == "Haste" }) {
		return false
	}
	if count[bonusPart] == 0 && len(attacks) > 0 && (g.Tagged(c, "bonus-attack") || g.usesBothHands(f, attacks)) {
		attacks = attacks[1:]
	}
	most := attacksOf(f, c)
	return count[action]+max(count[bonusPart]-1, 0)+(len(attacks)+most-1)/most > 1
}

// usesBothHands reports whether the last of some attacks could be the bonus one of two weapons.
func (g *game) usesBothHands(f *rules.Fight, attacks []rules.Deed) bool {
	weapons := lists.Each(attacks, func(d rules.Deed) sheet.Entry { e, _ := g.Weapon(f, d); return e })
	last := weapons[len(weapons)-1]
	return slices.ContainsFunc(weapons, func(first sheet.Entry) bool { return pairs(f, attacks[0].Actor, first, last) })
}
