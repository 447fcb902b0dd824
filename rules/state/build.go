package state

import (
	"maps"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// A Build is all that a combatant has and is under, but for what its pools hold. Whenever a combatant of a Run comes
// back to the same things, in any of its fights, it has the same Build. So what follows from them is worked out once.
type Build struct {
	Kept     bool // it will be met again; past the limits, each is new
	Filled   bool // it has no pool left to write down
	Untagged bool // it is known to have no tag, of an effect or of a feature
	Number   int  // tells it from its owner's other kept ones
	Game     any  // what the game has worked out from it

	stats       []knownStat // by Field.Index
	fromEntries any
	figures     [MostFigures]keptFigure
}

// The limits of what is kept for one combatant.
const (
	mostVersions = 64
	mostBuilds   = 128
)

// builds finds the Build of one combatant.
type builds struct {
	stats      versions[sheet.Stats]
	entries    versions[[]sheet.Entry]
	effects    versions[[]Effect]
	conditions versions[[]Condition]
	known      map[buildKey]*Build
}

type buildKey struct {
	stats, entries, effects, conditions int32
	holding                             string
}

// versions numbers the values that one part of a combatant has had.
type versions[T any] struct {
	now    T
	number int32 // from 1, or 0 if there was no room for it
	known  []T
}

// update gives the first value that was equal to this one, as keep made it.
func (v *versions[T]) update(now T, identical, equal func(a, b T) bool, keep func(T) T) T {
	if v.number != 0 && identical(v.now, now) {
		return now
	}
	i := slices.IndexFunc(v.known, func(known T) bool { return identical(known, now) || equal(known, now) })
	if i < 0 && len(v.known) < mostVersions {
		i, v.known = len(v.known), append(v.known, keep(now))
	}
	v.now, v.number = now, int32(i+1)
	if i >= 0 {
		v.now = v.known[i]
	}
	return v.now
}

func asItIs[T any](value T) T { return value }

// Build is nil outside a Run, and in one for a latecomer.
func (c *Combatant) Build() *Build {
	if c.Built == nil && c.Cache != nil {
		c.Cache.builds.find(c)
	}
	return c.Built
}

func (c *Combatant) forgetBuild() {
	c.Built = nil
	if c.Cached() {
		c.Cache.moving = c.Cache.moving[:0]
		*c.Cache.changes++
	}
}

func (b *builds) find(c *Combatant) {
	b.stats.update(c.Stats, lists.IdenticalMaps, equalButForPools, asItIs) // it keeps its own, which has its pools
	c.Entries = b.entries.update(c.Entries, lists.Identical, equalEntries, sheet.Indexed)
	c.Effects = b.effects.update(c.Effects, lists.Identical, equalEffects, asItIs)
	c.Conditions = b.conditions.update(c.Conditions, lists.Identical, slices.Equal, asItIs)
	key := buildKey{b.stats.number, b.entries.number, b.effects.number, b.conditions.number, c.Holding}
	c.Built = b.known[key]
	if c.Built != nil {
		return
	}
	c.Built = &Build{Number: len(b.known), Kept: min(key.stats, key.entries, key.effects, key.conditions) > 0 && len(b.known) < mostBuilds}
	if c.Built.Kept {
		b.known[key] = c.Built
	}
}

func equalButForPools(a, b sheet.Stats) bool {
	return maps.EqualFunc(a, b, func(x, y sheet.Value) bool { return x == y || x.Max > 0 && x.Max == y.Max })
}

func equalEntries(x, y []sheet.Entry) bool {
	if len(x) != len(y) {
		return false
	}
	for i := range x {
		if !equalEntry(&x[i], &y[i]) {
			return false
		}
	}
	return true
}

func equalEntry(a, b *sheet.Entry) bool {
	return a.Name == b.Name && a.Kind == b.Kind && a.Off == b.Off && a.From == b.From && a.Nature == b.Nature && a.Used == b.Used && a.Taken == b.Taken &&
		a.Granted == b.Granted && a.Unplayed == b.Unplayed && a.Imported == b.Imported && slices.Equal(a.Typed, b.Typed) &&
		equalMaps(a.Stats, b.Stats) && equalMaps(a.Mods, b.Mods)
}

func equalMaps[M ~map[sheet.Stat]V, V comparable](a, b M) bool {
	return lists.IdenticalMaps(a, b) || maps.Equal(a, b)
}

func equalEffects(x, y []Effect) bool {
	if len(x) != len(y) {
		return false
	}
	for i := range x {
		if !x[i].equal(&y[i]) {
			return false
		}
	}
	return true
}

func (e *Effect) equal(o *Effect) bool {
	return e.Until == o.Until && e.Source == o.Source && e.Name == o.Name && e.Imposes == o.Imposes && e.Place == o.Place && e.Entry == o.Entry &&
		e.Periodic == o.Periodic && e.Grace == o.Grace && e.Strength == o.Strength && e.Stacks == o.Stacks && e.Inside == o.Inside && e.Once == o.Once &&
		e.Turn == o.Turn && e.While == o.While && e.AbsentSource == o.AbsentSource && equalMaps(e.Mods, o.Mods) && slices.Equal(e.Also, o.Also) &&
		slices.Equal(e.Tags, o.Tags) && slices.EqualFunc(e.Kept, o.Kept, equalVariables) &&
		(e.Origin == o.Origin || e.Origin != nil && o.Origin != nil && equalEntry(e.Origin, o.Origin))
}

func equalVariables(a, b Variable) bool {
	return a.Name == b.Name && a.Type == b.Type && a.N == b.N && a.Word == b.Word && a.Square == b.Square && slices.Equal(a.IDs, b.IDs)
}

// FromEntries gives what a function makes of a combatant's entries, and of nothing else. A Run remembers one such thing.
func FromEntries[T any](c *Combatant, work func([]sheet.Entry) T) T {
	b := c.Build()
	if b == nil {
		return work(c.Entries)
	}
	value, known := b.fromEntries.(T)
	if !known {
		value = work(c.Entries)
		b.fromEntries = value
	}
	return value
}
