package fifth

import (
	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file tells a forecast what the checks and appraisals in Go read.

// plainNames are the words and steps that read no more.
var plainNames = []string{"listed", "shares", "as-number", "eighths", "ability-of", "save-ability", "condition-of", "ac-bonus", "only-heals", "with-more", "appraising",
	"is-shot", "is-near", "is-far", "typed-slot", "may-attack", "may-perform", "is-square", "spread"}

func (g *game) Summary(f *rules.Fight, c *state.Combatant) script.Summary {
	t := g.turnOf(c)
	s := script.Summary(0).Truths(t.Acted, t.Bonus, t.BonusSpell, t.SlotSpell, t.ReactionSpell, t.ExtraActions > 0, besideEnemy(f, c))
	if routinesOf(c) != nil { // whether one can go on depends on whom it could reach
		s = s.Truths(g.Stride(f, c) > 0).Number(len(f.State.Combatants))
	}
	s = s.Number(attacksOf(f, c)).Number(slotsLeft(c))
	if t.hasAttacked() || t.Free != nil || t.Distance != "" {
		s = s.Number(int(t.Manner)).Number(f.Int(c, shieldAC)).Words(t.Attacks...).Words(t.EarlierAttacks...).Words(t.Free...).Words(t.Distance)
	}
	for _, spent := range g.Drained {
		if spent.Who == c.ID {
			s = s.Words(spent.Entry)
		}
	}
	return s
}

// slotsLeft has a bit for each level of which a slot is left.
func slotsLeft(c *state.Combatant) (levels int) {
	for level := figure(nil, c, slotsFigure, highestSlot); level > 0; level-- {
		if c.Pool(slots[level]).N > 0 {
			levels |= 1 << level
		}
	}
	return levels
}

func highestSlot(_ *rules.Fight, c *state.Combatant) int {
	level := maxLevel
	for level > 0 && c.Stats[slots[level]].Max == 0 {
		level--
	}
	return level
}

func (g *game) RangeClass(f *rules.Fight, gap rules.Gap, e *sheet.Entry) int {
	how, long := aimAt(gap, *e), longRangeOf(*e)
	return int(script.Summary(0).Truths(how.ranged, how.far, f.Spans(gap, long), f.Spans(gap, reachOf(*e)), feetOf(gap.Length) > max(reachOf(*e), feetInSquare)))
}

// ReadsMore holds for a legendary action, and for a spell that may be the follow-up of one that lasts.
func (g *game) ReadsMore(e *sheet.Entry) bool { return e.Has(legendary) || e.Has(followUp) }
