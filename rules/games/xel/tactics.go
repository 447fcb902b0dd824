package xel

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Advise has default tactics stand up, and leave a stance that forbids attacking.
func (g *game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	switch {
	case c.Is(prone):
		return rules.Choice{Verb: rules.Move}, true
	case c.Is(fullDefensive) && !f.Decided():
		return rules.Choice{Verb: takeStance, Entry: noStance}, true
	}
	return rules.Choice{}, false
}

var inFull = state.Args{modeOption: fullMode}

// Appraise weighs a weapon by its chance to hit at that range. An attack is a full one if the round is still open,
// and nothing has to be done first.
func (g *game) Appraise(f *rules.Fight, c *state.Combatant, choice rules.Choice, mean float64) (rules.Choice, float64) {
	if choice.Verb != rules.Attack {
		return choice, mean
	}
	weapon, drawn := c.Entry(choice.Entry)
	if !drawn {
		weapon = f.InHand(c)
	}
	target := f.Combatant(choice.Target)
	if !drawn && g.chosen(c.ID) == unsettled {
		choice.Args = inFull
	}
	edge := f.Int(c, strike) + weapon.Int(strike) - weapon.Int(difficulty) - f.Int(target, ar)
	if gap := f.Gap(c, target); gap.Known && weapon.Has(sheet.Range) {
		edge += rangesOf(weapon, new([5]int)).bandAt(gap.Length).modifier
	}
	return choice, mean * float64(min(max(21+edge, 1), 20)) / 20
}
