package rules

import (
	"slices"

	"riposte/rules/state"
)

// Effects and summons end at the place in the order where they began. This file keeps a new order from cheating them of
// a turn, or giving a summons one too many.

const (
	graceUnfelt   state.Grace = "unfelt"   // that turn has not come up
	graceExtended state.Grace = "extended" // and the order has changed, so the effect waits for it
	graceOverdue  state.Grace = "overdue"  // and the effect's time is up
	graceLastTurn state.Grace = "last"     // it is that turn, and the effect ends with it
)

// advanceGrace moves those of a combatant's effects that match from one stage to another.
func advanceGrace(c *state.Combatant, from, to state.Grace, match func(state.Effect) bool) {
	for i := range c.Effects {
		if c.Effects[i].Grace == from && match(c.Effects[i]) {
			c.SetEffects(slices.Clone(c.Effects))
			c.Effects[i].Grace = to
		}
	}
}

func anyEffect(state.Effect) bool { return true }

// feelEffects notes that a turn has come up which a combatant can use.
func feelEffects(c *state.Combatant) {
	advanceGrace(c, graceUnfelt, "", anyEffect)
	advanceGrace(c, graceExtended, "", anyEffect)
	advanceGrace(c, graceOverdue, graceLastTurn, anyEffect)
}

func extendUnfelt(s *Step) {
	for _, c := range s.State.Combatants {
		advanceGrace(c, graceUnfelt, graceExtended, anyEffect)
	}
}

// orderChanges comes before initiative is rolled again for a round. A summons that has had its rounds rolls none.
func orderChanges(s *Step) {
	extendUnfelt(s)
	s.Dismiss(func(called state.Summoning) bool { return served(called, s.State.Round) })
}

// served reports whether a summons has acted in all its rounds before this one.
func served(called state.Summoning, round int) bool { return called.Last > 0 && called.Last < round }

// setLastRound counts the round in which a summons comes as one of its own, if it has a turn in it.
func setLastRound(s *Step, c *state.Combatant) {
	switch {
	case c.Summoned.Until == 0 || !c.Able():
	case s.hasTurnLeft(c):
		c.Summoned.Last = c.Summoned.Until - 1
	default:
		c.Summoned.Last = c.Summoned.Until
	}
}

func (f *Fight) hasTurnLeft(c *state.Combatant) bool {
	status := f.TurnStatus(c)
	return !status.Done && !status.Dormant
}

// TimedBy reports whether any effect, area or summons ends at a place in the order, which so must come up even if it is empty.
func (f *Fight) TimedBy(place state.Place) bool {
	timed := func(e state.Effect) bool { return e.Until > 0 && e.Place == place || e.Turn.FallsAt(place) }
	return slices.ContainsFunc(f.State.Areas, func(a state.Area) bool { return timed(a.Effect) }) ||
		slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
			return c.Summoned.Until > 0 && c.Summoned.Place == place || slices.ContainsFunc(c.Effects, timed)
		})
}

// Expire ends the effects, and sends away the summoned, whose time has come.
func Expire(s *Step, due func(until int, place state.Place) bool) {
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
	if len(s.State.Areas) > 0 {
		s.EndAreas(func(a state.Area) bool { return a.Effect.Until > 0 && due(a.Effect.Until, a.Effect.Place) })
	}
}

func expireEffects(s *Step, c *state.Combatant, due func(int, state.Place) bool) {
	timeIsUp := func(e state.Effect) bool { return e.Until > 0 && due(e.Until, e.Place) }
	advanceGrace(c, graceExtended, graceOverdue, timeIsUp)
	over := func(e state.Effect) bool {
		if e.Grace == graceOverdue {
			return !c.Able() // it has no turn to wait for
		}
		return e.Grace == graceLastTurn || timeIsUp(e)
	}
	if slices.ContainsFunc(c.Effects, over) {
		s.EndEffects(c, over)
	}
}

func expireSummons(s *Step, c *state.Combatant, due func(int, state.Place) bool) {
	called := &c.Summoned
	called.Overdue = called.Overdue || due(called.Until, called.Place)
	switch {
	case served(*called, s.State.Round) && s.State.Place.Holds(c):
	case !called.Overdue:
		return
	case called.Last == s.State.Round && c.Able() && s.hasTurnLeft(c):
		return
	}
	dismiss(s, c)
}
