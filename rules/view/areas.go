package view

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

func knownAreas(f *rules.Fight, v rules.Viewer) []state.Area {
	return lists.Only(f.State.Areas, func(a state.Area) bool { return v.IsGM || !f.AreaIsSecret(&a) })
}

// areaLines lists the areas that a viewer knows of. Who is inside shows among their own effects.
func areaLines(f *rules.Fight, v rules.Viewer) []string {
	return lists.Each(knownAreas(f, v), func(a state.Area) string {
		line := "🌀 " + markdown.Bold(a.Effect.Name) + markdown.Escape(f.AreaPlace(&a))
		for _, tag := range []struct {
			holds bool
			text  string
		}{{a.Rough, "rough"}, {a.BlocksMoves, "blocks moves"}, {a.BlocksSight, "blocks sight"}, {a.Effect.Until > 0, timeLeft(f, a.Effect)}} {
			if tag.holds {
				line += " · " + tag.text
			}
		}
		return line
	})
}

func areaZones(f *rules.Fight, v rules.Viewer) (zones []grid.Zone) {
	for _, a := range knownAreas(f, v) {
		if squares := f.AreaSquares(&a); squares != nil {
			zones = append(zones, grid.Zone{Name: a.Effect.Name, Squares: squares})
		}
	}
	return zones
}

// tokenMarks leaves out the areas that someone stands in, which the map shows.
func tokenMarks(c *state.Combatant) []string {
	return lists.Without(state.Marks(c), func(mark string) bool {
		return slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Inside && e.Name == mark })
	})
}
