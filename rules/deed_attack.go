package rules

import "riposte/rules/sheet"

// This file holds the parts of deeds that several games share. Each game still spends the action itself.

// Victim is the one target of an attack, if it may be attacked.
func (d Deed) Victim() (*Combatant, error) {
	switch {
	case len(d.Targets) != 1:
		return nil, Refuse("/%s needs one target.", d.Verb)
	case d.Targets[0] == d.Actor:
		return nil, Refuse("%s cannot attack itself. Choose another target.", d.Actor)
	case !d.Targets[0].Targetable():
		return nil, Refuse("%s is down already. Choose another target.", d.Targets[0])
	}
	return d.Targets[0], nil
}

// InHand is the weapon that a combatant holds. With none it is "unarmed", which has a weapon's defaults and the rule's dice.
func (f *Fight) InHand(c *Combatant) Entry {
	if e, ok := c.Entry(c.Holding); ok {
		return e
	}
	return f.fists()
}

func (f *Fight) fists() Entry {
	stats := Stats{}
	for _, spec := range f.System.Entries {
		if spec.Kind == Weapon {
			stats = spec.Defaults()
		}
	}
	stats[Damage] = Value{Word: f.Rule(ruleUnarmed)}
	return Entry{Kind: Weapon, Name: sheet.Unarmed, Stats: stats}
}

// Weapon is what an attack is made with: the weapon in hand, or none if the deed says so.
func (f *Fight) Weapon(d Deed) (Entry, error) {
	if with := d.Args[With]; with == "" || with == d.Actor.Holding {
		return f.InHand(d.Actor), nil
	}
	e, err := Pick("weapon", d.Args[With], append(d.Actor.EntriesOf(Weapon), f.fists()), entryName)
	if err == nil && !e.Unarmed() && e.Name != d.Actor.Holding {
		err = Refuse("%s is not holding %s. Take it up with /equip first, which costs an action.", d.Actor, e.Name)
	}
	return e, err
}

// OpenAttack announces an attack with a weapon, and reveals a secret attacker.
func (s *Step) OpenAttack(attacker, target *Combatant, weapon Entry) {
	if s.Reveal(attacker); weapon.Unarmed() {
		s.Headline("%s attacks %s unarmed", attacker, target)
	} else {
		s.Headline("%s attacks %s with %s", attacker, target, weapon.Name)
	}
}

// Reveal shows a secret combatant to the players. A game calls it before the headline of any kind of attack.
func (s *Step) Reveal(c *Combatant) {
	if c.Secret {
		c.Secret = false
		s.Headline("%s appears", c)
		s.resolution.Mapped = s.resolution.Mapped || !c.At.IsZero()
	}
}

// CheckAttack refuses an attack that has no proper target or weapon, or is out of its weapon's range.
func (f *Fight) CheckAttack(d Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	weapon, err := f.Weapon(d)
	if err != nil {
		return err
	}
	return f.CheckRange(d, target, weapon.Int(Range))
}

// BeginAttack is OpenAttack for a deed that has been checked, and gives its target and weapon.
func (s *Step) BeginAttack(d Deed) (target *Combatant, weapon Entry) {
	weapon, _ = s.Weapon(d)
	s.OpenAttack(d.Actor, d.Targets[0], weapon)
	return d.Targets[0], weapon
}
