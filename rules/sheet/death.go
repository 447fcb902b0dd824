package sheet

import "riposte/rules/refusal"

// Dead is 1 on the sheet of a character who has died.
const Dead Stat = "dead"

// DeadField is on the sheets of every game that has death.
var DeadField = Field{Name: Dead, Max: 1, Optional: true, Fixed: true, Help: "1 once it has died; only a GM, or a power with `clears=dead`, undoes that"}

// Dead reports whether the character has died. Its vital pools are then empty, and stay so.
func (sheet Sheet) Dead() bool { return sheet.Stats[Dead].N == 1 }

// Killed returns the sheet dead.
func (schema *Schema) Killed(sheet Sheet) Sheet {
	sheet.Stats = sheet.Stats.With(Dead, Value{N: 1})
	for _, f := range schema.vitals {
		sheet = schema.WithPoolAt(sheet, f.Name, 0)
	}
	return sheet
}

// Raised returns the sheet alive, with its pools as they were.
func (sheet Sheet) Raised() Sheet {
	sheet.Stats = sheet.Stats.Without(Dead)
	return sheet
}

// settleDeath holds a changed draft to its death, unless a GM has taken that off it or given it health.
func (schema *Schema) settleDeath(d *Draft) error {
	wasDead, mayRaise := d.Before[Dead].N == 1, d.ByGM || d.MayRaise
	healed := d.Dead() && schema.hasHealth(schema.WithPools(d.Stats, d.Sheet))
	switch {
	case wasDead && !d.Dead() && !mayRaise:
		return refusal.New("%s is dead. Only a GM, with /gm heal, or a power with clears=dead undoes that.", d.Name)
	case !d.Dead(), wasDead && healed && mayRaise:
		delete(d.Stats, Dead)
	default:
		d.Sheet = schema.Killed(d.Sheet)
		if wasDead && healed {
			d.Notes = append(d.Notes, d.Name+" is dead, and stays at 0 until a GM, or a power with clears=dead, raises them.")
		}
	}
	return nil
}

func (schema *Schema) hasHealth(stats Stats) bool {
	_, left := schema.HealthOf(func(pool Stat) Value { return stats[pool] })
	return left > 0
}
