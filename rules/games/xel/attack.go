package xel

import (
	"fmt"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The values of edge:.
const (
	blindSide = "blind-side"
	surprise  = "surprise"
	bothEdges = "both"
)

// Modifiers to the attack roll.
const (
	blindSideBonus = 2
	surpriseBonus  = 4
)

// Modifiers to weapon difficulty.
const (
	onFullAttack    = -1
	onPartialAttack = +2
	onFullDodger    = -2 // in melee
)

// A blow is an attack that would hit, with all that is needed to finish it.
type blow struct {
	By     state.ID         `json:"by,omitempty"`
	Kind   state.AttackKind `json:"kind"`
	Total  int              `json:"total"`
	Guard  *state.Sum       `json:"guard"` // the target's, when the attack was rolled
	Armed  bool             `json:"armed,omitempty"`
	Damage string           `json:"damage"`
	With   string           `json:"with,omitempty"` // the weapon, for its rider
	Aim    bodyPart         `json:"aim,omitempty"`
}

func kindOf(weapon sheet.Entry) state.AttackKind {
	if weapon.Has(sheet.Range) {
		return state.Ranged
	}
	return state.Melee
}

// checkAttack is for a trip too.
func (g *game) checkAttack(f *rules.Fight, d rules.Deed) error {
	c := d.Actor
	if c.Is(fullDefensive) {
		return rules.Refuse("%s is in a full defensive stance, so cannot %s. %v", c, d.Verb,
			rules.Hint("/stance changes it, before the first action of a round."))
	} else if err := g.mayChoose(c, d.Verb, g.attackChoice(d)); err != nil {
		return err
	}
	target, err := d.Victim()
	if err != nil {
		return err
	}
	weapon, err := f.Weapon(d)
	if err != nil {
		return err
	} else if d.Verb == trip && kindOf(weapon) == state.Ranged {
		return rules.Refuse("A trip needs a melee weapon in hand, or none, and %s holds %s. %v", c, weapon.Name,
			rules.Hint("Change that with /equip first."))
	}
	_, err = rangeBand(f, d, target, weapon)
	return err
}

// attack is d20 + strike bonus, which must tie or exceed the target number.
func (g *game) attack(s *rules.Step, d rules.Deed) {
	c, aim := d.Actor, bodyPart(d.Args[hitOption])
	g.spend(c, g.attackChoice(d))
	target, weapon := s.BeginAttack(d)
	roll, kind := addStrike(s.Die(20), s.Fight, c, weapon), kindOf(weapon)
	if kind == state.Ranged {
		distance, _ := rangeBand(s.Fight, d, target, weapon)
		distance.apply(roll)
	}
	addCircumstances(roll, d, target)
	if aim != "" {
		roll.Add("called shot to the "+string(aim), calledShots[aim])
	}
	s.AddBonus(roll, d)
	guard := g.guard(s.Fight, target)
	needed := g.targetNumber(s.Fight, c, target, weapon).Join(guard)
	report := state.Roll{Label: "Attack", Sum: roll, Against: needed, Verdict: "miss"}
	if roll.Total < needed.Total {
		s.Report(nil, report)
		g.alert(s, target)
		return
	}
	b := blow{By: c.ID, Kind: kind, Total: roll.Total, Guard: guard, Armed: !weapon.Unarmed(), Damage: weapon.Word(sheet.Damage), With: weapon.Name, Aim: aim}
	held, covered := g.heldDefense(target, b.Kind)
	helpless := g.mayDefend(target, defense{verb: rules.Dodge}, b.Kind) // whoever has any defense has a partial dodge
	report.Verdict = "hit"
	if target.Able() && (covered || helpless == nil) {
		report.Verdict = "would hit"
	}
	s.Report(nil, report)
	switch {
	case !target.Able():
		g.wound(s, target, &b)
	case covered:
		g.resolve(s, target, &b, held)
	case helpless != nil:
		s.Note("%v", helpless)
		g.wound(s, target, &b)
	default:
		g.Blow = new(b)
		s.Ask(c, target, b.Kind, b.describe(s.Fight))
	}
}

func (b *blow) describe(f *rules.Fight) string {
	if f.IsQuiet() {
		return ""
	}
	aimed := ""
	if b.Aim != "" {
		aimed = " to the " + string(b.Aim)
	}
	return fmt.Sprintf("A %s attack%s comes with a roll of %d, which a defense must beat.", b.Kind, aimed, b.Total)
}

func addStrike(sum *state.Sum, f *rules.Fight, c *state.Combatant, weapon sheet.Entry) *state.Sum {
	return sum.Add("strike", f.Int(c, strike)).Add(weapon.Name, weapon.Int(strike))
}

// addCircumstances adds the attacker's stance and edge. An unaware target is surprised undeclared, and not twice over (H).
func addCircumstances(sum *state.Sum, d rules.Deed, target *state.Combatant) *state.Sum {
	edge := d.Args[edgeOption]
	if d.Actor.Is(defensive) {
		sum.Add("defensive stance", defensivePenalty)
	}
	if edge == blindSide || edge == bothEdges {
		sum.Declare("blind side", blindSideBonus)
	}
	if target.Is(unaware) {
		sum.Add("surprise", surpriseBonus)
	} else if edge == surprise || edge == bothEdges {
		sum.Declare("surprise", surpriseBonus)
	}
	return sum
}

// targetNumber is weapon difficulty + AR + deflection. The target's guard goes on top.
// In melee against a full dodger the difficulty drops, and only the higher of it and the armor counts.
func (g *game) targetNumber(f *rules.Fight, c, target *state.Combatant, weapon sheet.Entry) *state.Sum {
	needed := f.Base("difficulty", weapon.Int(difficulty))
	if g.chosen(c.ID) == fullAttack {
		needed.Add("full attack", onFullAttack)
	} else {
		needed.Add("partial attack", onPartialAttack)
	}
	armor := f.Sum().Add("AR", f.Int(target, ar)).Add("deflection", f.Int(target, deflection))
	if g.chosen(target.ID) != fullDodge || kindOf(weapon) == state.Ranged {
		needed.Join(armor)
	} else {
		needed.Add("against a full dodge", onFullDodger)
		if armor.Total > needed.Total {
			needed = armor
		}
	}
	return needed
}
