package rules

import (
	"slices"

	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// Death is a field on a sheet and a condition in a fight. This file carries it from one to the other.

// withDeath gives a game that has the condition the field for it.
func withDeath(fields []Field, conditions []Condition) []Field {
	has := slices.ContainsFunc(fields, func(f Field) bool { return f.Name == sheet.Dead })
	if has || !slices.Contains(conditions, Dead) {
		return fields
	}
	return with(fields, sheet.DeadField)
}

// Raises reports whether a power says that it brings the dead back.
func Raises(e Entry) bool { return e.Has(sheet.Clears) && Fold(e.Word(sheet.Clears)) == string(Dead) }

// asSheet is a combatant as a sheet that can be edited.
func (c *Combatant) asSheet() Sheet {
	return Sheet{Name: c.Name, Stats: c.withDeath(c.Stats), Entries: c.Entries}
}

// withDeath adds to some stats the combatant's death, if it is dead.
func (c *Combatant) withDeath(stats Stats) Stats {
	if c.Is(Dead) {
		return stats.With(sheet.Dead, Value{N: 1})
	}
	return stats
}

// takeDeath makes the field among a combatant's stats its condition, and reports whether it was there.
func (c *Combatant) takeDeath() bool {
	if c.Stats[sheet.Dead].N != 1 {
		return false
	}
	c.setStats(c.Stats.Without(sheet.Dead))
	c.Unmark(Dying)
	c.Unmark(Stable)
	c.Mark(Dead)
	return true
}

// deathChanges says that a combatant has died or been raised since its sheet had some stats.
// It goes before any change to a pool, as the dead take no healing.
func deathChanges(was Stats, c *Combatant) []SheetChange {
	by := c.withDeath(nil)[sheet.Dead].N - was[sheet.Dead].N
	if by == 0 {
		return nil
	}
	return []SheetChange{{Sheet: c.Sheet, Stat: sheet.Dead, N: by}}
}

// amendDeath kills a sheet's character if by is positive, and else raises it.
func (sys *System) amendDeath(was Sheet, by int) (now Sheet, changed bool) {
	if now = was.Raised(); by > 0 {
		now = sys.Killed(was)
	}
	return now, now.Dead() != was.Dead()
}

// noteDeaths tells the table, as a fight ends, whose sheets neither healing nor a rest will mend.
func noteDeaths(s *Step) {
	dead := without(with(s.State.Combatants, s.State.Departed...), func(c *Combatant) bool { return !c.Hero || c.Sheet.Owner == "" || !c.Is(Dead) })
	if dead != nil {
		s.Note("The dead stay dead: %s. Only a GM, with /gm heal, or a power with clears=dead brings them back.", nameList(dead))
	}
}

// Rest refills a sheet's pools, and says so if death keeps any empty.
func (sys *System) Rest(was Sheet) (_ Sheet, notes []string) {
	if was.Dead() {
		notes = []string{"No rest heals the dead."}
	}
	return sys.Rested(was), notes
}

// EditAsGM is Edit by a party's GM, who may raise the dead.
func (sys *System) EditAsGM(was Sheet, stats string, src dice.Source) (Sheet, []string, error) {
	pairs, err := sheet.SplitPairs(stats)
	if err != nil {
		return was, nil, err
	}
	return sys.Revise(Draft{Sheet: was, Dice: src, MayRaise: true}, pairs)
}
