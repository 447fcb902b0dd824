package sheet

import (
	"math"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// Pools lists the game's pools.
func (schema *Schema) Pools() []Field {
	return lists.Without(schema.fields, func(f Field) bool { return !f.IsPool() })
}

// FindPool reads a typed pool. None means the vital one, if the game has just one.
func (schema *Schema) FindPool(typed string) (*Field, error) {
	pools := schema.Pools()
	name := func(f Field) string { return string(f.Name) }
	if typed == "" {
		vital := lists.Without(pools, func(f Field) bool { return !f.Vital })
		if len(vital) > 1 && !vital[0].Survivable {
			return nil, refusal.New("%s has no single pool of health. Say which with pool: %s.", schema.game, markdown.List(lists.Each(vital, name)))
		}
		return &vital[0], nil
	}
	if f, err := FindField(pools, typed); err == nil {
		return f, nil
	}
	f, err := names.Pick("pool", typed, pools, name)
	return &f, err
}

// Rested returns the sheet with all its pools and uses back, but for the health of the dead, and under no effect.
func (schema *Schema) Rested(sheet Sheet) Sheet {
	for _, f := range schema.Pools() {
		sheet = schema.WithPoolAt(sheet, f.Name, MaxNumber)
	}
	sheet.Effects = nil
	for _, e := range schema.Current(sheet.Entries) {
		if e.Has(Regain) {
			sheet = schema.WithSpent(sheet, e.Name, -MaxNumber)
		}
	}
	return schema.AfterRest(sheet, LongRest)
}

// WithPoolAt returns the sheet with a pool's figure at n, or as near as 0, its maximum and death allow.
func (schema *Schema) WithPoolAt(sheet Sheet, pool Stat, n int) Sheet {
	if sheet.Dead() && schema.Field(pool).Vital {
		n = 0
	}
	was := schema.Base(sheet, pool)
	now := Value{N: min(max(n, 0), was.Max), Max: was.Max}
	if now == was {
		return sheet
	}
	// A pool that was written down only for its wear follows its default again.
	sheet.Stats = sheet.Stats.Without(pool)
	if schema.Field(pool).Derive == nil || schema.Base(sheet, pool) != now {
		sheet.Stats = sheet.Stats.With(pool, now)
	}
	return sheet
}

// WithPools writes down the pools that were left to their defaults, so that they can move.
// One that derives to nothing waits until it has a size.
func (schema *Schema) WithPools(stats Stats, mods Modifiers) Stats {
	for _, f := range schema.everyonesPools {
		if _, given := stats[f.Name]; given {
			continue
		} else if most := schema.Value(stats, mods, f.Name).Max; most > 0 || f.Derive == nil {
			stats = stats.With(f.Name, Full(most))
		}
	}
	return stats
}

// Health is the share that HealthOf gives. The pools must be written down.
func (schema *Schema) Health(stats Stats) float64 {
	share, _ := schema.HealthOf(func(pool Stat) Value { return stats[pool] })
	return share
}

// leastHealth is the share of someone who stands with every pool empty.
const leastHealth = 0.001

// HealthOf is the fullness, from 0 to 1, of the emptiest vital pool, and the least that one holds.
// Where some are survivable they all count as one, whose share is 0 only for someone who cannot stand.
func (schema *Schema) HealthOf(pool func(Stat) Value) (share float64, left int) {
	var all Value
	survivable := false
	share, left = 1, math.MaxInt
	for _, f := range schema.vitals {
		v := pool(f.Name)
		all.N, all.Max, survivable = all.N+v.N, all.Max+v.Max, survivable || f.Survivable
		if !f.Survivable {
			share, left = min(share, v.Share()), min(left, v.N)
		}
	}
	if survivable && share > 0 && all.Max > 0 {
		return max(all.Share(), leastHealth), all.N
	}
	return share, min(left, all.N)
}

// Share is a pool's fullness, from 0 to 1.
func (v Value) Share() float64 { return float64(v.N) / float64(max(v.Max, 1)) }
