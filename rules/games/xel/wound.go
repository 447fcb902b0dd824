package xel

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A bodyPart is where a called shot is aimed.
type bodyPart string

const (
	head bodyPart = "head"
	leg  bodyPart = "leg"
	arm  bodyPart = "arm"
)

// calledShots gives each one's modifier to the attack roll.
var calledShots = map[bodyPart]int{head: -8, leg: -4, arm: -6}

// What a shot to the head multiplies damage by.
const (
	bareHead   = 4
	helmedHead = 3
)

// wound deals the weapon's dice less soak (H). A shot to the head multiplies them before soak (H).
func (g *game) wound(s *rules.Step, c *state.Combatant, b *blow) {
	damage := s.Dice(b.Damage)
	if b.Aim == head && s.Int(c, helm) == 1 {
		damage.Times("head, with a helm", helmedHead)
	} else if b.Aim == head {
		damage.Times("head", bareHead)
	}
	lost := s.Deal(rules.Hit{Source: s.Combatant(b.By), Target: c, With: sheet.Weapon}, rules.Amount{Sum: damage})
	if lost > 0 && b.Aim == leg {
		lame(s, c)
	} else if lost > 0 && b.Aim == arm {
		g.testGrip(s, c, lost)
	}
	if attacker := s.Combatant(b.By); attacker != nil { // a blow of the first release names none
		weapon, _ := attacker.Entry(b.With)
		s.Rider(c, weapon)
	}
	g.alert(s, c)
}

// Lessen takes soak off (A).
func (g *game) Lessen(f *rules.Fight, hit rules.Hit, damage rules.Amount) {
	damage.Add("soak", -f.Int(hit.Target, soak))
}

// lame takes 1 off move for the rest of the fight, but not below 0 (H).
func lame(s *rules.Step, c *state.Combatant) {
	own, given := c.Stats[move]
	if !given {
		own.N = defaultMove
	}
	if own.N > 0 || s.Int(c, move) > 0 {
		c.Set(move, sheet.Value{N: own.N - 1})
		s.Note("The leg wound costs %s 1 move, leaving %d.", c, s.Int(c, move))
	}
}

// testGrip has someone who still stands keep a weapon on d20 + Strength at or above the life lost (H).
func (g *game) testGrip(s *rules.Step, c *state.Combatant, lost int) {
	if !c.Able() || !droppable(s.InHand(c)) {
		return
	}
	roll, verdict := strengthRoll(s, c), "holds on"
	if roll.Total < lost {
		verdict = "disarmed"
	}
	s.Report(c, state.Roll{Label: "Strength", Sum: roll, Versus: "damage", Against: state.Base("", lost), Verdict: verdict})
	if roll.Total < lost {
		g.drop(s, c)
		c.Mark(disarmed)
	}
}

// droppable is false of fists, teeth and claws (H).
func droppable(weapon sheet.Entry) bool { return !weapon.Unarmed() && weapon.Int(natural) == 0 }

func (g *game) drop(s *rules.Step, c *state.Combatant) {
	s.Note("%s drops %s. /equip takes it up again.", c, c.Holding)
	c.Holding, g.Dropped[c.ID] = "", c.Holding
}

func strengthRoll(s *rules.Step, c *state.Combatant) *state.Sum {
	return s.Die(20).Add("Strength", s.Int(c, strength))
}

// equip ends being disarmed, if it puts any weapon in hand (H).
func (g *game) equip(s *rules.Step, d rules.Deed) error {
	err := s.Equip(d)
	if c := d.Actor; c.Holding != "" {
		c.Unmark(disarmed)
		delete(g.Dropped, c.ID)
	}
	return err
}

// handBack returns the dropped weapon when the GM clears disarmed.
func (g *game) handBack(s *rules.Step, c *state.Combatant) {
	c.Holding = g.Dropped[c.ID]
	delete(g.Dropped, c.ID)
	s.Note("%s has %s in hand again.", c, c.Holding)
}
