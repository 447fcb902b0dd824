package rules

// A SheetRef names a member's sheet. The zero value stands for a built-in character.
type SheetRef struct {
	Owner UserID `json:"owner"`
	Name  string `json:"name"`
}

// A SheetChange is what a fight does to a sheet: it moves a number by N, or leaves a pool at N.
type SheetChange struct {
	Sheet SheetRef `json:"sheet"`
	Stat  Stat     `json:"stat"`
	N     int      `json:"n"`
}

// Amend applies a change, and reports whether it made any difference.
func (sys *System) Amend(sheet Sheet, change SheetChange) (Sheet, bool) {
	f, c := sys.Field(change.Stat), sys.newCombatant(sheet)
	had, given := c.Stats[change.Stat]
	if !given {
		had = f.DefaultValue()
	}
	now := Value{N: min(change.N, had.Max), Max: had.Max}
	if !f.IsPool() {
		now.N = f.Clamp(had.N + change.N)
	}
	if now == had {
		return sheet, false
	}
	sheet.Stats = sheet.Stats.With(change.Stat, now)
	return sheet, true
}
