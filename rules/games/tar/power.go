package tar

import (
	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func checkPower(f *rules.Fight, d rules.Deed) error {
	p, err := f.CheckPower(d)
	if err != nil {
		return err
	} else if names.Fold(p.Word(sheet.Effect)) == string(casting) {
		return errCastingImposed
	}
	return f.CheckPay(d.Actor, staminaPool(f, d.Actor), p.Int(cost), regain)
}

// MayTarget refuses the hidden, and oneself for what does nothing but wound. With no target, anything lands on its user (H).
func (g *game) MayTarget(f *rules.Fight, d rules.Deed, e sheet.Entry, target *state.Combatant) error {
	if d.Targets != nil && target == d.Actor && e.Harmful() && len(e.Mods) == 0 && !e.Helpful() && !e.Has(restore) {
		return rules.Refuse("%s cannot attack itself. Choose another target.", target)
	}
	return g.checkVisible(f, d.Actor, target)
}

// invoke pays for a spell, ability or item, and lands it or starts casting it.
func (g *game) invoke(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	p, _ := s.CheckPower(d)
	slow := p.Int(castTime) > 0
	if slow {
		s.Announce(p, "begins casting")
		s.SpendPower(p)
	} else {
		s.BeginPower(d)
	}
	if err := s.Pay(c, staminaPool(s.Fight, c), p.Int(cost), regain); err != nil {
		return err
	}
	if slow || p.Kind == sheet.Spell || p.Hostile() {
		unhide(s, c)
	}
	if slow {
		g.beginCast(s, p, d.Input)
	} else {
		g.land(s, p)
	}
	return nil
}

// takeEffect rolls an entry's dice once, for all whom it reached (H).
func (g *game) takeEffect(s *rules.Step, p rules.Power) {
	if reached := s.Land(p); p.Has(restore) && len(reached) > 0 {
		stamina := s.RollFor(p.User, reached, "Restores", p.Word(restore))
		for _, target := range reached {
			s.Heal(target, staminaPool(s.Fight, target), stamina)
		}
	}
	for _, target := range p.Targets {
		if target.Side != p.User.Side {
			g.disturb(s, target)
		}
	}
}
