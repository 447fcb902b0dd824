package scene

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// Fit is the scene with its sheets and rules fitted to a game, as it may have been saved under another version of it.
func (scene Scene) Fit(sys *rules.System) Scene {
	scene.Combatants = slices.Clone(scene.Combatants)
	for i := range scene.Combatants {
		scene.Combatants[i].Sheet = sys.Fit(scene.Combatants[i].Sheet)
	}
	scene.Summons = slices.Clone(scene.Summons)
	for i := range scene.Summons {
		scene.Summons[i] = sys.Fit(scene.Summons[i])
	}
	scene.Rules = maps.Clone(scene.Rules)
	maps.DeleteFunc(scene.Rules, func(name state.RuleName, value string) bool {
		return !slices.ContainsFunc(sys.Rules, func(r rules.Rule) bool {
			_, err := r.Parse(value)
			return r.Name == name && err == nil
		})
	})
	return scene
}
