package commands

import (
	"riposte/rules"
	"riposte/rules/grid"
)

func mapCommands() []*command {
	const squares = "A square such as C2, a block such as C2:E4, or a comma list"
	return []*command{
		gmCommand("map create", "Lay out an empty map",
			func(o Options) rules.Action {
				return rules.CreateMap{Width: *o.integer("width"), Height: *o.integer("height")}
			},
			integer("width", "Squares across, up to 52").needed(), integer("height", "Squares down, up to 52").needed()),
		gmCommand("map place", "Put combatants on the map",
			func(o Options) rules.Action { return rules.PlaceAt{Target: o["target"], At: o["at"]} },
			targetOption, text("at", squares).needed()),
		gmCommand("map paint", "Paint walls, rough ground and start squares",
			func(o Options) rules.Action { return rules.Paint{Cells: o["cells"], Terrain: o["terrain"]} },
			text("cells", squares).needed(), text("terrain", "What they become").needed().from(grid.Wall.String(), grid.Rough.String(), grid.Start.String(), grid.Open.String())),
		gmCommand("map delete", "Put the map away, and narrate positions again", func(Options) rules.Action { return rules.DeleteMap{} }),
		{name: "map show", help: "Show the map", look: showMap},
	}
}

// showMap shows the channel the map, unless the caller's own has secrets on it.
func showMap(c *call, f *rules.Fight) (Response, error) {
	v := f.Viewer(c.Member.ID)
	if _, err := f.Scene(v, nil); err != nil {
		return Response{}, err
	}
	m := cardMessage(rules.NewCard(f.Name, ""))
	if m.Public = len(v.Among(f.State.Combatants)) == len(f.Public().Among(f.State.Combatants)); m.Public {
		v = f.Public()
	}
	c.addMap(m, f, v, nil)
	return Response{Reply: m}, nil
}
