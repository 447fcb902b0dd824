package state

import (
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// Wear is what play has done for good to a stat that is no pool, as a leg wound does to move. A scene leaves it out.
type Wear struct {
	Before *sheet.Value `json:"before,omitempty"` // nil if the stat was left to its default
	After  sheet.Value  `json:"after"`
}

// noteWear is called before a stat is set. If the GM has set it since the last wear, that is the value to go back to.
func (c *Combatant) noteWear(stat sheet.Stat, v sheet.Value) {
	if c.Hero || v.Max > 0 {
		return
	}
	now, given := c.Stats[stat]
	wear, worn := c.Wear[stat]
	if !worn || wear.After != now {
		wear.Before = nil
		if given {
			wear.Before = new(now)
		}
	}
	wear.After = v
	c.Wear = lists.WithKey(c.Wear, stat, wear)
}
