package view

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// Map is the map as a viewer may see it, with the squares shaded that mover, if not nil, could reach.
func Map(f *rules.Fight, v rules.Viewer, mover *state.Combatant) (grid.Drawing, error) {
	if err := f.NeedsMap(); err != nil {
		return grid.Drawing{}, err
	}
	drawing, up := grid.Drawing{Map: f.State.Map, Path: f.State.Trail.Path, Zones: areaZones(f, v)}, f.Awaited()
	// Sides that the players know come first, so that their colors are the same in the GM's picture.
	sides := state.SidesOf(slices.Concat(f.Public().Among(f.State.Combatants), v.Among(f.State.Combatants)))
	// The party is blue and its foes red, as in the forecast's chart, though a scene's foes are there first.
	if known := state.SidesOf(f.Public().Among(f.State.Combatants)); slices.Contains(known, state.PartySide) || slices.Contains(known, state.Foes) {
		sides = append([]state.Side{state.PartySide}, lists.Without(sides, func(side state.Side) bool { return side == state.PartySide })...)
	}
	for _, side := range sides {
		drawing.Sides = append(drawing.Sides, string(side))
	}
	for _, c := range v.Among(f.State.Combatants) {
		if !c.At.IsZero() {
			drawing.Tokens = append(drawing.Tokens, grid.Token{At: c.At, Size: c.Span, Name: c.Name, Side: slices.Index(sides, c.Side),
				Health: v.Health(f, c), Up: slices.Contains(up, c), Down: c.Down, Secret: c.Secret, Marks: tokenMarks(c)})
		}
	}
	if mover != nil && mover.Able() && !mover.At.IsZero() {
		drawing.Reach = f.Destinations(mover)
	}
	return drawing, nil
}
