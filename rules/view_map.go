package rules

import (
	"slices"

	"riposte/rules/grid"
)

// Scene is the map as a viewer may see it, with the squares shaded that mover, if not nil, could reach.
func (f *Fight) Scene(v Viewer, mover *Combatant) (grid.Scene, error) {
	if err := f.needsMap(); err != nil {
		return grid.Scene{}, err
	}
	scene, up := grid.Scene{Map: f.State.Map, Path: f.State.Trail.Path}, f.Awaited()
	// Sides that the players know come first, so that their colors are the same in the GM's picture.
	sides := sidesOf(slices.Concat(f.Public().Among(f.State.Combatants), v.Among(f.State.Combatants)))
	// The party is blue and its foes red, as in the forecast's chart, though a scene's foes are there first.
	if known := sidesOf(f.Public().Among(f.State.Combatants)); slices.Contains(known, Party) || slices.Contains(known, Foes) {
		sides = append([]Side{Party}, without(sides, func(side Side) bool { return side == Party })...)
	}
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
		scene.Reach = f.Destinations(mover)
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
