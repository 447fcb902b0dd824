package rules

import (
	"maps"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// BuiltInCalled gives a copy of a built-in character, or nil.
func (sys *System) BuiltInCalled(name string) *sheet.Sheet { return SheetCalled(sys.builtIns, name) }

// TakeShape gives a combatant a built-in's stats and entries, but for those that it keeps.
func (s *Step) TakeShape(c *state.Combatant, name string, kept state.Retained) error {
	found := s.System.BuiltInCalled(name)
	if found == nil {
		return Refuse("There is no built-in %s whose shape could be taken.", markdown.Quote(name))
	}
	s.KeepOrigins(c)
	s.System.RestoreShape(c)
	other := s.System.NewCombatant(*found)
	c.Own = &state.OwnShape{Taken: found.Name, Stats: maps.Clone(c.Stats), Entries: c.Entries, Holding: c.Holding, Kept: kept}
	entries := other.Entries
	for _, e := range lists.Only(c.Entries, kept.Holds) {
		entries = append(lists.Without(entries, func(theirs sheet.Entry) bool { return theirs.Name == e.Name }), e)
	}
	c.SetStats(s.System.carried(c.Stats, other.Stats, kept))
	c.SetEntries(entries)
	c.Hold(other.Holding)
	s.Note("%s takes the shape of: %s.", c, found.Name)
	return nil
}

// DropShape turns a combatant back, if it is in another's shape.
func (s *Step) DropShape(c *state.Combatant) {
	if c.Own != nil {
		s.KeepOrigins(c)
		s.System.RestoreShape(c)
		s.Note("%s is back in its own shape.", c)
	}
}

// KeepOrigins has the effects of someone who leaves or changes shape keep their entries, and so their saves and escapes.
func (s *Step) KeepOrigins(source *state.Combatant) {
	for _, c := range s.State.Combatants {
		for i, effect := range c.Effects {
			if e, known := source.Entry(effect.Entry); known && effect.Source == source.ID && effect.Origin == nil {
				c.SetEffects(slices.Clone(c.Effects))
				c.Effects[i].Origin = &e
			}
		}
	}
}

// RestoreShape is DropShape in silence. One who fell in the other shape has no health in its own.
func (sys *System) RestoreShape(c *state.Combatant) {
	own := c.Own
	if own == nil {
		return
	}
	stats := sys.carried(c.Stats, own.Stats, own.Kept)
	for _, pool := range sys.Pools() {
		switch had, ok := own.Stats[pool.Name]; {
		case !ok: // it was the other's
			delete(stats, pool.Name)
		case pool.Vital && c.Down:
			stats[pool.Name] = sheet.Value{Max: had.Max}
		}
	}
	entries := slices.Clone(own.Entries)
	for i, e := range entries {
		if now, ok := c.Entry(e.Name); ok && own.Kept.Holds(e) {
			entries[i] = now
		}
	}
	c.SetStats(stats)
	c.SetEntries(entries)
	c.Hold(own.Holding)
	c.Own = nil
}

// inOwnShape is a combatant, or a copy of it that has turned back.
func (sys *System) inOwnShape(c *state.Combatant) *state.Combatant {
	if c.Own != nil {
		c = new(*c)
		sys.RestoreShape(c)
	}
	return c
}

// carried lays over one shape's stats what goes with a combatant from another: what it keeps, and what it spends or gains in play.
func (sys *System) carried(from, onto sheet.Stats, kept state.Retained) sheet.Stats {
	stats := maps.Clone(onto)
	for _, f := range sys.Fields {
		switch v, has := from[f.Name]; {
		case has && (f.IsPool() && !f.Vital || f.Lasts || slices.Contains(kept.Stats, f.Name)):
			stats[f.Name] = v
		case slices.Contains(kept.Stats, f.Name):
			delete(stats, f.Name)
		}
	}
	return stats
}
