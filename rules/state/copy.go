package state

import (
	"maps"
	"slices"
)

// Snapshot is a cheap copy, to change or to go back to. It holds as long as maps and slices are replaced, and not written to.
func (e *Encounter) Snapshot() *Encounter {
	c := *e
	c.State.Combatants = CloneCombatants(e.State.Combatants)
	return &c
}

// CloneCombatants copies each combatant. The copies share their maps and slices with the originals.
func CloneCombatants(all []*Combatant) []*Combatant {
	block, cloned := make([]Combatant, len(all)), make([]*Combatant, len(all))
	for i, c := range all {
		block[i] = *c
		cloned[i] = &block[i]
	}
	return cloned
}

// Unshare gives a combatant maps and slices of its own.
func (c *Combatant) Unshare() {
	c.Stats, c.Conditions = maps.Clone(c.Stats), slices.Clone(c.Conditions)
	c.Entries, c.Effects, c.Cooldowns = slices.Clone(c.Entries), slices.Clone(c.Effects), maps.Clone(c.Cooldowns)
	for i := range c.Entries {
		e := &c.Entries[i]
		e.Stats, e.Mods = maps.Clone(e.Stats), maps.Clone(e.Mods)
	}
	for i := range c.Effects {
		c.Effects[i].Mods = maps.Clone(c.Effects[i].Mods)
	}
}
