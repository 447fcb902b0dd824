package state

import (
	"maps"
	"slices"

	"riposte/rules/sheet"
)

// A StatCache spares a Run working out a combatant's stats at each reading. Outside a Run there is none.
//
// It holds as long as Stats changes only through SetStats and movePool, and Entries and Effects are replaced and never
// written to. Every game promises that.
type StatCache struct {
	owner  *Combatant // a copy of it, such as tactics try out, reads past the cache
	object bool

	// The owner's Stats as each Reset hands them out, whom they were copied from, and the pools written since.
	stats   sheet.Stats
	source  *Combatant
	written []sheet.Stat
	altered bool // the owner has other Stats by now

	entries []sheet.Entry // those that the values were worked out with
	effects []Effect
	known   uint32 // a bit for each of values that holds
	steady  uint32 // and for each that does not follow a pool
	values  [32]cachedStat

	health      Vitals
	healthKnown bool
	alone       [1]*Combatant

	derived [2]derived // from the entries that the owner began with, and from its latest
}

type cachedStat struct {
	name sheet.Stat
	sheet.Value
}

// Vitals is the emptiest vital pool, by its share and by its figure.
type Vitals struct {
	Share float64
	Left  int
}

// Cached reports whether this very combatant, and not a copy, owns a StatCache.
func (c *Combatant) Cached() bool { return c.Cache != nil && c.Cache.owner == c }

// Adopt gives a Run's copy of a combatant this cache, and Stats of its own. The source must never change.
func (cache *StatCache) Adopt(c, source *Combatant) {
	if cache.source != source {
		*cache = StatCache{source: source, stats: maps.Clone(source.Stats), altered: true}
	}
	c.Cache, c.Stats, cache.owner = cache, cache.stats, c
	for _, pool := range cache.written {
		c.WritePool(pool, source.Stats[pool])
	}
	if cache.altered {
		c.SetStats(cache.stats)
	}
	cache.written, cache.altered = cache.written[:0], false
}

// SetStats replaces the stats, and keeps the cache true.
func (c *Combatant) SetStats(stats sheet.Stats) {
	c.Stats = stats
	if c.Cached() {
		c.Cache.known, c.Cache.healthKnown, c.Cache.object = 0, false, stats[sheet.Object].N == 1
		c.Cache.altered = true
	}
}

// WritePool changes a pool in place, as nothing else holds a Run's maps.
func (c *Combatant) WritePool(pool sheet.Stat, v sheet.Value) {
	c.Stats[pool] = v
	if c.Cached() {
		c.Cache.known, c.Cache.healthKnown = c.Cache.known&c.Cache.steady, false
		if !c.Cache.altered && !slices.Contains(c.Cache.written, pool) {
			c.Cache.written = append(c.Cache.written, pool)
		}
	}
}

// Stat is a stat of the cache's owner, worked out only if it is not known. The next call may overwrite it.
func (cache *StatCache) Stat(sys *sheet.Schema, stat sheet.Stat) *sheet.Value {
	c := cache.owner
	if !sameSlice(cache.entries, c.Entries) || !sameSlice(cache.effects, c.Effects) {
		cache.known, cache.entries, cache.effects = 0, c.Entries, c.Effects
	}
	// Names that come to the same place only push each other out.
	i := (uint(stat[0]) + 5*uint(stat[len(stat)/2]) + 11*uint(stat[len(stat)-1]) + 3*uint(len(stat))) % uint(len(cache.values))
	at, bit := &cache.values[i], uint32(1)<<i
	if cache.known&bit == 0 || at.name != stat {
		at.name, at.Value = stat, sys.Value(c.Stats, c, stat)
		cache.known, cache.steady = cache.known|bit, cache.steady&^bit
		if f := sys.Field(stat); !f.IsPool() && f.Derive == nil && f.Adjust == nil {
			cache.steady |= bit
		}
	}
	return &at.Value
}

type derived struct {
	entries []sheet.Entry
	value   any
}

// FromEntries gives what a function makes of a combatant's entries, and of nothing else. A Run remembers it by its type.
func FromEntries[T any](c *Combatant, work func([]sheet.Entry) T) T {
	if !c.Cached() {
		return work(c.Entries)
	}
	d := &c.Cache.derived[1]
	if sameSlice(c.Entries, c.Cache.source.Entries) {
		d = &c.Cache.derived[0]
	}
	value, known := d.value.(T)
	if !known || !sameSlice(d.entries, c.Entries) {
		value = work(c.Entries)
		*d = derived{c.Entries, value}
	}
	return value
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Vitals is how much health the combatant has.
func (c *Combatant) Vitals(sys *sheet.Schema) Vitals {
	if !c.Cached() {
		return Vitals{sys.Health(c.Stats), sys.HealthLeft(c.Stats)}
	} else if !c.Cache.healthKnown {
		c.Cache.health, c.Cache.healthKnown = Vitals{sys.Health(c.Stats), sys.HealthLeft(c.Stats)}, true
	}
	return c.Cache.health
}

// AsList is a list of one. In a Run it is the same list each time, so it is only for reading.
func (c *Combatant) AsList() []*Combatant {
	if !c.Cached() {
		return []*Combatant{c}
	}
	c.Cache.alone[0] = c
	return c.Cache.alone[:]
}
