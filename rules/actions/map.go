package actions

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// CreateMap lays out an empty map.
type CreateMap struct{ Width, Height int }

func (a CreateMap) Apply(s *rules.Step) (err error) {
	if s.State.Map != nil {
		return rules.Refuse("This fight has a map already. /map delete takes it away.")
	}
	s.State.Map, err = grid.New(a.Width, a.Height)
	if err != nil {
		return rules.Refuse("%v", err)
	}
	s.Resolution.Mapped = true
	s.Headline("The GM lays out a map, %d × %d", a.Width, a.Height)
	s.Note("Next: /map paint for walls and rough ground, and /map place for the combatants.")
	return nil
}

// DeleteMap goes back to narrated positions.
type DeleteMap struct{}

func (DeleteMap) Apply(s *rules.Step) error {
	err := s.NeedsMap()
	s.State.Map, s.State.Picture, s.State.Trail = nil, state.PictureRef{}, state.Trail{}
	for _, c := range s.State.Combatants {
		c.At = rules.Nowhere
	}
	s.State.Areas = slices.Clone(s.State.Areas)
	for i := range s.State.Areas { // those inside stay so, until they move
		s.State.Areas[i].Squares, s.State.Areas[i].Center = nil, rules.Nowhere
	}
	s.Headline("The GM puts the map away")
	return err
}

// Paint sets the terrain of some squares.
type Paint struct{ Cells, Terrain string }

func (a Paint) Apply(s *rules.Step) error {
	squares, err := s.Squares(a.Cells)
	if err != nil {
		return err
	}
	terrain, err := names.Pick("terrain", a.Terrain, []grid.Terrain{grid.Wall, grid.Rough, grid.Start, grid.Open}, grid.Terrain.String)
	if err != nil {
		return err
	}
	for _, c := range s.State.Combatants {
		if terrain == grid.Wall && slices.ContainsFunc(squares, c.Space().Contains) {
			return rules.Refuse("%s is at %s, and would be walled in. Move it first with /map place.", c, c.At)
		}
	}
	s.State.Map = s.State.Map.Paint(squares, terrain)
	s.State.Trail = state.Trail{}
	s.Resolution.Mapped = true
	s.Headline("The GM paints %s as %v", markdown.Plural(len(squares), "square"), terrain)
	return nil
}

// PlaceAt sets combatants out on the map, each on the next free square of those given.
type PlaceAt struct{ Target, At string }

func (a PlaceAt) Apply(s *rules.Step) error {
	targets, _, err := s.Group(a.Target)
	if err != nil {
		return err
	}
	s.SetActor(nil, targets...)
	defer s.SetActor(nil)
	s.Headline("The GM sets out the map")
	return placeOnMap(s, targets, a.At, false)
}

func placeOnMap(s *rules.Step, all []*state.Combatant, at string, squeezed bool) error {
	squares, err := s.Squares(at)
	if err != nil {
		return err
	}
	others := lists.Without(s.State.Combatants, func(c *state.Combatant) bool { return slices.Contains(all, c) })
	for i, c := range all {
		c.Span = 0
		if span := s.SpanOf(c); span > 1 && !squeezed {
			c.Span = span
		}
		free := slices.IndexFunc(squares, func(square grid.Square) bool { return s.VacantFor(c, square, others) == nil })
		if free < 0 && len(all) == 1 && len(squares) == 1 {
			return s.VacantFor(c, squares[0], others)
		} else if free < 0 {
			return rules.Refuse("That gives %s for %s. at: takes a block such as C2:E4, or a comma list.",
				markdown.Plural(i, map[bool]string{false: "free square", true: "free space"}[c.Span > 1]), markdown.Plural(len(all), "combatant"))
		}
		c.At, squares, others = squares[free], squares[free+1:], lists.With(others, c)
		if !c.Secret {
			s.State.Trail, s.Resolution.Mapped = state.Trail{}, true
		}
		s.Note("%s is at %s.", c, c.At)
	}
	s.SettleAreas(nil)
	return nil
}
