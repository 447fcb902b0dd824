package xel

import (
	"riposte/rules"
	"riposte/rules/state"
)

// trip sets the attacker's Strength or weapon attack against the target's defense, and then its Strength.
// The rulebook says no more, so the rest is (H): it deals no damage, and no dodge or parry answers it.
func (g *game) trip(s *rules.Step, d rules.Deed) {
	c := d.Actor
	target := d.Targets[0]
	weapon := s.InHand(d.Actor)
	g.spend(c, g.attackChoice(d))
	s.Reveal(c)
	s.Headline("%s tries to trip %s", c, target)
	bonus := addStrike(s.Sum(), s.Fight, c, weapon)
	if might := s.Int(c, strength); might > bonus.Total {
		bonus = s.Sum().Add("Strength", might)
	}
	roll := addCircumstances(s.Die(20).Join(bonus), d, target)
	needed, verdict := g.targetNumber(s.Fight, c, target, weapon).Join(g.guard(s.Fight, target)), "miss"
	if roll.Total >= needed.Total {
		verdict = "hit"
	}
	s.Report(nil, state.Roll{Label: "Trip", Sum: roll, Against: needed, Verdict: verdict})
	if roll.Total >= needed.Total && !keepsFooting(s, target, roll.Total) {
		target.Mark(prone)
		s.Note("%s is prone.", target)
	}
	g.alert(s, target)
}

// keepsFooting needs a Strength roll above the trip's. An object makes no check.
func keepsFooting(s *rules.Step, c *state.Combatant, against int) bool {
	if c.Object() {
		return false
	}
	roll, verdict := strengthRoll(s, c), "falls"
	if roll.Total > against {
		verdict = "stays up"
	}
	s.Report(c, state.Roll{Label: "Strength", Sum: roll, Versus: "trip", Against: state.Base("", against), Verdict: verdict})
	return roll.Total > against
}
