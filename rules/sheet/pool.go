package sheet

import (
	"slices"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/internal/refusal"
)

// Pools lists the game's pools.
func (schema *Schema) Pools() []Field {
	return slices.DeleteFunc(slices.Clone(schema.fields), func(f Field) bool { return !f.IsPool() })
}

// FindPool reads a typed pool. None means the vital one, if the game has just one.
func (schema *Schema) FindPool(typed string) (*Field, error) {
	pools := schema.Pools()
	name := func(f Field) string { return string(f.Name) }
	if typed == "" {
		vital := slices.DeleteFunc(slices.Clone(pools), func(f Field) bool { return !f.Vital })
		if len(vital) > 1 {
			return nil, refusal.New("%s has no single pool of health. Say which with pool: %s.", schema.game, markdown.List(names.Of(vital, name)))
		}
		return &vital[0], nil
	}
	if f, err := FindField(pools, typed); err == nil {
		return f, nil
	}
	f, err := names.Pick("pool", typed, pools, name)
	return &f, err
}

// Rested returns the sheet with its pools refilled.
func (schema *Schema) Rested(sheet Sheet) Sheet {
	for stat, v := range sheet.Stats {
		if v.N >= v.Max {
			continue
		}
		sheet.Stats = sheet.Stats.With(stat, Full(v.Max))
		// A pool that was written down only for its wear follows its default again.
		if bare := (Sheet{Stats: sheet.Stats.Without(stat), Entries: sheet.Entries}); schema.Field(stat).Derive != nil && schema.WithPools(bare.Stats, bare)[stat].Max == v.Max {
			sheet.Stats = bare.Stats
		}
	}
	return sheet
}

// WithPools writes down the pools that were left to their defaults, so that they can move.
// One that derives to nothing waits until it has a size.
func (schema *Schema) WithPools(stats Stats, mods Modifiers) Stats {
	for i := range schema.fields {
		if f := &schema.fields[i]; f.IsPool() && !f.Optional {
			if _, given := stats[f.Name]; given {
				continue
			} else if most := schema.Value(stats, mods, f.Name).Max; most > 0 || f.Derive == nil {
				stats = stats.With(f.Name, Full(most))
			}
		}
	}
	return stats
}

// Health is the fullness, from 0 to 1, of the emptiest vital pool. The pools must be written down.
func (schema *Schema) Health(stats Stats) float64 {
	least := 1.0
	for i := range schema.fields {
		if f := &schema.fields[i]; f.Vital {
			v := stats[f.Name]
			least = min(least, float64(v.N)/float64(max(v.Max, 1)))
		}
	}
	return least
}
