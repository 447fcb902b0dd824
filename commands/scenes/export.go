package scenes

import (
	"cmp"
	"fmt"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/scenefile"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// This file gives scenes out, with their pictures, in files that an import takes.

const filesAtOnce = pipeline.PartsAtOnce * msg.MaxUpload / scenefile.MaxSize

func exportScenes(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	m := new(msg.Message)
	records, err := toExport(c, sys)
	if err != nil {
		return msg.Response{}, err
	}
	if damaged := lists.Without(records, undamaged); damaged != nil {
		m = msg.Private("Left out, as their records are damaged: " + markdown.List(lists.Each(damaged, sceneName)) + ".").Reply
	}
	parts, err := split(c, sys, lists.Only(records, undamaged))
	if err != nil {
		return msg.Response{}, err
	}
	from, err := sheet.ParseNumber("part", cmp.Or(c.Options["part"], "1"), 1, len(parts))
	if err != nil {
		return msg.Response{}, err
	}
	if next := from + filesAtOnce; next <= len(parts) {
		m.Content += fmt.Sprintf("\nIt has %d parts. For more, use the same command with `part:%d`.", len(parts), next)
	}
	return msg.Response{Reply: m}, attachParts(c, m, sys, "scenes", parts, from)
}

func toExport(c *pipeline.Call, sys *rules.System) ([]store.SceneRecord, error) {
	if typed := c.Options["name"]; typed != "" {
		r, err := findScene(c, sys, typed)
		return []store.SceneRecord{r}, err
	}
	own, err := ownRecords(c, sys)
	if err == nil && len(own) == 0 {
		err = errNoScenes
	}
	return own, err
}

// handBack attaches scenes that are about to be lost, all of them, or refuses.
func handBack(c *pipeline.Call, m *msg.Message, sys *rules.System, name string, records ...store.SceneRecord) error {
	parts, err := split(c, sys, records)
	if err != nil {
		return err
	} else if len(parts) > filesAtOnce {
		return rules.Refuse("Nothing was changed, as the %d scenes that it would replace are too large to hand back in one message. Import fewer at a time.", len(records))
	}
	return attachParts(c, m, sys, name, parts, 1)
}

// split divides scenes among as few files as an import's limit allows, one at least. It holds one picture at a time.
func split(c *pipeline.Call, sys *rules.System, records []store.SceneRecord) ([][]store.SceneRecord, error) {
	if len(records) < 2 {
		return [][]store.SceneRecord{records}, nil
	}
	parts, size := [][]store.SceneRecord{nil}, 0
	for _, r := range records {
		alone, err := write(c, sys, r)
		if err != nil {
			return nil, err
		}
		if size > 0 && size+len(alone) > scenefile.MaxSize {
			parts, size = append(parts, nil), 0
		}
		last := len(parts) - 1
		parts[last], size = append(parts[last], r), size+len(alone)
	}
	return parts, nil
}

// attachParts attaches as many as a message takes. The first part is 1.
func attachParts(c *pipeline.Call, m *msg.Message, sys *rules.System, name string, parts [][]store.SceneRecord, from int) error {
	for n := from; n <= len(parts) && n < from+filesAtOnce; n++ {
		data, err := write(c, sys, parts[n-1]...)
		if err != nil {
			return err
		}
		file := name + ".json"
		if len(parts) > 1 {
			file = fmt.Sprintf("%s-%d.json", name, n)
		}
		if len(data) > scenefile.MaxSize {
			m.Content += fmt.Sprintf("\nAn import takes %d MiB, and %s is larger. To import it, take some of its combatants out.", scenefile.MaxSize>>20, file)
		}
		m.Attach(file, data)
	}
	return nil
}

func write(c *pipeline.Call, sys *rules.System, records ...store.SceneRecord) ([]byte, error) {
	scenes := make([]scene.Scene, len(records))
	for i, r := range records {
		picture, err := c.Picture(sys, state.PictureRef{Owner: c.Member.ID, Hash: r.Picture})
		if err != nil {
			return nil, err
		}
		scenes[i] = r.Fit(sys)
		scenes[i].PictureFile = picture
	}
	return scenefile.Write(sys, scenes)
}
