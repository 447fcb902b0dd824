package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// challenge is the stat that every monster has.
const challenge sheet.Stat = "cr"

// instinct is what default tactics have a monster do first, where weighing damage alone would miss how it fights.
func (g *game) instinct(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	switch {
	case c.Tagged("berserk"):
		return g.rampage(f, c), true
	case c.Tagged("gasping") && !g.turnOf(c).Acted:
		return rules.Choice{Verb: "rescue", Target: c.ID}, true
	case c.Hero || c.Stats[challenge].Word == "" || g.turnOf(c).Acted || c.Is(prone):
		return rules.Choice{}, false
	}
	if move, ok := g.lineUpBreath(f, c); ok {
		return move, true
	}
	if move, ok := g.pressIn(f, c); ok {
		return move, true
	}
	return g.favoriteAttack(f, c)
}

// longBreath is the feet of the shortest cone or line that is worth moving for.
const longBreath = 30

func isLongBreath(e sheet.Entry) bool {
	return e.Has(recharge) && !e.Has(sheet.Range) && max(e.Int(sheet.Cone), e.Int(sheet.Line)) >= longBreath
}

// lineUpBreath goes first to where a breath would catch more enemies, if that draws no opportunity attack.
func (g *game) lineUpBreath(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	place := figure(f, c, breathFigure, func(_ *rules.Fight, c *state.Combatant) int { return slices.IndexFunc(c.Entries, isLongBreath) })
	if place < 0 || c.At.IsZero() || g.Turn.Moved > 0 || g.drained(c, c.Entries[place]) || !f.MaySpend(c, c.Entries[place]) {
		return rules.Choice{}, false
	}
	return f.LineUp(c, rules.Choice{Verb: rules.Use, Entry: c.Entries[place].Name}, func(move rules.Choice) bool {
		journey, err := f.CheckMove(f.DeedOf(c, move), rules.Flat(g.Stride(f, c)))
		_, provokes := g.firstOpportunity(f, c, journey.Path)
		return err == nil && !provokes && journey.End() == move.Square && f.PassesCheck(c, move)
	})
}

// pressIn goes into the space of an enemy whom it can engulf, and up to one at whom it could only throw, or jeer.
func (g *game) pressIn(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	mingling := g.Tagged(c, mingles)
	if c.At.IsZero() || !mingling && (g.Turn.Moved > 0 || !slices.ContainsFunc(c.Entries, isSecondBest)) {
		return rules.Choice{}, false
	}
	enemy := f.Combatant(nearestEnemy(f, c))
	if enemy == nil || sharesSpace(c, enemy) {
		return rules.Choice{}, false
	}
	feet := feetOf(f.Gap(c, enemy).Length)
	worksFromHere := func(e sheet.Entry) bool {
		return e.Kind == sheet.Spell && isSpellToStayFor(e) || e.Kind == sheet.Weapon && (feet <= reachOf(e) || reachOf(e) == 0 && feet <= e.Int(sheet.Range))
	}
	stride := g.Stride(f, c) * feetInSquare
	helps := feet <= stride+feetInSquare || slices.ContainsFunc(c.Entries, isThrown) // a throw gains by any step nearer
	if mingling && feet > stride || !mingling && (!helps || slices.ContainsFunc(c.Entries, worksFromHere)) {
		return rules.Choice{}, false
	}
	move := rules.Choice{Verb: rules.Move, Target: enemy.ID}
	return move, f.PassesCheck(c, move)
}

// isSecondBest holds for what tactics would use from afar every turn, in place of closing in for a better blow:
// a thrown weapon, or a power that leaves an effect on one target.
func isSecondBest(e sheet.Entry) bool {
	if e.Kind == sheet.Weapon {
		return isThrown(e)
	}
	return e.Has(sheet.Range) && e.Has(sheet.Save) && !e.Has(sheet.Targets) && !e.IsArea() && e.Lasting()
}

func isThrown(e sheet.Entry) bool {
	return e.Kind == sheet.Weapon && e.Has(reach) && e.Has(sheet.Range)
}

// isSpellToStayFor leaves out the cantrips that do no harm, or that are second best.
func isSpellToStayFor(e sheet.Entry) bool {
	return e.Int(spellLevel) > 0 || e.Damaging() && !isSecondBest(e)
}

// favoriteAttack finds an attack in reach that is worth more than its dice.
func (g *game) favoriteAttack(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	for _, e := range c.Entries {
		if e.Kind != sheet.Weapon || partOf(e) != action || !g.favors(f, c, e) || !f.MaySpend(c, e) {
			continue
		}
		for _, other := range f.Known(c) {
			attack := rules.Choice{Verb: rules.Attack, Entry: e.Name, Target: other.ID}
			if f.IsFairGame(c, other) && !other.Is(state.Condition(e.Word(sheet.Effect))) && f.PassesCheck(c, attack) {
				return attack, true
			}
		}
	}
	return rules.Choice{}, false
}

// favors holds for what swallows, drinks, webs or (but for a caster) paralyzes, for the grab that a bite waits on, and for the blow of a charge.
func (g *game) favors(f *rules.Fight, c *state.Combatant, e sheet.Entry) bool {
	if needs := e.Word(victim); listed(needs, "held") || listed(needs, "pinned") || e.Has(recharge) {
		return true
	}
	return slices.ContainsFunc(c.Entries, func(other sheet.Entry) bool {
		if other.Kind == sheet.Trait {
			return other.Word("with") == e.Name && other.Has("feet") && g.hasRunUp(f, c, other.Int("feet"))
		}
		return e.Word(sheet.Effect) == string(grappled) && listed(other.Word(victim), "pinned")
	}) || e.Word(sheet.Effect) == string(paralyzed) && c.Stats[slots[1]].Max == 0
}

// hasRunUp reports whether someone has moved so far in this turn, or with no map is not yet in melee.
func (g *game) hasRunUp(f *rules.Fight, c *state.Combatant, feet int) bool {
	return g.turnOf(c).Moved >= feet || c.At.IsZero() && g.Counter(f, c.ID, engaged).Combatant == nil
}

// rampage goes for the nearest creature, of any side.
func (g *game) rampage(f *rules.Fight, c *state.Combatant) rules.Choice {
	for _, other := range g.nearestSeen(f, c) {
		attack := rules.Choice{Verb: rules.Attack, Target: other.ID}
		if f.PassesCheck(c, attack) {
			return attack
		}
		if move, ok := f.CloseIn(c, attack); ok && !g.turnOf(c).Acted {
			return move
		}
	}
	return rules.Choice{Verb: rules.Wait}
}

// nearestSeen lists the nearest creatures that someone sees. With no map they are those in melee with it, or else all (H).
func (g *game) nearestSeen(f *rules.Fight, c *state.Combatant) []*state.Combatant {
	seen := slices.DeleteFunc(slices.Clone(f.Known(c)), func(other *state.Combatant) bool {
		return other.ID == c.ID || !other.Able() || !g.sees(f, c, other)
	})
	if len(seen) == 0 {
		return nil
	}
	far := func(other *state.Combatant) int {
		gap := f.Gap(c, other)
		if !gap.Known && !g.isNear(f, c, other, feetInSquare) {
			return 1
		}
		return feetOf(gap.Length)
	}
	least := far(slices.MinFunc(seen, func(a, b *state.Combatant) int { return far(a) - far(b) }))
	return slices.DeleteFunc(seen, func(other *state.Combatant) bool { return far(other) > least })
}
