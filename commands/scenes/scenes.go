package scenes

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/scenefile"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/scene"
	"riposte/rules/view"
	"riposte/store"
)

// Commands declares /scene.
func Commands() []*slash.Command {
	scene := func(name, help string, run func(*pipeline.Call, *rules.System) (msg.Response, error), options ...slash.Option) *slash.Command {
		return &slash.Command{Name: "scene " + name, Help: help, Options: options, Run: func(c *pipeline.Call) (msg.Response, error) {
			sys, err := c.Game()
			if err != nil {
				return msg.Response{}, err
			}
			return run(c, sys)
		}}
	}
	return []*slash.Command{
		{Name: "scene save", Help: "Keep this fight's map, rules and your combatants, to open again", Who: pipeline.TheGM, Look: saveScene,
			Options: []slash.Option{slash.Text("name", "What to call it; a scene of yours with that name is replaced").Needed()}},
		scene("list", "List your scenes, and the built-in ones", listScenes),
		scene("show", "Show a scene, privately", showScene, slash.Text("name", "One of your scenes, or a built-in one").Needed().Suggesting(AnyScenes)),
		scene("delete", "Delete a scene", deleteScene, slash.Text("name", "Which of your scenes").Needed().Suggesting(ownScenes)),
		scene("export", "Get your scenes as a file", exportScenes, slash.Text("name", "Just this one; all of yours if left out").Suggesting(AnyScenes),
			slash.Integer("part", "Where to go on, if it is too much for one message")),
		scene("import", "Read scenes from an export", importScenes,
			slash.Text("file", "JSON, as /scene export writes it").Needed().Of(discordgo.ApplicationCommandOptionAttachment)),
	}
}

func saveScene(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	stocked, err := c.StockSummons(f.System, f.Encounter, true)
	if err != nil {
		return msg.Response{}, err
	}
	f.Encounter = stocked
	scene, err := scene.Save(f, c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	scene.Picture, err = ownPicture(c, f)
	if err != nil {
		return msg.Response{}, err
	}
	return putScenes(c, f.System, "Saved", scene)
}

func importScenes(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	data, err := c.File(c.Ctx, scenefile.MaxSize)
	if err != nil {
		return msg.Response{}, err
	}
	ctx, cancel := c.ImportDeadline()
	defer cancel()
	scenes, err := scenefile.Read(ctx, sys, data, c.Config.Dice)
	if err == nil {
		err = keepPictures(ctx, c, sys, scenes)
	}
	if err != nil {
		return msg.Response{}, err
	}
	return putScenes(c, sys, "Imported", scenes...)
}

// putScenes saves scenes, and hands back as a file those that they replace.
func putScenes(c *pipeline.Call, sys *rules.System, done string, scenes ...scene.Scene) (msg.Response, error) {
	return changeScenes(c, sys, func(own []store.SceneRecord) (records []store.SceneRecord, _ *msg.Message, _ error) {
		var lines []string
		var replaced []store.SceneRecord
		for _, scene := range scenes {
			r := store.SceneRecord{Collection: c.Collection(sys)}
			line := sceneLine(store.SceneRecord{Scene: scene})
			if i := slices.IndexFunc(own, called(scene.Name)); i >= 0 {
				r, replaced, line = own[i], append(replaced, own[i]), line+" (in place of the one you had)"
			}
			r.Scene, r.Damaged = scene, false
			records, lines = append(records, r), append(lines, line)
		}
		if total := len(own) + len(scenes) - len(replaced); total > scene.MaxScenes {
			return nil, nil, rules.Refuse("You would have %d scenes, and a member may keep %d in a game. Make room with /scene delete.", total, scene.MaxScenes)
		} else if sizeOf(own)+sizeOf(records)-sizeOf(replaced) > scene.MaxScenesSize {
			return nil, nil, scene.ErrScenesTooLarge
		}
		body := strings.Join(lines, "\n") + "\n\n`/combat open scene:` starts from a fresh copy, in any channel of this game."
		m := msg.CardMessage(view.NewCard(done, body))
		replaced = lists.Only(replaced, undamaged)
		if replaced == nil {
			return records, m, nil
		}
		m.Content = "`/scene import` with this file brings back what was replaced."
		return records, m, handBack(c, m, sys, "replaced", replaced...)
	})
}

func sizeOf(records []store.SceneRecord) (size int) {
	for _, r := range records {
		size += r.Size()
	}
	return size
}

func sceneLine(r store.SceneRecord) string {
	if r.Damaged {
		return markdown.Escape(r.Name) + " *(damaged)*"
	}
	return "**" + markdown.Escape(r.Name) + "**: " + r.Summary()
}

func listScenes(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	own, err := ownRecords(c, sys)
	body := strings.Join(lists.Each(own, sceneLine), "\n")
	if len(own) == 0 {
		body = "None yet. Lay a fight out, then use `/scene save`."
	}
	if builtIn := builtInScenes(sys, own); builtIn != nil {
		body += "\n\nBuilt in:\n" + strings.Join(lists.Each(builtIn, sceneLine), "\n")
	}
	return msg.Response{Reply: msg.CardMessage(view.NewCard("Your scenes in "+sys.Name, body))}, err
}

func showScene(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	r, err := findScene(c, sys, c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	card, f, err := view.SceneCard(sys, r.Scene, c.Member.ID)
	if err != nil {
		return msg.Response{}, err
	}
	m := msg.CardMessage(card)
	c.AddMap(m, f, f.Viewer(c.Member.ID), nil)
	return msg.Response{Reply: m}, nil
}

var errNoScenes = rules.Refuse("You have no scene in this game on this server. /scene save makes one.")

// deleteScene hands the scene back as a file, as a prefix may have named another than the one meant.
func deleteScene(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	return changeScenes(c, sys, func(own []store.SceneRecord) ([]store.SceneRecord, *msg.Message, error) {
		if len(own) == 0 {
			return nil, nil, errNoScenes
		}
		r, err := names.Pick("scene of yours called", c.Options["name"], own, sceneName)
		if err != nil {
			return nil, nil, err
		}
		r.Delete = true
		if r.Damaged {
			return []store.SceneRecord{r}, msg.Private("The damaged scene " + r.Name + " is deleted.").Reply, nil
		}
		m := msg.Private(r.Name + " is deleted. /scene import with this file brings it back.").Reply
		return []store.SceneRecord{r}, m, handBack(c, m, sys, "scenes", r)
	})
}
