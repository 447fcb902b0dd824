package scene

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/state"
)

// followNames rewrites a scene's tactics, so that each name in them means whom it meant in the fight.
// saved holds the fight's combatant for each of the scene's.
func (scene *Scene) followNames(f *rules.Fight, saved []*state.Combatant) {
	if f.System.Tactician == nil {
		return
	}
	follow := func(name string) string {
		c := meantByTactics(f, name)
		if i := slices.IndexFunc(saved, func(kept *state.Combatant) bool { return c != nil && kept.ID == c.ID }); i >= 0 {
			return scene.Combatants[i].Name
		} else if slices.ContainsFunc(scene.Combatants, func(other Combatant) bool { return names.Alike(other.Name, name) }) {
			return "" // its bearer is gone, and another has the name now
		}
		return name
	}
	// On a sheet a name means all whom it begins. Among a scene's orders that takes a star.
	followFromSheet := func(name string) string {
		if meantByTactics(f, name) == nil && strings.TrimRight(name, "0123456789*") == name {
			return name + "*"
		}
		return follow(name)
	}
	for i := range scene.Combatants {
		c := &scene.Combatants[i]
		c.Tactics = f.System.Tactician.Rename(c.Tactics, follow)
		rename := follow
		if f.Table.Orders[saved[i].ID].Tactics == "" {
			rename = followFromSheet
		}
		if c.Orders.Tactics != rules.NoTactics {
			c.Orders.Tactics = f.System.Tactician.Rename(c.Orders.Tactics, rename)
		}
	}
	for i := range scene.Summons {
		scene.Summons[i].Tactics = f.System.Tactician.Rename(scene.Summons[i].Tactics, follow)
	}
}

// meantByTactics is the combatant who has a name, or else had it before the GM changed it.
func meantByTactics(f *rules.Fight, name string) (meant *state.Combatant) {
	same := func(other string) bool { return names.Alike(other, name) }
	for _, c := range f.State.Combatants {
		if same(c.Name) {
			return c
		} else if meant == nil && slices.ContainsFunc(c.Formerly, same) {
			meant = c
		}
	}
	return meant
}
