package state

import (
	"maps"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// A StatCache spares a Run working out a combatant's stats at each reading. Outside a Run there is none.
//
// It holds as long as Stats, Entries, Effects, Conditions and Holding change only through the combatant's methods.
type StatCache struct {
	owner   *Combatant // a copy of it, such as tactics try out, reads past the cache
	object  bool
	changes *int // counts those to any Build of the Run

	// The owner's Stats as each Reset hands them out, whom they were copied from, and the pools written since.
	stats   sheet.Stats
	entries []sheet.Entry
	source  *Combatant
	first   *Build
	written []sheet.Stat
	altered bool // the owner has other Stats by now

	pools       []cachedPool // as Stats has them
	builds      builds
	moving      []movingStat // of the current Build
	unsteady    int          // counts the readings of stats that do not follow from a Build alone
	conditional int          // counts the times that a stat was found to depend on the fight

	health      Vitals
	healthKnown bool
	alone       [1]*Combatant
}

type cachedPool struct {
	name sheet.Stat
	sheet.Value
}

// A knownStat is a stat of a Build.
type knownStat struct {
	sheet.Value
	steady      bool // it follows from the Build alone, and this is its value
	bare        bool // it is a pool that reads as it is written down
	conditional bool // a feature may change it at any time

	asked, held bool // of an optional one, whether it is there at all

	follows sheet.Stat  // a pool
	byPool  []keptValue // what it has been for each figure in that, where it read no other
}

type keptValue struct {
	sheet.Value
	known bool
}

// A movingStat follows pools, and holds until one of them is written.
type movingStat struct {
	sheet.Value
	index int
	pool  sheet.Stat // or anyPool
}

const anyPool = "*"

// Vitals is the emptiest vital pool, by its share and by its figure.
type Vitals struct {
	Share float64
	Left  int
}

// Cached reports whether this very combatant, and not a copy, owns a StatCache.
func (c *Combatant) Cached() bool { return c.Cache != nil && c.Cache.owner == c }

// Original is the owner of the cache, if this is that or a copy that differs only in its weapon. Otherwise it is nil.
func (c *Combatant) Original() *Combatant {
	if c.Cache == nil || c.Cache.owner.At != c.At || !lists.IdenticalMaps(c.Cache.owner.Stats, c.Stats) {
		return nil
	}
	return c.Cache.owner
}

// Adopt gives a Run's copy of a combatant this cache, and Stats of its own. The source must never change.
func (cache *StatCache) Adopt(c, source *Combatant, changes *int) {
	if cache.source != source {
		*cache = StatCache{source: source, changes: changes, stats: maps.Clone(source.Stats), entries: sheet.Indexed(source.Entries), altered: true}
		cache.builds.known = map[buildKey]*Build{}
	}
	c.Cache, c.Stats, c.Entries, cache.owner = cache, cache.stats, cache.entries, c
	for _, pool := range cache.written {
		c.WritePool(pool, source.Stats[pool])
	}
	if cache.altered {
		c.SetStats(cache.stats)
	}
	cache.written, cache.altered = cache.written[:0], false
	c.forgetBuild()
	if cache.first == nil {
		cache.first = c.Build()
	}
	c.Built = cache.first
}

// SetStats replaces the stats, and keeps the cache true.
func (c *Combatant) SetStats(stats sheet.Stats) {
	c.Stats = stats
	c.forgetBuild()
	if c.Cached() {
		c.Cache.healthKnown, c.Cache.object = false, stats[sheet.Object].N == 1
		c.Cache.altered, c.Cache.pools = true, c.Cache.pools[:0]
	}
}

// WritePool changes a pool in place, as nothing else holds a Run's maps.
func (c *Combatant) WritePool(pool sheet.Stat, v sheet.Value) {
	c.Stats[pool] = v
	if c.Cached() {
		if len(c.Cache.moving) > 0 {
			c.Cache.moving = slices.DeleteFunc(c.Cache.moving, func(s movingStat) bool { return s.pool == pool || s.pool == anyPool })
		}
		c.Cache.healthKnown = false
		if known := c.Cache.pool(pool); known != nil {
			*known = v
		}
		if !c.Cache.altered && !slices.Contains(c.Cache.written, pool) {
			c.Cache.written = append(c.Cache.written, pool)
		}
	}
}

// Pool is a pool as it is written down, with no modifiers. One that is not has a Max of 0.
func (c *Combatant) Pool(name sheet.Stat) sheet.Value {
	if c.Cached() {
		for i := range c.Cache.pools {
			if pool := &c.Cache.pools[i]; lists.Same(pool.name, name) {
				return pool.Value
			}
		}
	}
	return c.findPool(name)
}

func (c *Combatant) findPool(name sheet.Stat) sheet.Value {
	if !c.Cached() {
		return c.Stats[name]
	}
	v := c.Stats[name]
	c.Cache.pools = append(c.Cache.pools, cachedPool{name, v})
	return v
}

func (cache *StatCache) pool(name sheet.Stat) *sheet.Value {
	for i := range cache.pools {
		if lists.Same(cache.pools[i].name, name) {
			return &cache.pools[i].Value
		}
	}
	return nil
}

// Steady is a stat that is known to follow from the Build alone, or else nil.
func (b *Build) Steady(f *sheet.Field) *sheet.Value {
	if b == nil || f.Index >= len(b.stats) || !b.stats[f.Index].steady {
		return nil
	}
	return &b.stats[f.Index].Value
}

// Bare reports whether a stat is known to be a pool that reads as it is written down.
func (b *Build) Bare(f *sheet.Field) bool {
	return b != nil && f.Index < len(b.stats) && b.stats[f.Index].bare
}

// Holds reports whether a combatant has an optional field.
func (c *Combatant) Holds(f *sheet.Field) bool {
	b := c.Build()
	if b == nil || f.Index >= len(b.stats) {
		return f.Holds(c.Stats, c)
	}
	known := &b.stats[f.Index]
	if !known.asked {
		known.asked, known.held = true, f.Holds(c.Stats, c)
	}
	return known.held
}

// Stat is a stat of the cache's owner, worked out only if it is not known. modifiers is asked only then.
func (cache *StatCache) Stat(sys *sheet.Schema, f *sheet.Field, modifiers func() sheet.Modifiers) sheet.Value {
	c := cache.owner
	b := c.Build()
	if b.stats == nil {
		b.stats = make([]knownStat, sys.FieldCount())
	}
	known := &b.stats[f.Index]
	if known.steady {
		return known.Value
	}
	cache.unsteady++
	if known.bare {
		return c.Pool(f.Name)
	}
	for i := range cache.moving {
		if cache.moving[i].index == f.Index {
			return cache.moving[i].Value
		}
	}
	if known.follows != "" {
		if n := c.Pool(known.follows).N; n >= 0 && n < len(known.byPool) && known.byPool[n].known {
			return known.byPool[n].Value
		}
	}
	if known.conditional {
		return sys.Value(c.Stats, modifiers(), f.Name)
	}
	reads, before := poolsRead{Modifiers: modifiers(), sys: sys}, cache.conditional
	v := sys.Value(c.Stats, &reads, f.Name)
	switch {
	case cache.conditional != before:
		known.conditional = true
	case f.IsPool() && f.Adjust == nil && c.Pool(f.Name).Max > 0 && c.Modifier(f.Name) == 0:
		known.bare = true
	case reads.pool != "":
		cache.moving = append(cache.moving, movingStat{v, f.Index, reads.pool})
		if b.Kept && reads.pool != anyPool {
			known.keep(reads.pool, c.Pool(reads.pool).N, v)
		}
	default:
		known.Value, known.steady = v, true
		cache.unsteady--
	}
	return v
}

// mostKept is the highest figure of a pool for which a stat that follows it is kept.
const mostKept = 255

func (known *knownStat) keep(pool sheet.Stat, n int, v sheet.Value) {
	if n < 0 || n > mostKept || known.follows != "" && known.follows != pool {
		return
	}
	known.follows = pool
	known.byPool = append(known.byPool, make([]keptValue, max(n+1-len(known.byPool), 0))...)
	known.byPool[n] = keptValue{v, true}
}

// poolsRead learns which pools a stat follows, as the modifier of each field is asked for when that is read.
type poolsRead struct {
	sheet.Modifiers
	sys  *sheet.Schema
	pool sheet.Stat
}

func (r *poolsRead) Modifier(stat sheet.Stat) int {
	switch f := r.sys.Field(stat); {
	case f.Innate && f.Derive != nil, f.IsPool() && r.pool != "" && r.pool != stat: // an innate one reads with no modifiers
		r.pool = anyPool
	case f.IsPool():
		r.pool = stat
	}
	return r.Modifiers.Modifier(stat)
}

// StatIsConditional tells a Run not to keep the stat that is being worked out, as it depends on more than the combatant.
func (c *Combatant) StatIsConditional() {
	if c.Cached() {
		c.Cache.conditional++
	}
}

// Vitals is how much health the combatant has.
func (c *Combatant) Vitals(sys *sheet.Schema) Vitals {
	if c.Cached() && c.Cache.healthKnown {
		return c.Cache.health
	}
	var health Vitals
	health.Share, health.Left = sys.HealthOf(c.Pool)
	if c.Cached() {
		c.Cache.health, c.Cache.healthKnown = health, true
	}
	return health
}

// AsList is a list of one. In a Run it is the same list each time, so it is only for reading.
func (c *Combatant) AsList() []*Combatant {
	if !c.Cached() {
		return []*Combatant{c}
	}
	c.Cache.alone[0] = c
	return c.Cache.alone[:]
}
