package fifth

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func (g *game) Weapon(f *rules.Fight, d rules.Deed) (sheet.Entry, error) {
	if len(d.Targets) == 0 {
		return f.InHand(d.Actor), nil
	}
	return g.weaponFor(f, d)
}

func (g *game) Unarmed(f *rules.Fight, c *state.Combatant) sheet.Entry { return unarmedStrike(f, c) }

func (g *game) checkAttack(f *rules.Fight, d rules.Deed, weapon sheet.Entry) error {
	if g.isBonusAttack(f, d.Actor, weapon) {
		return checkReach(f, d, weapon)
	}
	if err := cmp.Or(checkHasSeveral(f, d), g.checkEntry(f, d.Actor, weapon), g.checkManner(f, d, weapon)); err != nil {
		return err
	}
	return checkReach(f, d, weapon)
}

// checkReach is the part of checkAttack that does not ask what the turn has left.
func checkReach(f *rules.Fight, d rules.Deed, weapon sheet.Entry) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	err = checkAim(f, d, target, weapon)
	return cmp.Or(rules.CheckUse(d.Actor, weapon), err)
}

// remarkLongerWeapon says when a player's planned attack passes over the weapon in hand, as a brief post names neither.
func remarkLongerWeapon(s *rules.Step, d rules.Deed, used sheet.Entry) {
	if s.Quiet || !s.State.Pacing.Running[d.Actor.ID].Wary || d.Arg(rules.With) != "" || s.GMPlays(d.Actor) {
		return
	}
	if held := s.InHand(d.Actor); held.Name != used.Name && checkAim(s.Fight, d, d.Targets[0], held) != nil {
		s.Remark(held.Name + " does not reach " + d.Targets[0].Name + ", so " + used.Name + " is used.")
	}
}

func (g *game) spendAttack(s *rules.Step, d rules.Deed, weapon sheet.Entry) error {
	c := d.Actor
	if d.Input == state.Planned { // its player could not know that it would be knocked down (H)
		g.standIfAble(s, c)
		remarkLongerWeapon(s, d, weapon)
	}
	g.drain(c, weapon)
	quick := g.isBonusAttack(s.Fight, c, weapon)
	g.Turn.OffHand = !quick && g.isOffHand(s.Fight, c, weapon)
	if quick || g.Turn.OffHand {
		g.Turn.spend(bonusPart)
		return s.SpendUse(c, weapon)
	}
	g.Turn.spendOn(c, weapon)
	if routinesOf(c) != nil && partOf(weapon) == action {
		g.Turn.Manner |= mannerOf(s.Fight, d, weapon)
	}
	if (d.Input != state.Typed || asksForAll(d)) && partOf(weapon) == action {
		g.Turn.RemainingAttacks = remainingAttacks{Target: d.Targets[0].ID, Args: d.Args}
	}
	return s.SpendUse(c, weapon)
}
