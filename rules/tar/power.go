package tar

import (
	"cmp"

	"riposte/rules"
)

// power finds the spell, ability or item that a /cast or /use names.
func power(d rules.Deed) (e rules.Entry, err error) {
	if d.Verb == rules.Cast {
		e, err = d.Entry(spellParam, rules.Spell)
	} else {
		e, err = d.Entry(rules.What, rules.Item, rules.Ability)
	}
	if err != nil {
		return e, rules.Refuse("%v Spells go by /cast, and items and abilities by /use.", err)
	}
	return e, nil
}

func checkPower(f *rules.Fight, d rules.Deed) error {
	e, err := power(d)
	if err != nil {
		return err
	}
	targets, err := aim(d, e)
	for _, target := range targets {
		err = cmp.Or(err, f.CheckRange(d, target, e.Int(rules.Range)))
	}
	return cmp.Or(err, d.Actor.CheckUse(e), f.CheckPay(d.Actor, staminaPool(f, d.Actor), e.Int(cost), regain))
}

// invoke pays for a spell, ability or item, and lands it or starts casting it.
func (g *game) invoke(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	e, _ := power(d)
	targets, _ := aim(d, e)
	s.SetActor(c, targets...)
	slow := e.Int(castTime) > 0
	if !slow && hostile(c, targets) {
		s.Reveal(c)
	}
	switch {
	case slow:
		announce(s, c, "begins casting", e, targets)
	case e.Kind == rules.Spell:
		announce(s, c, "casts", e, targets)
	default:
		announce(s, c, "uses", e, targets)
	}
	if err := cmp.Or(s.SpendUse(c, e), s.Pay(c, staminaPool(s.Fight, c), e.Int(cost), regain)); err != nil {
		return err
	}
	if slow || e.Kind == rules.Spell || hostile(c, targets) {
		unhide(s, c)
	}
	if slow {
		g.beginCast(s, c, e, targets)
	} else {
		g.land(s, c, e, targets)
	}
	return nil
}

// aim checks an entry's targets. Without any, it lands on its user (H).
func aim(d rules.Deed, e rules.Entry) ([]*rules.Combatant, error) {
	if d.Targets == nil {
		return []*rules.Combatant{d.Actor}, d.Actor.RoomFor(e)
	}
	var targets []*rules.Combatant
	var passedOver error
	for _, target := range d.Targets {
		err := cmp.Or(checkVisible(d.Actor, target), target.RoomFor(e))
		if target.Down && !e.Has(rules.Healing) {
			err = rules.Refuse("%s is down, and only healing can target them.", target)
		} else if target == d.Actor && e.Has(rules.Damage) && len(e.Mods) == 0 && !e.Has(rules.Healing) && !e.Has(restore) {
			err = rules.Refuse("%s cannot attack itself. Choose another target.", target)
		}
		if err == nil {
			targets = append(targets, target)
		} else if passedOver = err; !d.Swept {
			return nil, err
		}
	}
	if most := max(e.Int(maxTargets), 1); len(targets) > most {
		return nil, rules.Refuse("%s has targets=%d, and that names more. Name fewer, as in Orc 1-3 or a comma list.", e.Name, most)
	} else if targets == nil {
		return nil, passedOver
	}
	return targets, nil
}

func announce(s *rules.Step, c *rules.Combatant, doing string, e rules.Entry, targets []*rules.Combatant) {
	var seen []string
	for _, target := range s.Public().Among(targets) {
		seen = append(seen, target.Name)
	}
	switch {
	case len(targets) == 1 && targets[0] != c:
		s.Headline("%s %s %s on %s", c, doing, e.Name, targets[0])
	case len(targets) > 1 && seen != nil:
		s.Headline("%s %s %s on %s", c, doing, e.Name, rules.List(seen))
	default:
		s.Headline("%s %s %s", c, doing, e.Name)
	}
}

// hostile means aimed at another side (H).
func hostile(c *rules.Combatant, targets []*rules.Combatant) bool {
	for _, target := range targets {
		if target.Side != c.Side {
			return true
		}
	}
	return false
}

// takeEffect rolls an entry's dice once, for all whom it reached (H).
func takeEffect(s *rules.Step, c *rules.Combatant, e rules.Entry, reached []*rules.Combatant) {
	roll := func(stat rules.Stat, label string) (int, bool) {
		if !e.Has(stat) || len(reached) == 0 {
			return 0, false
		}
		sum := s.Dice(e.Word(stat)).NotNegative()
		s.Report(nil, rules.Roll{Label: label, Sum: sum})
		return sum.Total, true
	}
	if damage, ok := roll(rules.Damage, "Damage"); ok {
		for _, target := range reached {
			s.Deal(rules.Hit{Source: c, Target: target, With: e.Kind, Shown: true}, rules.Amount{Sum: rules.Base("", damage)})
		}
	}
	if healing, ok := roll(rules.Healing, "Healing"); ok {
		for _, target := range reached {
			s.Heal(target, rules.HP, healing)
		}
	}
	if stamina, ok := roll(restore, "Restores"); ok {
		for _, target := range reached {
			s.Heal(target, staminaPool(s.Fight, target), stamina)
		}
	}
	for _, target := range reached {
		s.Bestow(target, e)
	}
}
