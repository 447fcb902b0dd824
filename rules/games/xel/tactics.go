package xel

import (
	"riposte/rules"
	"riposte/rules/state"
)

// Advise has default tactics do what the file calls urgent, and then leave a stance that forbids attacking.
func (g *game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	choice, urgent := g.Game.Advise(f, c)
	if !urgent && c.Is(fullDefensive) && !f.Decided() && f.System.Verb(takeStance) != nil {
		return rules.Choice{Verb: takeStance, Entry: "none"}, true
	}
	return choice, urgent
}

// Appraise makes an attack a full one if the round is still open, and no weapon has to be taken up first.
func (g *game) Appraise(f *rules.Fight, c *state.Combatant, choice rules.Choice, mean float64) (rules.Choice, float64) {
	choice, worth := g.Game.Appraise(f, c, choice, mean)
	if choice.Verb != rules.Attack {
		return choice, worth
	}
	if _, drawn := c.Entry(choice.Entry); !drawn && g.chosen(c) == unsettled {
		choice.Args = inFull
	}
	return choice, max(worth, mean*leastShare)
}

// leastShare is what an attack is worth, of its damage, when it looks hopeless as a partial one: a full one may still hit.
const leastShare = 0.001
