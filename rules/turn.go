package rules

import (
	"slices"
	"strconv"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// BeginRound starts the count of rounds. Later rounds begin by themselves.
func (s *Step) BeginRound(n int) {
	s.State.Round, s.State.Place = n, state.Place{}
	s.Table.Clock.Posted, s.Table.Clock.TimedOut = false, false
	if !s.Quiet {
		s.State.Pacing, s.State.Springing = state.Pacing{}, ""
		s.Emit(state.Event{Kind: state.EventRound, Text: "Round " + strconv.Itoa(n)})
	}
}

// BeginTurn says that the turn has come to a place, even if only to pass it. The turn before ends, buttons made for it go stale,
// and effects that were applied at this place may end. If a game leaves it out, it is called for whoever comes up.
func (s *Step) BeginTurn(place state.Place) {
	effects := endTurn(s)
	s.State.Place, s.State.Turn, s.State.Pacing.Delegated = place, s.NewID(), nil
	if effects {
		Expire(s, func(until int, at state.Place) bool { return until <= s.State.Round && at == place })
		passTurnLimits(s, s.turnHolders(place), false)
	}
	holders := s.turnHolders(place)
	for _, c := range holders {
		s.Game.TurnStarts(s, c)
	}
	if slices.ContainsFunc(holders, underEffects) {
		for _, c := range s.turnHolders(place) {
			applyPeriodic(s, c)
		}
	}
}

// EndTurn does what falls due at the end of a turn, for all whose turn it is.
func EndTurn(s *Step) { endTurn(s) }

func endTurn(s *Step) (hadEffects bool) {
	for _, c := range s.turnHolders(s.State.Place) {
		s.Game.TurnEnds(s, c)
	}
	if !s.hasEffects() {
		return false
	}
	holders := s.turnHolders(s.State.Place)
	for _, c := range holders {
		EndStuns(s, c, false)
	}
	passTurnLimits(s, holders, true)
	return true
}

// turnHolders lists those whose turn a place is. The list is only for reading.
func (f *Fight) turnHolders(place state.Place) []*state.Combatant {
	if place.Side != "" {
		return lists.Among(f.State.Combatants, func(c *state.Combatant) bool { return place.Holds(c) && !c.Object() })
	}
	if c := f.Combatant(place.Who); c != nil && !c.Object() {
		return c.AsList()
	}
	return nil
}

// hasEffects reports whether there is any effect, area or summons for time to wear away.
func (f *Fight) hasEffects() bool {
	for _, c := range f.State.Combatants {
		if len(c.Effects) > 0 || c.Summoned.Until > 0 {
			return true
		}
	}
	return len(f.State.Areas) > 0
}

func underEffects(c *state.Combatant) bool { return len(c.Effects) > 0 }
