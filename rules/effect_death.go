package rules

import (
	"slices"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Death is a field on a sheet and a condition in a fight. This file carries it from one to the other.

// withDeath gives a game that has the condition the field for it.
func withDeath(fields []sheet.Field, conditions []state.Condition) []sheet.Field {
	has := slices.ContainsFunc(fields, func(f sheet.Field) bool { return f.Name == sheet.Dead })
	if has || !slices.Contains(conditions, state.Dead) {
		return fields
	}
	return lists.With(fields, sheet.DeadField)
}

// Raises reports whether a power says that it brings the dead back.
func Raises(e sheet.Entry) bool {
	return e.Has(sheet.Clears) && names.Fold(e.Word(sheet.Clears)) == string(state.Dead)
}

// AsSheet is a combatant as a sheet that can be edited.
func AsSheet(c *state.Combatant) sheet.Sheet {
	return sheet.Sheet{Name: c.Name, Stats: WithDeath(c, c.Stats), Entries: c.Entries}
}

// WithDeath adds to some stats the combatant's death, if it is dead.
func WithDeath(c *state.Combatant, stats sheet.Stats) sheet.Stats {
	if c.Is(state.Dead) {
		return stats.With(sheet.Dead, sheet.Value{N: 1})
	}
	return stats
}

// TakeDeath makes the field among a combatant's stats its condition, and reports whether it was there.
func TakeDeath(c *state.Combatant) bool {
	if c.Stats[sheet.Dead].N != 1 {
		return false
	}
	c.SetStats(c.Stats.Without(sheet.Dead))
	c.Unmark(state.Dying)
	c.Unmark(state.Stable)
	c.Mark(state.Dead)
	return true
}

// DeathChanges says that a combatant has died or been raised since its sheet had some stats.
// It goes before any change to a pool, as the dead take no healing.
func DeathChanges(was sheet.Stats, c *state.Combatant) []state.SheetChange {
	by := WithDeath(c, nil)[sheet.Dead].N - was[sheet.Dead].N
	if by == 0 {
		return nil
	}
	return []state.SheetChange{{Sheet: c.Sheet, Stat: sheet.Dead, N: by}}
}

// amendDeath kills a sheet's character if by is positive, and else raises it.
func (sys *System) amendDeath(was sheet.Sheet, by int) (now sheet.Sheet, changed bool) {
	now = was.Raised()
	if by > 0 {
		now = sys.Killed(was)
	}
	return now, now.Dead() != was.Dead()
}

// NoteDeaths tells the table, as a fight ends, whose sheets neither healing nor a rest will mend.
func NoteDeaths(s *Step) {
	dead := lists.Without(lists.With(s.State.Combatants, s.State.Departed...), func(c *state.Combatant) bool { return !c.Hero || c.Sheet.Owner == "" || !c.Is(state.Dead) })
	if dead != nil {
		s.Note("The dead stay dead: %s. Only a GM, with /gm heal, or a power with clears=dead brings them back.", state.NameList(dead))
	}
}

// EditAsGM is Edit by a party's GM, who may raise the dead.
func (sys *System) EditAsGM(was sheet.Sheet, stats string, src dice.Source) (sheet.Sheet, []string, error) {
	pairs, err := sys.SheetPairs(stats)
	if err != nil {
		return was, nil, err
	}
	return sys.Revise(sheet.Draft{Sheet: was, Dice: src, MayRaise: true}, pairs)
}
