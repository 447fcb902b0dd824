package tar

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Advise has default tactics wait for stamina, rather than fight on with something feebler than the weapon in hand.
func (g *game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	weapon, armed := c.Entry(c.Holding)
	have := c.Stats[sheet.SP]
	short := armed && have.N < weapon.Int(cost) && have.Max >= weapon.Int(cost)
	return rules.Choice{Verb: rules.Wait}, short && !f.Has(c, sheet.Stamina)
}

// Price is a power's stamina. A weapon's is part of attacking.
func (g *game) Price(_ *rules.Fight, _ rules.Deed, e sheet.Entry) rules.Price {
	return rules.Price{Stamina: e.Kind != sheet.Weapon && e.Int(cost) > 0}
}

// Appraise weighs damage, less armor, by the chance to beat Dodge Class, or for a spell by the chance that it is not resisted.
// One that takes time is worth less for each round of it.
func (g *game) Appraise(f *rules.Fight, c *state.Combatant, choice rules.Choice, mean float64) (rules.Choice, float64) {
	e, named := c.Entry(choice.Entry)
	target := f.Combatant(choice.Target)
	if choice.Verb != rules.Attack {
		const unresisted = 0.65 // casters mostly have the better roll
		return choice, mean * unresisted / float64(1+e.Int(castTime))
	} else if !named {
		e = f.InHand(c)
	}
	aim := f.Int(c, dex)
	might := aim
	if !e.Has(sheet.Range) {
		might = f.Int(c, str)
	}
	chance := float64(min(max(20+aim-f.Int(target, dc), 1), 19)) / 20
	return choice, chance * max(mean+float64(might+e.Int(bonus)-f.Int(target, armor)), mean/10)
}
