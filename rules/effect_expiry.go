package rules

import "slices"

// Effects and summons end at the place in the order where they began. This file keeps a new order from cheating them of
// a turn, or giving a summons one too many.

// Grace is how near an effect that one combatant put on another has come to the one turn of its bearer's that it is owed.
type Grace string

const (
	graceUnfelt   Grace = "unfelt"   // that turn has not come up
	graceExtended Grace = "extended" // and the order has changed, so the effect waits for it
	graceOverdue  Grace = "overdue"  // and the effect's time is up
	graceLastTurn Grace = "last"     // it is that turn, and the effect ends with it
)

// advanceGrace moves those of a combatant's effects that match from one stage to another.
func (c *Combatant) advanceGrace(from, to Grace, match func(Effect) bool) {
	for i := range c.Effects {
		if c.Effects[i].Grace == from && match(c.Effects[i]) {
			c.Effects = slices.Clone(c.Effects)
			c.Effects[i].Grace = to
		}
	}
}

func anyEffect(Effect) bool { return true }

// feelEffects notes that a turn has come up which a combatant can use.
func feelEffects(c *Combatant) {
	c.advanceGrace(graceUnfelt, "", anyEffect)
	c.advanceGrace(graceExtended, "", anyEffect)
	c.advanceGrace(graceOverdue, graceLastTurn, anyEffect)
}

func extendUnfelt(s *Step) {
	for _, c := range s.State.Combatants {
		c.advanceGrace(graceUnfelt, graceExtended, anyEffect)
	}
}

// orderChanges comes before initiative is rolled again for a round. A summons that has had its rounds rolls none.
func orderChanges(s *Step) {
	extendUnfelt(s)
	s.Dismiss(func(called Summoning) bool { return called.served(s.State.Round) })
}

// served reports whether a summons has acted in all its rounds before this one.
func (called Summoning) served(round int) bool { return called.Last > 0 && called.Last < round }

// setLastRound counts the round in which a summons comes as one of its own, if it has a turn in it.
func setLastRound(s *Step, c *Combatant) {
	switch {
	case c.Summoned.Until == 0 || !c.Able():
	case s.hasTurnLeft(c):
		c.Summoned.Last = c.Summoned.Until - 1
	default:
		c.Summoned.Last = c.Summoned.Until
	}
}

func (f *Fight) hasTurnLeft(c *Combatant) bool {
	return slices.ContainsFunc(f.view().Rows, func(row Row) bool { return row.Who == c && !row.Done && !row.Dormant })
}

// expire ends the effects, and sends away the summoned, whose time has come.
func expire(s *Step, due func(until int, place Place) bool) {
	for _, c := range s.State.Combatants {
		if len(c.Effects) > 0 {
			expireEffects(s, c, due)
		}
	}
	for _, c := range s.State.Combatants {
		if c.Summoned.Until > 0 && s.Combatant(c.ID) != nil {
			expireSummons(s, c, due)
		}
	}
}

func expireEffects(s *Step, c *Combatant, due func(int, Place) bool) {
	timeIsUp := func(e Effect) bool { return e.Until > 0 && due(e.Until, e.Place) }
	c.advanceGrace(graceExtended, graceOverdue, timeIsUp)
	over := func(e Effect) bool {
		if e.Grace == graceOverdue {
			return !c.Able() // it has no turn to wait for
		}
		return e.Grace == graceLastTurn || timeIsUp(e)
	}
	if slices.ContainsFunc(c.Effects, over) {
		s.EndEffects(c, over)
	}
}

func expireSummons(s *Step, c *Combatant, due func(int, Place) bool) {
	called := &c.Summoned
	called.Overdue = called.Overdue || due(called.Until, called.Place)
	switch {
	case called.served(s.State.Round) && s.State.Place.holds(c):
	case !called.Overdue:
		return
	case called.Last == s.State.Round && c.Able() && s.hasTurnLeft(c):
		return
	}
	dismiss(s, c)
}
