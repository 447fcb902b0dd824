package rules

import (
	"cmp"

	"riposte/rules/sheet"
)

// This file holds the parts of deeds that several games share. Each game still spends the action itself.

// Victim is the one target of an attack, if it may be attacked.
func (d Deed) Victim() (*Combatant, error) {
	switch {
	case len(d.Targets) != 1:
		return nil, Refuse("/%s needs one target.", d.Verb)
	case d.Targets[0] == d.Actor:
		return nil, Refuse("%s cannot attack itself. Choose another target.", d.Actor)
	case d.Targets[0].Down:
		return nil, Refuse("%s is down already. Choose another target.", d.Targets[0])
	}
	return d.Targets[0], nil
}

// Entry finds the actor's entry that an option names.
func (d Deed) Entry(option ParamName, kinds ...EntryKind) (Entry, error) {
	return Pick(string(kinds[0]), d.Args[option], d.Actor.EntriesOf(kinds...), entryName)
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
	if d.Args[With] == "" {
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
	with := "with " + weapon.Name
	if weapon.Unarmed() {
		with = sheet.Unarmed
	}
	s.Reveal(attacker)
	s.Headline("%s attacks %s %s", attacker, target, with)
}

// Reveal shows a secret combatant to the players. A game calls it before the headline of any kind of attack.
func (s *Step) Reveal(c *Combatant) {
	if c.Secret {
		c.Secret = false
		s.Headline("%s appears", c)
		s.resolution.Mapped = s.resolution.Mapped || !c.At.IsZero()
	}
}

// Equip takes up a weapon, puts it away, or puts gear on or off.
func (s *Step) Equip(d Deed) error {
	c := d.Actor
	e, err := Pick("weapon or gear", d.Args[What], append(c.EntriesOf(Weapon, Gear), s.fists()), entryName)
	switch {
	case err != nil:
		return err
	case e.Kind == Gear:
		e.Off = !e.Off
		c.replaceEntry(e)
		s.Headline("%s %s %s", c, map[bool]string{true: "takes off", false: "puts on"}[e.Off], e.Name)
	case e.Name == cmp.Or(c.Holding, sheet.Unarmed):
		return Refuse("%s has %s in hand already.", c, cmp.Or(c.Holding, "nothing"))
	case e.Unarmed():
		s.Headline("%s puts %s away", c, c.Holding)
		c.Holding = ""
	default:
		s.Headline("%s takes up %s", c, e.Name)
		c.Holding = e.Name
	}
	return nil
}

// SpendUse counts one use of an entry whose uses are limited.
func (s *Step) SpendUse(c *Combatant, e Entry) error {
	if !e.Has(Uses) {
		return nil
	} else if e.Int(Uses) == 0 {
		return Refuse("%s has no uses of %s left.", c, e.Name)
	}
	e.Stats = e.Stats.With(Uses, Value{N: e.Int(Uses) - 1})
	c.replaceEntry(e)
	return nil
}

// UseItem carries out UseItemVerb for an item of ItemSpec.
func (s *Step) UseItem(d Deed) error {
	item, err := d.Entry(What, Item)
	if err != nil {
		return err
	}
	target := d.Actor
	if d.Targets == nil || d.Targets[0] == d.Actor {
		s.Headline("%s uses %s", d.Actor, item.Name)
	} else {
		target = d.Targets[0]
		s.Headline("%s uses %s on %s", d.Actor, item.Name, target)
	}
	if target.Down && !item.Has(Healing) {
		return Refuse("%s is down, and only healing can help.", target)
	}
	if err := cmp.Or(s.CheckReach(d, target, 0), target.RoomFor(item), s.SpendUse(d.Actor, item)); err != nil {
		return err
	}
	if item.Has(Healing) {
		healing := s.Dice(item.Word(Healing)).NotNegative()
		s.Report(nil, Roll{Label: "Healing", Sum: healing})
		s.Heal(target, HP, healing.Total)
	}
	s.Bestow(target, item)
	return nil
}

// Improve moves a number for good: in the fight, and on the sheet that the combatant came from.
func (s *Step) Improve(c *Combatant, stat Stat, by int) {
	base, given := c.Stats[stat]
	if !given {
		base = s.System.Field(stat).DefaultValue()
	}
	c.Set(stat, Value{N: base.N + by})
	change := SheetChange{Sheet: c.Sheet, Stat: stat, N: by}
	if c.Sheet.Owner != "" { // once for a sheet, however many copies of it are fighting
		s.resolution.Sheets = with(without(s.resolution.Sheets, func(other SheetChange) bool { return other == change }), change)
	}
}
