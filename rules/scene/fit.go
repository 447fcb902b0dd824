package scene

import (
	"slices"

	"riposte/rules"
)

// Fit is the scene with its sheets fitted to a game, as it may have been saved under another version of it.
func (scene Scene) Fit(sys *rules.System) Scene {
	scene.Combatants = slices.Clone(scene.Combatants)
	for i := range scene.Combatants {
		scene.Combatants[i].Sheet = sys.Fit(scene.Combatants[i].Sheet)
	}
	scene.Summons = slices.Clone(scene.Summons)
	for i := range scene.Summons {
		scene.Summons[i] = sys.Fit(scene.Summons[i])
	}
	return scene
}
