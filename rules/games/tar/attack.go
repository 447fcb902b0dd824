package tar

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const regain = "/wait regains it."

func (g *game) checkAttack(f *rules.Fight, d rules.Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	weapon, err := f.Weapon(d)
	if err != nil {
		return err
	}
	return cmp.Or(g.checkVisible(f, d.Actor, target), f.CheckRange(d, target, weapon.Int(sheet.Range)), f.CheckPay(d.Actor, sheet.SP, weapon.Int(cost), regain))
}

func (g *game) attack(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	target, weapon := s.BeginAttack(d)
	if err := s.Pay(c, sheet.SP, weapon.Int(cost), regain); err != nil {
		return err
	}
	unhide(s, c)
	if hit, threat := attackRoll(s, d, target, "Attack", "hit", "miss"); hit {
		critical := false
		if threat {
			critical, _ = attackRoll(s, d, target, "Threat", "critical hit", "an ordinary hit")
		}
		damage := weaponDamage(s, c, weapon)
		if critical {
			damage.Join(weaponDamage(s, c, weapon))
		}
		s.Deal(rules.Hit{Source: c, Target: target, With: sheet.Weapon, Critical: critical}, rules.Amount{Sum: damage})
		s.Rider(target, weapon)
	}
	g.disturb(s, target)
	return nil
}

// attackRoll is d20 + DEX, which must be higher than Dodge Class. A 1 always misses; a 20 threatens, and hits (H).
func attackRoll(s *rules.Step, d rules.Deed, target *state.Combatant, label, success, failure string) (hit, threat bool) {
	roll, dodgeClass := s.AddBonus(s.Die(20).Add("DEX", s.Int(d.Actor, dex)), d), s.Int(target, dc)
	verdict := failure
	switch {
	case roll.Natural() == 1:
		verdict += " (natural 1)"
	case roll.Natural() == 20:
		hit, threat, verdict = true, true, success+" (natural 20)"
	case roll.Total > dodgeClass:
		hit, verdict = true, success
	case roll.Total == dodgeClass:
		verdict += " (a tie)"
	}
	s.Report(nil, state.Roll{Label: label, Sum: roll, Versus: "DC", Against: s.Base("", dodgeClass), Verdict: verdict})
	return hit, threat
}

// rollCheck is d20 + a field, which must be higher than the number, as an attack must (H).
func rollCheck(read sheet.Reader, src dice.Source, field sheet.Stat, against int) (*state.Sum, bool) {
	roll := rules.RollDice(src, "d20").Add(string(field), read(field).N)
	return roll, roll.Total > against
}

func weaponDamage(s *rules.Step, c *state.Combatant, weapon sheet.Entry) *state.Sum {
	damage := s.Dice(weapon.Word(sheet.Damage))
	if weapon.Has(sheet.Range) {
		damage.Add("DEX", s.Int(c, dex))
	} else {
		damage.Add("STR", s.Int(c, str))
	}
	return damage.Add("Attack Bonus", s.Int(c, attack)).Add(weapon.Name, weapon.Int(bonus))
}

// Lessen takes armor off. Magic ignores it; an ability or item does not (H).
func (g *game) Lessen(f *rules.Fight, hit rules.Hit, damage rules.Amount) {
	if hit.With != sheet.Spell {
		damage.Add("armor", -f.Int(hit.Target, armor))
	}
}
