package rules

import (
	"cmp"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// SpendUse counts one use of an entry whose uses are limited.
func (s *Step) SpendUse(c *state.Combatant, e sheet.Entry) error {
	if err := CheckUse(c, e); err != nil {
		return err
	}
	if s.Meter != nil && (e.Has(sheet.Uses) || e.Counted()) {
		s.Meter.Used(c, e.Name)
	}
	e = s.TakeStock(c, e)
	if !e.Has(sheet.Uses) {
		return nil
	}
	e.Stats = e.Stats.With(sheet.Uses, sheet.Value{N: e.Int(sheet.Uses) - 1})
	c.ReplaceEntry(e)
	return nil
}

// UsedUp reports whether CheckUse would refuse an entry.
func UsedUp(e *sheet.Entry) bool {
	uses, limited := e.Field(sheet.Uses)
	return limited && uses.N == 0 || e.Counted() && e.Int(sheet.Count) == 0
}

// CheckUse refuses an entry whose uses are spent.
func CheckUse(c *state.Combatant, e sheet.Entry) error {
	if e.Has(sheet.Uses) && e.Int(sheet.Uses) == 0 {
		return Refuse("%s has no uses of %s left.", c, e.Name)
	}
	return CheckStock(c, e)
}

// CheckEquip refuses what Step.Equip would.
func (f *Fight) CheckEquip(d Deed) error {
	_, err := f.toEquip(d)
	return err
}

func (f *Fight) toEquip(d Deed) (sheet.Entry, error) {
	c := d.Actor
	e, err := f.pickEntry("weapon or gear", c, d.Args[What], sheet.Weapon, sheet.Gear)
	if err == nil && e.Kind == sheet.Weapon && e.Name == cmp.Or(c.Holding, sheet.Unarmed) {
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
	case e.Kind == sheet.Gear:
		e.Off = !e.Off
		c.ReplaceEntry(e)
		s.Headline("%s %s %s", c, map[bool]string{true: "takes off", false: "puts on"}[e.Off], e.Name)
	case e.Unarmed():
		s.Headline("%s puts %s away", c, c.Holding)
		c.Hold("")
	default:
		s.Headline("%s takes up %s", c, e.Name)
		c.Hold(e.Name)
	}
	return nil
}
