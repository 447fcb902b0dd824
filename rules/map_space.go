package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// This file is for creatures that are larger than a square. At is the top left one.

// SpanOf is how many squares a combatant fills along each side, where it has room.
func (f *Fight) SpanOf(c *state.Combatant) int {
	if f.System.Span == nil {
		return 1
	}
	return f.System.Span(c)
}

// FitSpaces gives each on the map the space of its size, or as much of that as is free.
func (s *Step) FitSpaces() {
	if s.System.Span == nil || s.State.Map == nil {
		return
	}
	for _, c := range s.State.Combatants {
		span, had := s.SpanOf(c), max(c.Span, 1)
		for span > had && !c.At.IsZero() && !s.fits(c, grid.Space{At: c.At, Size: span}) {
			s.growInto(c, grid.Space{At: c.At, Size: span})
			span--
		}
		if span != had {
			c.Span = span
			s.Redraw(c)
		}
	}
}

// growInto runs into a secret one who is all that keeps someone out of a space.
func (s *Step) growInto(c *state.Combatant, space grid.Space) {
	if other := standingIn(s.State.Combatants, space, c); other != nil && other.Secret && s.State.Started && s.Hiding(IsSecret).fits(c, space) {
		s.runsInto(c, other)
	}
}

func (f *Fight) fits(c *state.Combatant, space grid.Space) bool {
	return !space.Any(f.isWall) && standingIn(f.State.Combatants, space, c) == nil
}

func (f *Fight) isWall(square grid.Square) bool { return f.State.Map.At(square) == grid.Wall }

// standingIn finds who stands in any of a space, besides one who may be nil.
func standingIn(among []*state.Combatant, space grid.Space, besides *state.Combatant) *state.Combatant {
	for _, c := range among {
		if !c.Down && c.Space().Overlaps(space) && (besides == nil || c.ID != besides.ID) {
			return c
		}
	}
	return nil
}

// Sharing finds who would be in the way of a combatant that stood on a square.
func (f *Fight) Sharing(c *state.Combatant, square grid.Square) *state.Combatant {
	for _, other := range f.State.Combatants {
		if !other.Down && other.Space().Overlaps(c.SpaceAt(square)) && other.ID != c.ID && !f.mayShare(c, other) {
			return other
		}
	}
	return nil
}

// VacantFor is Vacant for all the squares that a combatant would fill.
func (f *Fight) VacantFor(c *state.Combatant, square grid.Square, about []*state.Combatant) error {
	for part := range c.SpaceAt(square).Squares() {
		err := f.Vacant(part, about)
		if err != nil && c.Span > 1 {
			return Refuse("%s fills %d × %d squares, and has no room with its top left at %s. %v", c, c.Span, c.Span, square, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// InLine reports whether any line between two who are on the map is clear.
func (f *Fight) InLine(a, b *state.Combatant) bool {
	if f.Sees(a.Space().Facing(b.Space())) {
		return true
	}
	return max(a.Span, b.Span) > 1 && a.Space().Any(func(from grid.Square) bool {
		return b.Space().Any(func(to grid.Square) bool { return f.Sees(from, to) })
	})
}

// Apart is the distance between the nearest squares of two spaces.
func (sys *System) Apart(a, b grid.Space) grid.Length { return sys.Diagonal.Distance(a.Facing(b)) }

// Around is what a burst covers that goes out from every square of a space.
func (f *Fight) Around(space grid.Space, radius grid.Length) func(grid.Square) bool {
	return f.around(f.State.Map, space, radius)
}

func (f *Fight) around(m *grid.Map, space grid.Space, radius grid.Length) func(grid.Square) bool {
	return func(square grid.Square) bool {
		return m.Burst(space.Nearest(square), radius, f.System.Diagonal).Covers(square)
	}
}

// AimedAt is the square at which an area is aimed when its user names someone.
func AimedAt(user, target *state.Combatant) grid.Square { return target.Space().Nearest(user.At) }

func beside(a, b grid.Space) bool {
	own, theirs := a.Facing(b)
	return own.Adjacent(theirs)
}

// footing is where a mover would have its top left to stand on a goal, so that the way there can be found.
func (f *Fight) footing(mover *state.Combatant, goal grid.Space) grid.Square {
	nearest := goal.Nearest(mover.At)
	if mover.Span <= 1 {
		return nearest
	}
	ground := f.ground(mover)
	open := slices.DeleteFunc(slices.Collect(goal.Shutting(mover.Span)), func(square grid.Square) bool { return ground.At(square) == grid.Wall })
	if len(open) == 0 {
		return nearest
	}
	return slices.MinFunc(open, func(a, b grid.Square) int {
		return int(f.System.Diagonal.Distance(a, mover.At) - f.System.Diagonal.Distance(b, mover.At))
	})
}

// FindRoom is NearestFreeFor for someone who is about to be put there. It runs into anyone secret on the square that the
// table expects, as a move does, since going round would tell of them.
func (s *Step) FindRoom(c *state.Combatant, near grid.Square) grid.Square {
	return s.MeetingSecrets(c, func(f *Fight) grid.Square { return f.NearestFreeFor(c, near) })
}

// MeetingSecrets is FindRoom for any way to pick a square, which gives none if nothing suits.
func (s *Step) MeetingSecrets(c *state.Combatant, pick func(*Fight) grid.Square) grid.Square {
	for !c.Secret && slices.ContainsFunc(s.State.Combatants, IsSecret) {
		expected := pick(s.Hiding(IsSecret))
		if expected.IsZero() || !s.runsInto(c, standingIn(s.State.Combatants, c.SpaceAt(expected), c)) {
			break
		}
	}
	return pick(s.Fight)
}

// runsInto reveals whoever is in the way of one in sight, and reports whether that was a secret.
func (s *Step) runsInto(c, other *state.Combatant) bool {
	if other == nil || !other.Secret || c.Secret || s.DeedIsSecret() {
		return false
	}
	s.Reveal(other)
	s.Note("%s runs into %s.", c, other)
	return true
}
