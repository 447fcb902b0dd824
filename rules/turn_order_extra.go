package rules

import "riposte/rules/state"

// AddSlot gives a combatant one more turn in this round, at so much less than its total.
func (o *Order) AddSlot(c *state.Combatant, less int) {
	own := o.Of(c)
	if own == nil {
		return
	}
	o.Slots = append(o.Slots, Slot{Who: c.ID, Nth: len(own), Count: o.Totals[c.ID] - max(less, 0), Tie: own[0].Tie})
	o.sort()
}
