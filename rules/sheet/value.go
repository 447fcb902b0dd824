package sheet

// Modifiers are whatever adds to a character's stats: its gear and, in a fight, its effects.
type Modifiers interface{ Modifier(Stat) int }

// Modifier is what the sheet's gear adds to a stat.
func (sheet Sheet) Modifier(stat Stat) (sum int) {
	for i := range sheet.Entries {
		if e := &sheet.Entries[i]; len(e.Mods) > 0 && (e.Kind == Gear || e.Is(Passive)) && !e.Off {
			sum += e.Mods[stat]
		}
	}
	return sum
}

// Value gives a stat as it stands now, with defaults and modifiers applied. mods may be nil.
func (schema *Schema) Value(stats Stats, mods Modifiers, stat Stat) Value {
	f := schema.Field(stat)
	v := schema.unadjusted(stats, mods, f)
	if f.Adjust != nil {
		return f.Adjust(func(other Stat) Value { return schema.Value(stats, mods, other) }, v)
	}
	return v
}

// unadjusted is Value before Field.Adjust. Defaults derive from it, so that a stat may be adjusted by one that derives from it.
func (schema *Schema) unadjusted(stats Stats, mods Modifiers, f *Field) Value {
	v := schema.base(stats, mods, f)
	if mods == nil {
		return v
	}
	if by := mods.Modifier(f.Name); by != 0 && f.Kind == Score {
		v.N = max(v.N+by, min(v.N, 1)) // only a wound brings someone down
	} else if by != 0 {
		v.N = f.Clamp(v.N + by)
	}
	return v
}

// base is a field as given, or else its default, before its own modifiers.
func (schema *Schema) base(stats Stats, mods Modifiers, f *Field) Value {
	switch v, given := stats[f.Name]; {
	case given:
		return v
	case f.Derive == nil:
		return f.DefaultValue()
	case f.Innate:
		return schema.derive(stats, nil, f)
	}
	return schema.derive(stats, mods, f)
}

// Base is a sheet's stat as given, or else its default, before its own modifiers.
func (schema *Schema) Base(sheet Sheet, stat Stat) Value {
	return schema.base(sheet.Stats, sheet, schema.Field(stat))
}

// derive is apart from base so that only a derived field pays for the closure.
func (schema *Schema) derive(stats Stats, mods Modifiers, f *Field) Value {
	return f.Derive(func(other Stat) Value { return schema.unadjusted(stats, mods, schema.Field(other)) })
}

// Holds reports whether a character has a field, which it may lack if that is optional.
func (f *Field) Holds(stats Stats, mods Modifiers) bool {
	_, given := stats[f.Name]
	return given || !f.Optional || mods.Modifier(f.Name) != 0 || f.Held != nil && f.Held(stats)
}

// Clamp brings a number within the field's bounds.
func (f *Field) Clamp(n int) int {
	low, high := f.bounds()
	return min(max(n, low), high)
}
