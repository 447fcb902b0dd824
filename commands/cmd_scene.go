package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/scenefile"
	"riposte/rules"
	"riposte/store"
)

func sceneCommands() []*command {
	scene := func(name, help string, run func(*call, *rules.System) (Response, error), options ...option) *command {
		return &command{name: "scene " + name, help: help, options: options, run: func(c *call) (Response, error) {
			sys, err := c.game()
			if err != nil {
				return Response{}, err
			}
			return run(c, sys)
		}}
	}
	return []*command{
		{name: "scene save", help: "Keep this fight's map, rules and your combatants, to open again", who: theGM, look: saveScene,
			options: []option{text("name", "What to call it; a scene of yours with that name is replaced").needed()}},
		scene("list", "List your scenes, and the built-in ones", listScenes),
		scene("show", "Show a scene, privately", showScene, text("name", "One of your scenes, or a built-in one").needed().suggesting(anyScenes)),
		scene("delete", "Delete a scene", deleteScene, text("name", "Which of your scenes").needed().suggesting(ownScenes)),
		scene("export", "Get your scenes as a file", exportScenes, text("name", "Just this one; all of yours if left out").suggesting(anyScenes)),
		scene("import", "Read scenes from an export", importScenes,
			text("file", "JSON, as /scene export writes it").needed().of(discordgo.ApplicationCommandOptionAttachment)),
	}
}

func saveScene(c *call, f *rules.Fight) (Response, error) {
	stocked, err := c.stockSummons(f.System, f.Encounter, true)
	if err != nil {
		return Response{}, err
	}
	f.Encounter = stocked
	scene, err := f.SaveScene(c.Options["name"])
	if err != nil {
		return Response{}, err
	}
	return c.putScenes(f.System, "Saved", scene)
}

func importScenes(c *call, sys *rules.System) (Response, error) {
	data, err := c.File(c.ctx, scenefile.MaxSize)
	if err != nil {
		return Response{}, err
	}
	ctx, cancel := c.importDeadline()
	defer cancel()
	scenes, err := scenefile.Read(ctx, sys, data, c.config.Dice)
	if err != nil {
		return Response{}, err
	}
	return c.putScenes(sys, "Imported", scenes...)
}

// putScenes saves scenes, and hands back as a file those that they replace.
func (c *call) putScenes(sys *rules.System, done string, scenes ...rules.Scene) (Response, error) {
	return c.changeScenes(sys, func(own []store.SceneRecord) (records []store.SceneRecord, _ *Message, _ error) {
		var lines []string
		var replaced []store.SceneRecord
		for _, scene := range scenes {
			r, line := store.SceneRecord{Shelf: c.shelf(sys)}, sceneLine(store.SceneRecord{Scene: scene})
			if i := slices.IndexFunc(own, called(scene.Name)); i >= 0 {
				r, replaced, line = own[i], append(replaced, own[i]), line+" (in place of the one you had)"
			}
			r.Scene, r.Damaged = scene, false
			records, lines = append(records, r), append(lines, line)
		}
		if total := len(own) + len(scenes) - len(replaced); total > rules.MaxScenes {
			return nil, nil, rules.Refuse("You would have %d scenes, and a member may keep %d in a game. Make room with /scene delete.", total, rules.MaxScenes)
		} else if sizeOf(own)+sizeOf(records)-sizeOf(replaced) > rules.MaxScenesSize {
			return nil, nil, rules.ErrScenesTooLarge
		}
		body := strings.Join(lines, "\n") + "\n\n`/combat open scene:` starts from a fresh copy, in any channel of this game."
		m := cardMessage(rules.NewCard(done, body))
		if replaced = only(replaced, undamaged); replaced == nil {
			return records, m, nil
		}
		m.Content = "`/scene import` with this file brings back what was replaced."
		return records, m, m.attachScenes(sys, "replaced.json", replaced...)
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
		return rules.Escape(r.Name) + " *(damaged)*"
	}
	return "**" + rules.Escape(r.Name) + "**: " + r.Summary()
}

func listScenes(c *call, sys *rules.System) (Response, error) {
	own, err := c.scenes(sys)
	body := strings.Join(each(own, sceneLine), "\n")
	if len(own) == 0 {
		body = "None yet. Lay a fight out, then use `/scene save`."
	}
	if builtIn := builtInScenes(sys, own); builtIn != nil {
		body += "\n\nBuilt in:\n" + strings.Join(each(builtIn, sceneLine), "\n")
	}
	return Response{Reply: cardMessage(rules.NewCard("Your scenes in "+sys.Name, body))}, err
}

func showScene(c *call, sys *rules.System) (Response, error) {
	r, err := c.scene(sys, c.Options["name"])
	if err != nil {
		return Response{}, err
	}
	card, f, err := sys.ShowScene(r.Scene, c.Member.ID)
	if err != nil {
		return Response{}, err
	}
	m := cardMessage(card)
	c.addMap(m, f, f.Viewer(c.Member.ID), nil)
	return Response{Reply: m}, nil
}

var errNoScenes = rules.Refuse("You have no scene in this game on this server. /scene save makes one.")

// deleteScene hands the scene back as a file, as a prefix may have named another than the one meant.
func deleteScene(c *call, sys *rules.System) (Response, error) {
	return c.changeScenes(sys, func(own []store.SceneRecord) ([]store.SceneRecord, *Message, error) {
		if len(own) == 0 {
			return nil, nil, errNoScenes
		}
		r, err := rules.Pick("scene of yours called", c.Options["name"], own, sceneName)
		if err != nil {
			return nil, nil, err
		}
		if r.Delete = true; r.Damaged {
			return []store.SceneRecord{r}, private("The damaged scene " + r.Name + " is deleted.").Reply, nil
		}
		m := private(r.Name + " is deleted. /scene import with this file brings it back.").Reply
		return []store.SceneRecord{r}, m, m.attachScenes(sys, "scenes.json", r)
	})
}

func exportScenes(c *call, sys *rules.System) (Response, error) {
	m := new(Message)
	if typed := c.Options["name"]; typed != "" {
		r, err := c.scene(sys, typed)
		if err != nil {
			return Response{}, err
		}
		return Response{Reply: m}, m.attachScenes(sys, "scenes.json", r)
	}
	own, err := c.scenes(sys)
	if err != nil {
		return Response{}, err
	} else if len(own) == 0 {
		return Response{}, errNoScenes
	}
	if damaged := only(own, func(r store.SceneRecord) bool { return r.Damaged }); damaged != nil {
		m = private("Left out, as their records are damaged: " + rules.List(each(damaged, sceneName)) + ".").Reply
	}
	return Response{Reply: m}, m.attachScenes(sys, "scenes.json", only(own, undamaged)...)
}

func (m *Message) attachScenes(sys *rules.System, name string, records ...store.SceneRecord) error {
	scenes := make([]rules.Scene, len(records))
	for i, r := range records {
		scenes[i] = r.Scene
	}
	data, err := scenefile.Write(sys, scenes)
	if len(data) > scenefile.MaxSize {
		m.Content += fmt.Sprintf("\nAn import takes %d MiB, and this file is larger. To import it, split it first.", scenefile.MaxSize>>20)
	}
	m.attach(name, data)
	return err
}
