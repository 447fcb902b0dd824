package rules

import (
	"cmp"

	"riposte/rules/sheet"
)

// SpendUse counts one use of an entry whose uses are limited.
func (s *Step) SpendUse(c *Combatant, e Entry) error {
	if err := c.CheckUse(e); err != nil {
		return err
	} else if e = s.takeStock(c, e); !e.Has(Uses) {
		return nil
	}
	e.Stats = e.Stats.With(Uses, Value{N: e.Int(Uses) - 1})
	c.replaceEntry(e)
	return nil
}

// CheckUse refuses an entry whose uses are spent.
func (c *Combatant) CheckUse(e Entry) error {
	if e.Has(Uses) && e.Int(Uses) == 0 {
		return Refuse("%s has no uses of %s left.", c, e.Name)
	}
	return c.checkStock(e)
}

// CheckEquip refuses what Step.Equip would.
func (f *Fight) CheckEquip(d Deed) error {
	_, err := f.toEquip(d)
	return err
}

func (f *Fight) toEquip(d Deed) (Entry, error) {
	c := d.Actor
	e, err := f.pickEntry("weapon or gear", c, d.Args[What], Weapon, Gear)
	if err == nil && e.Kind == Weapon && e.Name == cmp.Or(c.Holding, sheet.Unarmed) {
		err = Refuse("%s has %s in hand already.", c, cmp.Or(c.Holding, "nothing"))
	}
	return e, err
}

// Equip takes up a weapon, puts it away, or puts gear on or off.
func (s *Step) Equip(d Deed) error {
	c := d.Actor
	switch e, err := s.toEquip(d); {
	case err != nil:
		return err
	case e.Kind == Gear:
		e.Off = !e.Off
		c.replaceEntry(e)
		s.Headline("%s %s %s", c, map[bool]string{true: "takes off", false: "puts on"}[e.Off], e.Name)
	case e.Unarmed():
		s.Headline("%s puts %s away", c, c.Holding)
		c.Holding = ""
	default:
		s.Headline("%s takes up %s", c, e.Name)
		c.Holding = e.Name
	}
	return nil
}

func (f *Fight) toUse(d Deed) (item Entry, target *Combatant, err error) {
	if item, err = d.Entry(What, Item); err != nil {
		return item, nil, err
	}
	if target = d.Actor; d.Targets != nil {
		target = d.Targets[0]
	}
	if target.Down && !item.Has(Healing) {
		return item, nil, Refuse("%s is down, and only healing can help.", target)
	}
	return item, target, cmp.Or(f.CheckRange(d, target, 0), target.RoomFor(item), d.Actor.CheckUse(item))
}

// UseItem carries out UseItemVerb for an item of ItemSpec.
func (s *Step) UseItem(d Deed) error {
	item, target, err := s.toUse(d)
	if err != nil {
		return err
	}
	if target == d.Actor {
		s.Headline("%s uses %s", d.Actor, item.Name)
	} else {
		s.Headline("%s uses %s on %s", d.Actor, item.Name, target)
	}
	if item.Has(Healing) {
		healing := s.Dice(item.Word(Healing)).NotNegative()
		s.Report(nil, Roll{Label: "Healing", Sum: healing})
		s.Heal(target, s.System.vital, healing.Total)
	}
	s.Bestow(target, item)
	return s.SpendUse(d.Actor, item)
}
