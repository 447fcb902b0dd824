package rules

import "slices"

// Wear is what play has done for good to a stat that is no pool, as a leg wound does to move. A scene leaves it out.
type Wear struct {
	Before *Value `json:"before,omitempty"` // nil if the stat was left to its default
	After  Value  `json:"after"`
}

// noteWear is called before a stat is set. If the GM has set it since the last wear, that is the value to go back to.
func (c *Combatant) noteWear(stat Stat, v Value) {
	if c.Hero || v.Max > 0 {
		return
	}
	now, given := c.Stats[stat]
	wear, worn := c.Wear[stat]
	if !worn || wear.After != now {
		if wear.Before = nil; given {
			wear.Before = new(now)
		}
	}
	wear.After = v
	c.Wear = withKey(c.Wear, stat, wear)
}

// unworn is a combatant's sheet with full pools, every use back, its gear on, and no lasting wound.
func (sys *System) unworn(c *Combatant) Sheet {
	sheet := Sheet{Name: c.Name, Stats: c.Stats, Entries: slices.Clone(c.Entries)}
	if c.Sheet.Owner == "" { // a member's count as set, and are kept with its orders
		sheet.Tactics = c.Tactics
	}
	for stat, wear := range c.Wear {
		switch {
		case c.Stats[stat] != wear.After:
		case wear.Before == nil:
			sheet.Stats = sheet.Stats.Without(stat)
		default:
			sheet.Stats = sheet.Stats.With(stat, *wear.Before)
		}
	}
	for _, pool := range sys.Pools() {
		if v, given := c.Stats[pool.Name]; given {
			sheet.Stats = sheet.Stats.With(pool.Name, Full(v.Max))
		}
	}
	for i := range sheet.Entries {
		e := &sheet.Entries[i]
		if e.Used != 0 {
			e.Stats = e.Stats.With(Uses, Value{N: e.Int(Uses) + e.Used})
		}
		if e.Taken != 0 {
			e.Stats = e.Stats.With(Count, Value{N: e.Int(Count) + e.Taken})
		}
		e.Used, e.Taken, e.Off = 0, 0, false
	}
	return sheet
}
