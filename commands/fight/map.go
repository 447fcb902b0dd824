package fight

import (
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/view"
)

// MapCommands declares /map.
func MapCommands() []*slash.Command {
	const squares = "A square such as C2, a block such as C2:E4, or a comma list"
	return []*slash.Command{
		gmCommand("map create", "Lay out an empty map",
			func(o msg.Options) play.Action {
				return actions.CreateMap{Width: *o.Integer("width"), Height: *o.Integer("height")}
			},
			slash.Integer("width", "Squares across, up to 52").Needed(), slash.Integer("height", "Squares down, up to 52").Needed()),
		gmCommand("map place", "Put combatants on the map",
			func(o msg.Options) play.Action { return actions.PlaceAt{Target: o["target"], At: o["at"]} },
			targetOption, slash.Text("at", squares).Needed()),
		gmCommand("map paint", "Paint walls, rough ground and start squares",
			func(o msg.Options) play.Action { return actions.Paint{Cells: o["cells"], Terrain: o["terrain"]} },
			slash.Text("cells", squares).Needed(), slash.Text("terrain", "What they become").Needed().From(grid.Wall.String(), grid.Rough.String(), grid.Start.String(), grid.Open.String())),
		pictureCommand(),
		gmCommand("map delete", "Put the map away, and narrate positions again", func(msg.Options) play.Action { return actions.DeleteMap{} }),
		{Name: "map show", Help: "Show the map", Look: showMap},
	}
}

// showMap shows the channel the map, unless the caller's own has secrets on it.
func showMap(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	v := f.Viewer(c.Member.ID)
	if _, err := view.Map(f, v, nil); err != nil {
		return msg.Response{}, err
	}
	m := msg.CardMessage(view.NewCard(f.Name, ""))
	m.Public = len(v.Among(f.State.Combatants)) == len(f.Public().Among(f.State.Combatants))
	if m.Public {
		v = f.Public()
	}
	c.AddMap(m, f, v, nil)
	return msg.Response{Reply: m}, nil
}
