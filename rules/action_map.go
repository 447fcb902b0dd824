package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/internal/markdown"
)

var nowhere grid.Square

// CreateMap lays out an empty map.
type CreateMap struct{ Width, Height int }

func (a CreateMap) apply(s *Step) (err error) {
	if s.State.Map != nil {
		return Refuse("This fight has a map already. /map delete takes it away.")
	}
	if s.State.Map, err = grid.New(a.Width, a.Height); err != nil {
		return Refuse("%v", err)
	}
	s.resolution.Mapped = true
	s.Headline("The GM lays out a map, %d × %d", a.Width, a.Height)
	s.Note("Next: /map paint for walls and rough ground, and /map place for the combatants.")
	return nil
}

// DeleteMap goes back to narrated positions.
type DeleteMap struct{}

func (DeleteMap) apply(s *Step) error {
	err := s.needsMap()
	s.State.Map, s.State.Trail = nil, Trail{}
	for _, c := range s.State.Combatants {
		c.At = nowhere
	}
	s.Headline("The GM puts the map away")
	return err
}

func (f *Fight) needsMap() error {
	if f.State.Map == nil {
		return Refuse("This fight has no map. The GM makes one with /map create.")
	}
	return nil
}

func (f *Fight) onMap(square grid.Square) error {
	if m := f.State.Map; !m.Contains(square) {
		return Refuse("%s is off the map, which runs from A1 to %s.", square, grid.Square{Col: m.Width, Row: m.Height})
	}
	return nil
}

func (f *Fight) squares(typed string) ([]grid.Square, error) {
	if err := f.needsMap(); err != nil {
		return nil, err
	}
	squares, err := grid.ParseSquares(typed)
	if err != nil {
		return nil, Refuse("%v", err)
	}
	for _, square := range squares {
		if err := f.onMap(square); err != nil {
			return nil, err
		}
	}
	return squares, nil
}

// vacant refuses a square that nobody can stand on, given who is about.
func (f *Fight) vacant(square grid.Square, about []*Combatant) error {
	if err := f.onMap(square); err != nil {
		return err
	} else if f.State.Map.At(square) == grid.Wall {
		return Refuse("%s is a wall.", square)
	} else if c := standingAt(about, square); c != nil {
		return Refuse("%s is standing at %s.", c, square)
	}
	return nil
}

// Paint sets the terrain of some squares.
type Paint struct{ Cells, Terrain string }

func (a Paint) apply(s *Step) error {
	squares, err := s.squares(a.Cells)
	if err != nil {
		return err
	}
	terrain, err := Pick("terrain", a.Terrain, []grid.Terrain{grid.Wall, grid.Rough, grid.Start, grid.Open}, grid.Terrain.String)
	if err != nil {
		return err
	}
	for _, c := range s.State.Combatants {
		if terrain == grid.Wall && slices.Contains(squares, c.At) {
			return Refuse("%s is at %s, and would be walled in. Move it first with /map place.", c, c.At)
		}
	}
	s.State.Map, s.State.Trail, s.resolution.Mapped = s.State.Map.Paint(squares, terrain), Trail{}, true
	s.Headline("The GM paints %s as %v", markdown.Plural(len(squares), "square"), terrain)
	return nil
}

// PlaceAt sets combatants out on the map, each on the next free square of those given.
type PlaceAt struct{ Target, At string }

func (a PlaceAt) apply(s *Step) error {
	targets, _, err := s.group(a.Target)
	if err != nil {
		return err
	}
	s.Spotlight(nil, targets...)
	defer s.Spotlight(nil)
	s.Headline("The GM sets out the map")
	return s.place(targets, a.At)
}

func (s *Step) place(all []*Combatant, at string) error {
	squares, err := s.squares(at)
	if err != nil {
		return err
	}
	others := without(s.State.Combatants, func(c *Combatant) bool { return slices.Contains(all, c) })
	free := without(squares, func(square grid.Square) bool { return s.vacant(square, others) != nil })
	if len(squares) == 1 && len(all) == 1 && free == nil {
		return s.vacant(squares[0], others)
	} else if len(free) < len(all) {
		return Refuse("That gives %s for %s. at: takes a block such as C2:E4, or a comma list.",
			markdown.Plural(len(free), "free square"), markdown.Plural(len(all), "combatant"))
	}
	for i, c := range all {
		if c.At = free[i]; !c.Secret {
			s.State.Trail, s.resolution.Mapped = Trail{}, true
		}
		s.Note("%s is at %s.", c, c.At)
	}
	return nil
}

// Scene is the map as a viewer may see it, with the squares shaded that mover, if not nil, could reach.
func (f *Fight) Scene(v Viewer, mover *Combatant) (grid.Scene, error) {
	if err := f.needsMap(); err != nil {
		return grid.Scene{}, err
	}
	scene, up := grid.Scene{Map: f.State.Map, Path: f.State.Trail.Path}, f.Awaited()
	// Sides that the players know come first, so that their colors are the same in the GM's picture.
	sides := sidesOf(slices.Concat(f.Public().Among(f.State.Combatants), v.Among(f.State.Combatants)))
	for _, side := range sides {
		scene.Sides = append(scene.Sides, string(side))
	}
	for _, c := range v.Among(f.State.Combatants) {
		if !c.At.IsZero() {
			scene.Tokens = append(scene.Tokens, grid.Token{At: c.At, Name: c.Name, Side: slices.Index(sides, c.Side),
				Health: v.health(f.System, c), Up: slices.Contains(up, c), Down: c.Down, Secret: c.Secret})
		}
	}
	if mover != nil && mover.Able() && !mover.At.IsZero() {
		scene.Reach = f.destinations(mover, f.routes(mover), Flat(f.game.Stride(f, mover)))
	}
	return scene, nil
}

// knownSquares says where the players can see each combatant.
func (f *Fight) knownSquares() map[ID]grid.Square {
	squares := map[ID]grid.Square{}
	for _, c := range f.Public().Among(f.State.Combatants) {
		if !c.At.IsZero() {
			squares[c.ID] = c.At
		}
	}
	return squares
}
