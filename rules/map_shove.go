package rules

import (
	"riposte/rules/grid"
	"riposte/rules/state"
)

// A Displacement is a way to be moved without walking.
type Displacement string

// Each is also the name of its moment.
const (
	Pushed     Displacement = "pushed"
	Pulled     Displacement = "pulled"
	Teleported Displacement = "teleported"
)

// DisplacementRules is a game that hears of those who are moved without walking, with or without a map.
type DisplacementRules interface {
	Displaced(s *Step, c *state.Combatant, how Displacement)
}

func (s *Step) displaced(c *state.Combatant, how Displacement) {
	if game, ok := s.Game.(DisplacementRules); ok {
		game.Displaced(s, c, how)
	}
}

// Shove moves someone in a straight line away from a square, or by a negative length toward it, until something is in the way.
// The length is in the game's unit. With no map it is only told.
func (s *Step) Shove(c *state.Combatant, from grid.Square, length int) {
	how, sign := Pushed, 1
	if length < 0 {
		how, sign, length = Pulled, -1, -length
	}
	most := grid.Squares(s.System.Squares(length))
	if c.At.IsZero() || from.IsZero() {
		s.Note("%s is %s %s.", c, string(how), s.LengthText(most))
		s.displaced(c, how)
		return
	}
	ground, path := s.ground(c), []grid.Square{c.At}
	for steps := sign; from != c.At; steps += sign {
		at := grid.Onward(from, c.At, steps)
		tooFar := len(path) > 1 && s.System.Diagonal.Distance(c.At, at) > most
		other := s.Sharing(c, at)
		if tooFar || at == from || ground.At(at) == grid.Wall || !ground.Sees(path[len(path)-1], at) {
			break
		} else if other != nil && !other.Space().Overlaps(c.Space()) {
			s.runsInto(c, other)
			break
		}
		path = append(path, at)
	}
	if len(path) == 1 {
		s.Note("%s is %s, but has no room to go.", c, string(how))
		return
	}
	s.Note("%s is %s to %s.", c, string(how), path[len(path)-1])
	s.showMove(c, s.crossAreas(c, path, false))
	s.displaced(c, how)
}

// Teleport puts someone on a square, or the nearest free one, past all between. With no square it leaves the areas that it was in.
func (s *Step) Teleport(c *state.Combatant, to grid.Square) {
	if c.At.IsZero() || to.IsZero() {
		s.Note("%s teleports.", c)
		if c.At.IsZero() {
			s.leaveAreas(c)
		}
		s.displaced(c, Teleported)
		return
	}
	if to != c.At {
		to = s.FindRoom(c, to)
	}
	if to.IsZero() {
		s.Note("There is no free square for %s to appear on.", c)
		return
	}
	s.Note("%s appears at %s.", c, to)
	s.showMove(c, s.crossAreas(c, []grid.Square{c.At, to}, false))
	s.displaced(c, Teleported)
}

func (s *Step) showMove(c *state.Combatant, path []grid.Square) {
	if !c.Secret {
		s.State.Trail, s.Resolution.Mapped = state.Trail{Who: c.ID, Path: path}, true
	}
}
